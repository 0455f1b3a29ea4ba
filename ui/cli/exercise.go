package cli

import (
	"bytes"
	"cmp"
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/atomicfile"
	"hyperplane/learn/classroom"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/homework"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"

	"github.com/spf13/cobra"
)

type exerciseOptions struct {
	source                      string
	hasSource                   bool // false generates a dataset for each exercise
	runConfig                   setup.Setup
	ask                         grading.WorksheetType
	count                       int
	hasCount, force             bool
	outputDirectory, rosterPath string
	format                      report.Format
}

func newExerciseCommand(env *environment) *cobra.Command {
	opts := exerciseOptions{ask: grading.StepsWorksheet}
	cmd := newCommand("exercise [DATA]", 0, 1, func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			opts.source, opts.hasSource = args[0], true
		}
		opts.hasCount = cmd.Flags().Changed("count")
		return runExercise(cmd.Context(), env, opts)
	})
	addAskFlag(cmd, &opts.ask, "flag.ask")
	cmd.Flags().IntVar(&opts.count, "count", 1, "flag.count")
	cmd.Flags().StringVar(&opts.rosterPath, "roster", "", "flag.roster")
	cmd.Flags().StringVarP(&opts.outputDirectory, "output", "o", "", "flag.folder")
	cmd.Flags().BoolVar(&opts.force, "force", false, "flag.force-exercises")
	annotateOwnFlags(cmd, map[string]string{"count": "N", "roster": "FILE", "output": "DIR", "force": ""})
	addRunFlags(cmd, &opts.runConfig)
	cmd.Flags().Lookup("seed").Usage = "flag.variant-seed"
	cmd.Flags().Lookup("seed").DefValue = "" // each set gets a fresh seed
	addFormatFlag(cmd, &opts.format, report.Markdown, report.LaTeX)
	return cmd
}

func runExercise(ctx context.Context, env *environment, opts exerciseOptions) error {
	if opts.outputDirectory == "" {
		return learn.Fail("exercise.needs-folder")
	}
	students, err := listStudents(env, opts)
	if err != nil {
		return err
	}
	rules := exercise.Rules{Ask: opts.ask}
	if !opts.hasSource {
		if !opts.runConfig.Given(setup.Seed) {
			const seedLimit = 1e15 // the maximum of --seed
			opts.runConfig = opts.runConfig.Must(setup.Seed, strconv.FormatUint(rand.Uint64N(seedLimit), 10))
		}
		rules.Seed = new(uint64(opts.runConfig.Int(setup.Seed)))
	}
	runs, err := startExerciseRuns(ctx, env, opts, len(students))
	if err != nil {
		return err
	}
	var files []outputFile
	for index, run := range runs {
		entry := exercise.Entry{Number: index + 1, Student: students[index], Flags: exercise.Flags(run, opts.ask)}
		rules.Exercises = append(rules.Exercises, entry)
		files = append(files, renderHandouts(ctx, env, opts, homework.Worksheet{Analysis: learners.Analyze(run), Entry: entry, Ask: opts.ask})...)
		directory := filepath.Join(opts.outputDirectory, entry.GetHandoutDirectory())
		handoutRules, rulesErr := entry.EncodeHandoutRules(opts.ask)
		workbook, workbookErr := homework.EncodeAnswerWorkbook(practice.NewHomework(ctx, run, opts.ask).FormatBlankTable())
		if err := cmp.Or(rulesErr, workbookErr); err != nil {
			return err
		}
		files = append(files, outputFile{filepath.Join(directory, exercise.HandoutRulesFile), handoutRules},
			outputFile{filepath.Join(directory, entry.Stem()+"-answer.xlsx"), workbook})
	}
	if err := replaceExerciseFiles(opts, rules, files); err != nil {
		return err
	}
	exercise.RemoveEmptyHandouts(opts.outputDirectory)
	for _, entry := range rules.Exercises {
		if characters := homework.FindUnsupportedCharacters(entry.Student.String(), env.formatter.Language == locale.Chinese); characters != "" && opts.format == report.LaTeX {
			env.printNotice(env.formatter.T("exercise.unsupported-name", "Number", strconv.Itoa(entry.Number), "Student", entry.Student.String(), "Characters", characters))
		}
	}
	handoutsDirectory := filepath.Join(opts.outputDirectory, exercise.HandoutsDirectory)
	env.printNotice(env.formatter.T("exercise.wrote", "Count", strconv.Itoa(len(runs)),
		"Folder", textutil.StripControlCharacters(opts.outputDirectory), "Handouts", textutil.StripControlCharacters(handoutsDirectory)))
	return nil
}

