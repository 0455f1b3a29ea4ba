package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/lessons"
	"hyperplane/ui/canvas"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui"

	"github.com/spf13/cobra"
)

type lessonOptions struct {
	name                  string
	hasName, list, verify bool
	format                report.Format
	hasFormat             bool
}

func newLessonCommand(env *environment) *cobra.Command {
	var opts lessonOptions
	cmd := newCommand("lesson [NAME|FILE]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			opts.name, opts.hasName = args[0], true
		}
		opts.hasFormat = cmd.Flags().Changed("format")
		return runLesson(cmd.Context(), env, opts)
	})
	cmd.ValidArgsFunction = func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		for _, lesson := range lessons.Course() {
			names = append(names, lesson.Name)
		}
		return names, cobra.ShellCompDirectiveDefault
	}
	cmd.Flags().BoolVar(&opts.list, "list", false, "flag.list")
	cmd.Flags().BoolVar(&opts.verify, "verify", false, "flag.verify")
	annotateOwnFlags(cmd, map[string]string{"list": "", "verify": ""})
	addFormatFlag(cmd, &opts.format, allFormats...)
	return cmd
}

func runLesson(ctx context.Context, env *environment, opts lessonOptions) error {
	if opts.hasFormat && !opts.list && !opts.verify {
		return learn.Fail("cli.format-needs-list")
	}
	if opts.verify && opts.format != report.Text && opts.format != report.JSON {
		return learn.Fail("setup.excluded", "Flag", "--format "+string(opts.format), "Other", "--verify")
	}
	selected, launch := lessons.Course(), tui.Launch{Lessons: true}
	if opts.hasName {
		lesson, err := lessons.Find(opts.name)
		if opts.verify && learn.HasKind(err, "lesson.at") {
			return printVerification(env, opts.format, []error{err}, 1)
		} else if err != nil {
			return err
		}
		selected, launch.Lesson = []*lessons.Lesson{lesson}, lesson
	}
	switch {
	case opts.verify:
		var failures []error
		for _, lesson := range selected {
			failures = append(failures, lessons.Verify(ctx, lesson)...)
		}
		return printVerification(env, opts.format, failures, len(selected))
	case opts.list:
		return printLessonList(env, opts.format, selected)
	}
	return launchTUIOnDefaultData(ctx, env, launch, "hyperplane lesson --list; "+traceAlternative)
}

// printVerification prints failures, in English for JSON, and returns errNegativeResult if there are any.
func printVerification(env *environment, outputFormat report.Format, failures []error, lessonCount int) (err error) {
	formatter := env.formatter
	if outputFormat == report.JSON {
		formatter.Language = "en"
	}
	messages := make([]string, len(failures))
	for index, failure := range failures {
		messages[index], err = formatter.Error(failure), errNegativeResult
	}
	if outputFormat == report.JSON {
		return cmp.Or(writeJSON(env.stdout, map[string][]string{"faults": messages}), err)
	}
	if err == nil {
		messages = []string{formatter.T("cli.verified", "Count", strconv.Itoa(lessonCount))}
	}
	for _, message := range messages {
		fmt.Fprintln(env.stdout, env.newTheme().Spell(message))
	}
	return err
}

func printLessonList(env *environment, outputFormat report.Format, selected []*lessons.Lesson) error {
	type lessonJSON struct {
		Number int    `json:"number"`
		Name   string `json:"name"`
		Title  string `json:"title"`
		Pages  int    `json:"pages"`
	}
	records := make([]lessonJSON, len(selected))
	for index, lesson := range selected {
		records[index] = lessonJSON{max(1, 1+slices.Index(lessons.Course(), lesson)), lesson.Name, lesson.Title.In("en"), len(lesson.Pages)}
	}
	if outputFormat == report.JSON {
		return writeJSON(env.stdout, records)
	}
	document := newDocument(env, outputFormat)
	document.WholeTable(canvas.Table{
		Columns: []canvas.Column{{Title: "#", Right: true}, {Title: env.formatter.T("cli.name")}, {Title: env.formatter.T("cli.about")}},
		Len:     len(selected),
		Row: func(index int) []canvas.Line {
			title := selected[index].Title.In(string(env.formatter.Language))
			return []canvas.Line{canvas.Text(strconv.Itoa(records[index].Number)), canvas.In(theme.Strong, records[index].Name), canvas.Text(title)}
		},
	})
	return document.Close()
}
