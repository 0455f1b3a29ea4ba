package cli

import (
	"context"

	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/export"
	"hyperplane/ui/report"
	"hyperplane/ui/tui"
	"hyperplane/ui/tui/workspace"

	"github.com/spf13/cobra"
)

type compareOptions struct {
	source    string
	runConfig setup.Setup
	paneFlags []string // the value of each --run
	format    report.Format
	hasFormat bool // false opens the TUI
}

func newCompareCommand(env *environment) *cobra.Command {
	var opts compareOptions
	cmd := newCommand("compare [DATA]", 0, 1, func(cmd *cobra.Command, args []string) error {
		opts.source, opts.hasFormat = getSource(args), cmd.Flags().Changed("format")
		return runCompare(cmd.Context(), env, opts)
	})
	cmd.Flags().StringArrayVar(&opts.paneFlags, "run", nil, "flag.run")
	annotateOwnFlags(cmd, map[string]string{"run": `"FLAGS"`})
	addRunFlags(cmd, &opts.runConfig)
	addFormatFlag(cmd, &opts.format, allFormats...)
	return cmd
}

func runCompare(ctx context.Context, env *environment, opts compareOptions) error {
	paneConfigs, err := opts.runConfig.Panes(opts.paneFlags)
	if err != nil {
		return err
	}
	dataset, err := loadDataset(env, opts.runConfig, opts.source)
	if err != nil {
		return err
	}
	runs, err := setup.StartAll(ctx, paneConfigs, dataset)
	if err != nil {
		return err
	}
	if !opts.hasFormat {
		start := workspace.Start{Comparing: true, Source: opts.source, Run: runs[0], Panes: runs}
		return launchTUI(env, tui.Launch{Start: start}, "hyperplane compare --format text; "+traceAlternative)
	}
	env.printDatasetNotes(runs[0].Data)
	snapshots := make([]*explain.Snapshot, len(runs))
	for index, run := range runs {
		snapshots[index] = finishAnalysis(ctx, env, learners.Analyze(run))
	}
	if opts.format == report.JSON {
		models := make([]explain.ModelJSON, len(snapshots))
		for index, snapshot := range snapshots {
			models[index] = snapshot.ModelJSON()
		}
		return writeJSON(env.stdout, models)
	}
	document := newDocument(env, opts.format)
	export.WriteSummary(env.formatter, document, snapshots)
	return document.Close()
}
