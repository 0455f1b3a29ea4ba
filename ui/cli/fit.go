package cli

import (
	"cmp"
	"context"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/export"
	"hyperplane/ui/report"

	"github.com/spf13/cobra"
)

type fitOptions struct {
	source, testPath string
	runConfig        setup.Setup
	repeatCount      int
	hasRepeat        bool
	format           report.Format
}

func newFitCommand(env *environment) *cobra.Command {
	var opts fitOptions
	cmd := newCommand("fit DATA", 1, 1, func(cmd *cobra.Command, args []string) error {
		opts.source, opts.hasRepeat = args[0], cmd.Flags().Changed("repeat")
		return runFit(cmd.Context(), env, opts)
	})
	cmd.Flags().StringVar(&opts.testPath, "test", "", "flag.test")
	cmd.Flags().IntVar(&opts.repeatCount, "repeat", 0, "flag.repeat")
	annotateOwnFlags(cmd, map[string]string{"test": "FILE", "repeat": "N"})
	addRunFlags(cmd, &opts.runConfig)
	addFormatFlag(cmd, &opts.format, allFormats...)
	return cmd
}

func runFit(ctx context.Context, env *environment, opts fitOptions) (err error) {
	runConfig := opts.runConfig
	if opts.hasRepeat {
		if runConfig, err = configureRepeats(runConfig, opts.repeatCount); err != nil {
			return err
		}
	}
	analysis, err := startAnalysis(ctx, env, runConfig, opts.source)
	if err != nil {
		return err
	}
	if opts.testPath != "" {
		if analysis.Test, err = analysis.Data.ReadTest(opts.testPath, env.stdin); err != nil {
			return err
		}
		if err := analysis.CheckRange(analysis.Test.Dataset); err != nil {
			return err
		}
	}
	env.printDatasetNotes(analysis.Data)
	if analysis.Test != nil {
		env.printFileNotes(opts.testPath, analysis.Test.Notes)
	}
	if opts.hasRepeat {
		return runRepeats(ctx, env, opts, analysis)
	}
	snapshot := finishAnalysis(ctx, env, analysis)
	return cmp.Or(printFit(env, opts.format, snapshot, scoreTestSet(snapshot)), checkHasAnswer(env, opts.format, snapshot))
}

// scoreTestSet returns nil if the run has no test set.
func scoreTestSet(snapshot *explain.Snapshot) *explain.TestJSON {
	testSet := snapshot.Analysis.Test
	if testSet == nil {
		return nil
	}
	errorCount := snapshot.Analysis.CountTestErrors(snapshot.State.Answer())
	return &explain.TestJSON{Points: testSet.Len(), Errors: errorCount, Accuracy: float64(testSet.Len()-errorCount) / float64(testSet.Len())}
}

func printFit(env *environment, outputFormat report.Format, snapshot *explain.Snapshot, score *explain.TestJSON) error {
	if outputFormat == report.JSON {
		model := snapshot.ModelJSON()
		model.Test = score
		return writeJSON(env.stdout, model)
	}
	document := newDocument(env, outputFormat)
	writeModel(env.formatter, document, snapshot)
	if outputFormat == report.CSV {
		summary := env.formatter.For(outputFormat).Summary([]*explain.Snapshot{snapshot})
		if getRow := summary.Row; score != nil {
			summary.Columns = append(summary.Columns, canvas.Column{Title: env.formatter.T("cli.test-errors")})
			summary.Row = func(index int) []canvas.Line { return append(getRow(index), canvas.Text(strconv.Itoa(score.Errors))) }
		}
		document.WholeTable(summary)
	}
	if score != nil {
		document.Paragraph(canvas.Text(env.formatter.T("cli.test-score", "Errors", strconv.Itoa(score.Errors),
			"Points", strconv.Itoa(score.Points), "Percent", learn.Rounded(100*score.Accuracy).Brief())))
	}
	return document.Close()
}

// writeModel writes the final status before the model, so that a failed run is not mistaken for a solution.
func writeModel(formatter explain.RunFormatter, document *report.Writer, snapshot *explain.Snapshot) {
	export.WriteTitle(formatter, document, snapshot.Analysis.Run)
	document.Paragraph(formatter.Ending(snapshot))
	document.Paragraph(export.Result(formatter, snapshot)...)
}
