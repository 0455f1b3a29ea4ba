package cli

import (
	"bufio"
	"context"
	"io"
	"iter"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/export"
	"hyperplane/ui/report"

	"github.com/spf13/cobra"
)

type traceOptions struct {
	source         string
	runConfig      setup.Setup
	showArithmetic bool
	format         report.Format
}

func newTraceCommand(env *environment) *cobra.Command {
	var opts traceOptions
	cmd := newCommand("trace DATA", 1, 1, func(cmd *cobra.Command, args []string) error {
		opts.source = args[0]
		return runTrace(cmd.Context(), env, opts)
	})
	cmd.Flags().BoolVar(&opts.showArithmetic, "explain", false, "flag.explain")
	annotateOwnFlags(cmd, map[string]string{"explain": ""})
	addRunFlags(cmd, &opts.runConfig)
	addFormatFlag(cmd, &opts.format, allFormats...)
	return cmd
}

func runTrace(ctx context.Context, env *environment, opts traceOptions) error {
	if opts.showArithmetic && (opts.format == report.CSV || opts.format == report.JSON) {
		return learn.Fail("cli.explain-format", "Format", string(opts.format))
	}
	analysis, err := startAnalysis(ctx, env, opts.runConfig, opts.source)
	if err != nil {
		return err
	}
	env.printDatasetNotes(analysis.Data)
	snapshots := iterateSnapshots(ctx, env, opts.format, analysis)
	if opts.format == report.JSON {
		return writeTraceJSON(env.stdout, snapshots)
	}
	document := newDocument(env, opts.format)
	export.WriteTrace(env.formatter, document, analysis, snapshots, opts.showArithmetic)
	return document.Close()
}

// iterateSnapshots yields every step of analysis, and prints progress if stdout is not a terminal.
func iterateSnapshots(ctx context.Context, env *environment, outputFormat report.Format, analysis *explain.Analysis) iter.Seq[*explain.Snapshot] {
	return func(yield func(*explain.Snapshot) bool) {
		progress, showProgress := newProgressMeter(env.stderr), !isTerminal(env.stdout)
		defer progress.clearLine()
		minimum := startMinimumSearch(ctx, analysis)
		for snapshot := range analysis.Snapshots(ctx, learn.End) {
			proveSeparability(ctx, env, snapshot)
			if snapshot.Last {
				analysis.Best = <-minimum
				findAdvice(ctx, snapshot)
			}
			if !yield(snapshot) {
				return
			}
			if showProgress && snapshot.Progress.Step%16 == 0 {
				progress.updateLine(env.formatter.T("cli.working", "Step", strconv.Itoa(snapshot.Progress.Step)))
			}
			if snapshot.Last && snapshot.Progress.Status != learn.Converged && outputFormat == report.CSV {
				env.printNotice(env.formatter.Ending(snapshot).String()) // CSV has no field for the final status
			}
		}
	}
}

func writeTraceJSON(stream io.Writer, snapshots iter.Seq[*explain.Snapshot]) error {
	buffer := bufio.NewWriter(stream) // later writes and Flush return the first error
	var snapshot *explain.Snapshot
	prefix := "{\"steps\":[\n"
	for snapshot = range snapshots {
		_, _ = buffer.WriteString(prefix)
		if err := writeJSON(buffer, snapshot.StepJSON()); err != nil {
			return err
		}
		prefix = ","
	}
	_, _ = buffer.WriteString(`],"model":`)
	if err := writeJSON(buffer, snapshot.ModelJSON()); err != nil {
		return err
	}
	_, _ = buffer.WriteString("}\n")
	return buffer.Flush()
}
