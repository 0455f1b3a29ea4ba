package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/tui"
	"hyperplane/ui/tui/drill"

	"github.com/spf13/cobra"
)

type practiceOptions struct {
	source, tablePath string // source is a skill, a dataset or an answer file
	hasSource         bool
	runConfig         setup.Setup
	ask               grading.WorksheetType
}

// hasDatasetFlags reports whether a flag that applies only to a dataset was given.
func (opts practiceOptions) hasDatasetFlags() bool {
	return opts.tablePath != "" || opts.ask != "" || opts.runConfig.Args() != nil
}

func newPracticeCommand(env *environment) *cobra.Command {
	var opts practiceOptions
	cmd := newCommand("practice [SKILL|DATA]", 0, 1, func(cmd *cobra.Command, args []string) error {
		opts.source, opts.hasSource = getSource(args), len(args) > 0
		return runPractice(cmd.Context(), env, opts)
	})
	addAskFlag(cmd, &opts.ask, "flag.practice-ask")
	cmd.Flags().StringVarP(&opts.tablePath, "output", "o", "", "flag.table")
	annotateOwnFlags(cmd, map[string]string{"output": "FILE.csv"})
	addRunFlags(cmd, &opts.runConfig)
	return cmd
}

func runPractice(ctx context.Context, env *environment, opts practiceOptions) error {
	start := drill.Start{IsFromLaunch: true}
	opts.source = exercise.ResolveHandout(opts.source)
	if _, err := os.Stat(opts.source); err != nil {
		start.Skill = practice.Find(opts.source)
	}
	if opts.hasSource && start.Skill == nil {
		var err error
		if start, err = openDrill(ctx, env, opts); err != nil {
			return err
		}
	} else if opts.hasDatasetFlags() {
		return learn.Fail("practice.needs-data")
	}
	// The other screens use the default dataset, so that they do not reveal the answers.
	return launchTUIOnDefaultData(ctx, env, tui.Launch{Practice: &start}, "hyperplane exercise; hyperplane check")
}

// openDrill starts a drill or homework on opts.source, and resumes the table at opts.tablePath. Homework has a default path.
func openDrill(ctx context.Context, env *environment, opts practiceOptions) (drill.Start, error) {
	start, disk, inBrowser, path := drill.Start{IsFromLaunch: true}, newDiskFiles(), env.host != nil, opts.tablePath
	if answers, found, err := drill.OpenAnswers(ctx, disk, inBrowser, opts.source); err != nil {
		return start, learn.Wrap(err, "data.in-file", "File", textutil.StripControlCharacters(opts.source))
	} else if found && opts.hasDatasetFlags() {
		return start, learn.Fail("practice.answers-have-rules")
	} else if found {
		return answers, nil
	}
	run, ask, err := startPracticeRun(ctx, env, opts)
	if err != nil {
		return start, err
	}
	// An invalid path is rejected now, rather than when the first answer is saved.
	if path != "" && (!strings.EqualFold(filepath.Ext(path), ".csv") || !isDirectory(filepath.Dir(path))) {
		return start, learn.Fail("practice.table-name", "Path", textutil.StripControlCharacters(path))
	}
	if ask != "" {
		defaultPath := strings.TrimSuffix(filepath.Base(opts.source), filepath.Ext(opts.source)) + "-answer.csv"
		start, err = drill.OpenHomework(disk, inBrowser, practice.NewHomework(ctx, run, ask), cmp.Or(path, defaultPath), path == "")
		if err == nil && inBrowser {
			drill.MigrateLinkTable(disk, start.Answers)
		}
		return start, err
	}
	if start.Drill, err = practice.OnRun(ctx, run, 0); err != nil || path == "" {
		return start, err
	}
	if inBrowser {
		path = drill.LinkTablePath
	}
	var cells [][]string
	if start.Table, cells, err = practice.OpenTableFile(disk, path); err != nil {
		return start, err
	}
	if err := start.Drill.Resume(ctx, cells); err != nil {
		return start, learn.Wrap(err, "data.in-file", "File", textutil.StripControlCharacters(path))
	}
	return start, nil
}

// startPracticeRun configures the run from the rules file beside opts.source if there is one, and otherwise from the flags.
func startPracticeRun(ctx context.Context, env *environment, opts practiceOptions) (*setup.Run, grading.WorksheetType, error) {
	if entry, exerciseAsk, found := exercise.Find(opts.source); found && opts.ask == "" {
		if flags := opts.runConfig.Args(); flags != nil {
			return nil, "", learn.Fail("exercise.has-rules", "Flag", flags[0])
		}
		run, err := entry.StartRun(ctx, filepath.Dir(opts.source))
		return run, exerciseAsk, err
	}
	if opts.ask == "" && exercise.IsHandout(filepath.Base(opts.source)) {
		return nil, "", learn.Fail("practice.needs-rules")
	}
	runConfig, err := exercise.Asking(opts.runConfig, opts.ask)
	if err != nil {
		return nil, "", err
	}
	dataset, err := loadDataset(env, opts.runConfig, opts.source)
	if err != nil {
		return nil, "", err
	}
	if opts.ask == "" {
		run, err := runConfig.WithTextbookDefaults().Start(ctx, dataset)
		return run, "", err
	}
	run, err := exercise.Own(ctx, runConfig, opts.ask, dataset)
	return run, opts.ask, err
}