// listStudents returns the student of each exercise. Without a roster, they are opts.count zero values.
func listStudents(env *environment, opts exerciseOptions) ([]exercise.Student, error) {
	if opts.rosterPath == "" {
		if err := exercise.CheckCount(opts.count); err != nil {
			return nil, err
		}
		if opts.hasSource && opts.count > 1 {
			return nil, learn.Fail("exercise.count-with-data")
		}
		return make([]exercise.Student, opts.count), nil
	}
	readOptions := data.Options{Encoding: opts.runConfig.Get(setup.Encoding)}
	if !opts.hasSource {
		readOptions.Sheet = opts.runConfig.Get(setup.Sheet)
	}
	students, notes, err := classroom.ReadRoster(opts.rosterPath, env.stdin, readOptions)
	env.printFileNotes(opts.rosterPath, notes)
	if err == nil && opts.hasCount && opts.count != len(students) {
		err = learn.Fail("exercise.count-with-roster", "Students", strconv.Itoa(len(students)))
	}
	return students, err
}

// startExerciseRuns returns count runs on generated datasets, or count copies of the run on opts.source.
func startExerciseRuns(ctx context.Context, env *environment, opts exerciseOptions, count int) ([]*setup.Run, error) {
	runConfig, err := exercise.Asking(opts.runConfig, opts.ask)
	if err != nil {
		return nil, err
	}
	if !opts.hasSource {
		if opts.rosterPath != "" {
			runConfig = runConfig.Without(setup.Encoding, setup.Sheet) // they apply to the roster
		}
		return exercise.Variants(ctx, runConfig.Without(setup.Seed), opts.ask, count, uint64(runConfig.Int(setup.Seed)))
	}
	if err := runConfig.Check(); err != nil {
		return nil, err
	}
	dataset, err := loadDataset(env, runConfig, opts.source)
	if err != nil {
		return nil, err
	}
	env.printDatasetNotes(dataset)
	run, err := exercise.Own(ctx, runConfig, opts.ask, dataset)
	return slices.Repeat([]*setup.Run{run}, count), err
}

// renderHandouts returns the data file, the worksheet, the key and the optional figure of one exercise.
func renderHandouts(ctx context.Context, env *environment, opts exerciseOptions, worksheet homework.Worksheet) []outputFile {
	writer, stem := homework.Writer{RunFormatter: env.formatter}, filepath.Join(opts.outputDirectory, worksheet.GetHandoutDirectory(), worksheet.Stem())
	writer.Fractions = writer.Fractions || worksheet.Learner.HasMargin()
	keyPath := filepath.Join(opts.outputDirectory, exercise.KeysFolder, worksheet.Stem()+"-key"+opts.format.Extension())
	var points bytes.Buffer
	_ = worksheet.Data.WriteCSV(&points) // writing to a buffer cannot fail
	files := []outputFile{
		{stem + ".csv", textutil.AddByteOrderMark(points.Bytes())},
		{stem + "-worksheet" + opts.format.Extension(), renderDocument(env, opts.format, func(document *report.Writer) { writer.WriteWorksheet(ctx, document, worksheet) })},
		{keyPath, renderDocument(env, opts.format, func(document *report.Writer) { writer.WriteKey(ctx, document, worksheet) })},
	}
	if worksheet.HasFigure() && opts.format == report.Markdown {
		files = append(files, outputFile{stem + ".svg", writer.Figure(worksheet)})
	}
	return files
}

// replaceExerciseFiles replaces the exercises in opts.outputDirectory with files and rules.
// It needs opts.force if there are any, and never replaces the dataset or the roster.
func replaceExerciseFiles(opts exerciseOptions, rules exercise.Rules, files []outputFile) error {
	rulesContent, err := rules.Encode()
	if err != nil {
		return err
	}
	oldPaths := exercise.Written(opts.outputDirectory)
	if index := slices.IndexFunc(oldPaths, exercise.IsFilledWorkbook); index >= 0 {
		return learn.Fail("exercise.has-answers", "Path", textutil.StripControlCharacters(oldPaths[index]))
	}
	for _, path := range oldPaths {
		if err := checkOverwrite(path, opts.force); err != nil {
			return err
		}
		if isSameFile(path, opts.source) || isSameFile(path, opts.rosterPath) {
			return learn.Fail("exercise.own-input", "Path", textutil.StripControlCharacters(path))
		}
	}
	// The rules file is removed first and written last, so that check never reads a mixture of two sets.
	rulesPath := filepath.Join(opts.outputDirectory, exercise.RulesFile)
	if index := slices.Index(oldPaths, rulesPath); index > 0 {
		oldPaths[0], oldPaths[index] = oldPaths[index], oldPaths[0]
	}
	files = append(files, outputFile{rulesPath, rulesContent})
	return atomicfile.ReplaceAll(opts.outputDirectory, oldPaths, func(getStagingPath func(string) string) (paths []string, err error) {
		for index, file := range files {
			paths, files[index].path = append(paths, file.path), getStagingPath(file.path)
		}
		return paths, writeFiles(files, false)
	})
}

func isSameFile(path, otherPath string) bool {
	info, err := os.Stat(path)
	otherInfo, otherErr := os.Stat(otherPath)
	return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
}
