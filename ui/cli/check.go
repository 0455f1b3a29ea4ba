package cli

import (
	"context"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/classroom"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/explain"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"

	"github.com/spf13/cobra"
)

type checkOptions struct {
	source                     string // a dataset or a directory of exercises
	submissionPatterns         []string
	runConfig                  setup.Setup
	ask                        grading.WorksheetType
	outputPath                 string
	gradeBookPath, gradeColumn string // the platform's sheet, and its assignment
	feedbackPath               string // a directory or a zip archive
	format                     report.Format
	force                      bool
}

func newCheckCommand(env *environment) *cobra.Command {
	var opts checkOptions
	cmd := newCommand("check DATA|DIR ANSWERS...", 2, math.MaxInt, func(cmd *cobra.Command, args []string) error {
		opts.source, opts.submissionPatterns = args[0], args[1:]
		return runCheck(cmd.Context(), env, opts)
	})
	addAskFlag(cmd, &opts.ask, "flag.check-ask")
	cmd.Flags().StringVarP(&opts.outputPath, "output", "o", "", "flag.book")
	cmd.Flags().StringVar(&opts.gradeBookPath, "gradebook", "", "flag.gradebook")
	cmd.Flags().StringVar(&opts.gradeColumn, "column", "", "flag.grade-column")
	cmd.Flags().StringVar(&opts.feedbackPath, "feedback", "", "flag.feedback")
	cmd.Flags().BoolVar(&opts.force, "force", false, "flag.force")
	annotateOwnFlags(cmd, map[string]string{"output": "FILE.xlsx", "gradebook": "SHEET", "column": "NAME", "feedback": "DIR|FILE.zip", "force": ""})
	addRunFlags(cmd, &opts.runConfig)
	addFormatFlag(cmd, &opts.format, allFormats...)
	return cmd
}

func runCheck(ctx context.Context, env *environment, opts checkOptions) error {
	if path := opts.outputPath; path != "" && !classroom.IsWorkbook(path) && !strings.EqualFold(filepath.Ext(path), ".csv") {
		return learn.Fail("marking.book-name", "Path", textutil.StripControlCharacters(path))
	}
	exerciseDirectory, gradeBatch := "", gradeAgainstDataset
	if isDirectory(opts.source) && !data.IsBuiltin(opts.source) {
		exerciseDirectory, gradeBatch = opts.source, gradeAgainstExercises
	}
	gradeBook, err := openGradeBook(opts, exerciseDirectory)
	if err != nil {
		return err
	}
	var ignoredPaths []string
	outputHeaders := []string{locale.English.T("marking.column-out-of"), locale.Chinese.T("marking.column-out-of")}
	if gradeBook != nil {
		ignoredPaths, outputHeaders = append(ignoredPaths, opts.gradeBookPath), append(outputHeaders, gradeBook.GetColumnTitle())
	}
	submissions, err := classroom.FindSubmissions(opts.submissionPatterns, exerciseDirectory, ignoredPaths...)
	if err != nil {
		return err
	}
	defer submissions.Close()
	if skipped := submissions.SkippedReports; skipped != nil {
		env.printNotice(env.formatter.T("marking.earlier-reports", "Count", strconv.Itoa(len(skipped)), "Path", textutil.StripControlCharacters(skipped[0])))
	}
	paths, err := submissions.ExcludeGradeBook(opts.outputPath, outputHeaders)
	if err != nil {
		return err
	}
	paths, err = submissions.ExcludeFeedbackArchive(paths, opts.feedbackPath)
	if err != nil {
		return err
	}
	grades, err := gradeBatch(ctx, env, opts, classroom.Batch{
		Paths: paths, Sources: submissions.Sources, GradeBook: gradeBook, Stdin: env.stdin, FeatureAliases: translateFeatureNames,
		ReadOptions: data.Options{Encoding: opts.runConfig.Get(setup.Encoding), Sheet: opts.runConfig.Get(setup.Sheet)},
	})
	if err != nil {
		return err
	}
	if len(grades.results) == 0 {
		return learn.Fail("marking.no-files", "Path", textutil.StripControlCharacters(opts.submissionPatterns[0]))
	}
	grades.printFileNotes(env, paths)
	if err := grades.saveFiles(env, opts, gradeBook); err != nil {
		return err
	}
	if err := grades.printGrades(env, opts.format); err != nil {
		return err
	}
	grades.printReviewList(env)
	return grades.reportFailures(env)
}

// gradeAgainstDataset grades batch against the run of opts.runConfig on the dataset opts.source.
func gradeAgainstDataset(ctx context.Context, env *environment, opts checkOptions, batch classroom.Batch) (gradeReport, error) {
	// --encoding applies to every text file. --sheet applies to DATA if that is a workbook, and otherwise to the submissions.
	runConfig := opts.runConfig
	switch {
	case classroom.IsWorkbook(opts.source):
		runConfig, batch.ReadOptions.Sheet = runConfig.Without(setup.Encoding), ""
	case data.IsBuiltin(opts.source):
		runConfig = runConfig.Without(setup.Encoding, setup.Sheet)
	default:
		runConfig = runConfig.Without(setup.Sheet)
	}
	runConfig, err := exercise.Asking(runConfig, opts.ask)
	if err != nil {
		return gradeReport{}, err
	}
	analysis, err := startAnalysis(ctx, env, runConfig.WithTextbookDefaults(), opts.source)
	if err != nil {
		return gradeReport{}, err
	}
	env.printDatasetNotes(analysis.Data)
	// A table that trace printed without --rate is correct for the automatic run.
	var automaticRun *setup.Run
	if runConfig.IsAutomatic() && opts.ask == "" {
		if automaticRun, err = runConfig.Start(ctx, analysis.Data); err != nil {
			return gradeReport{}, err
		}
	}
	return newGradeReport(batch.GradeRun(ctx, analysis.Run, automaticRun, opts.ask), nil), nil
}

// gradeAgainstExercises grades batch against the directory opts.source, whose rules no flag may override.
func gradeAgainstExercises(ctx context.Context, _ *environment, opts checkOptions, batch classroom.Batch) (gradeReport, error) {
	rules, err := exercise.Open(opts.source)
	if err != nil {
		return gradeReport{}, err
	}
	if opts.ask != "" && opts.ask != rules.Ask {
		return gradeReport{}, learn.Fail("exercise.has-rules", "Flag", "--ask")
	}
	if flags := opts.runConfig.Without(setup.Encoding, setup.Sheet).Args(); flags != nil {
		return gradeReport{}, learn.Fail("exercise.has-rules", "Flag", flags[0])
	}
	if batch.GradeBook != nil && !rules.HasRoster() {
		return gradeReport{}, learn.Fail("platform.needs-roster")
	}
	results, err := batch.GradeExercises(ctx, opts.source, rules)
	return newGradeReport(results, &rules), err
}

// translateFeatureNames returns the Chinese feature names, which are valid column headers in either language.
func translateFeatureNames(dataset *data.Set) (names []string) {
	for _, name := range dataset.Features {
		names = append(names, explain.In(locale.Chinese).Name(dataset, name))
	}
	return names
}
