package cli

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/export"
	"hyperplane/ui/plot"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"

	"golang.org/x/sync/errgroup"
)

const maxRepeatCount = 100_000

// A seedResult is the result of the run with one seed.
type seedResult struct {
	Seed        int          `json:"seed"`
	Status      learn.Status `json:"status"`
	Updates     int          `json:"updates"`
	Errors      int          `json:"errors"`
	TestErrors  *int         `json:"test_errors,omitzero"`
	FarFromBest bool         `json:"far_from_best,omitzero"`
	hasAnswer   bool
}

// configureRepeats returns runConfig with a random order or pair selection, unless one was given. It fails if the seed has no effect.
func configureRepeats(runConfig setup.Setup, repeatCount int) (setup.Setup, error) {
	if repeatCount < 1 || repeatCount > maxRepeatCount {
		return runConfig, learn.Wrap(learn.Fail("setup.whole", "Least", "1", "Most", strconv.Itoa(maxRepeatCount)), "setup.value", "Flag", "--repeat", "Value", strconv.Itoa(repeatCount))
	}
	if runConfig.Given(setup.Start) {
		return runConfig, learn.Fail("setup.excluded", "Flag", "--start", "Other", "--repeat")
	}
	for key, value := range map[setup.Key]string{setup.Order: "shuffle", setup.Pairs: "random"} {
		if runConfig.Uses(setup.Find(key)) && !runConfig.Given(key) && !setup.IsRandom(runConfig.Get(key)) {
			runConfig = runConfig.Must(key, value)
		}
	}
	if !runConfig.Uses(setup.Find(setup.Seed)) {
		return runConfig, learn.Fail("cli.nothing-random")
	}
	return runConfig, nil
}

// runRepeats runs opts.repeatCount consecutive seeds, starting with that of analysis, and prints the distribution of the results.
func runRepeats(ctx context.Context, env *environment, opts fitOptions, analysis *explain.Analysis) error {
	results, progress := make([]seedResult, opts.repeatCount), newProgressMeter(env.stderr)
	analysis.Best = <-startMinimumSearch(ctx, analysis)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for index := range results {
		progress.updateLine(env.formatter.T("cli.repeating", "Done", strconv.Itoa(index), "Runs", strconv.Itoa(opts.repeatCount)))
		workers.Go(func() (err error) {
			results[index], err = runSeed(ctx, analysis, analysis.Setup.Int(setup.Seed)+index)
			return err
		})
	}
	err := workers.Wait()
	progress.clearLine()
	if err != nil {
		return err
	}
	var exitErr error
	if slices.ContainsFunc(results, func(result seedResult) bool { return !result.hasAnswer }) {
		exitErr = errNegativeResult
	}
	if opts.format != report.JSON {
		return cmp.Or(printDistribution(env, opts.format, analysis, results), exitErr)
	}
	snapshot := finishAnalysis(ctx, env, analysis)
	output := struct {
		explain.ModelJSON
		Runs []seedResult `json:"runs"`
	}{snapshot.ModelJSON(), results}
	output.Test = scoreTestSet(snapshot)
	return cmp.Or(writeJSON(env.stdout, output), exitErr)
}

func runSeed(ctx context.Context, analysis *explain.Analysis, seed int) (seedResult, error) {
	runConfig, err := analysis.Setup.With(setup.Seed, strconv.Itoa(seed))
	if err != nil {
		return seedResult{}, err
	}
	run, err := runConfig.Start(ctx, analysis.Data)
	if err != nil {
		return seedResult{}, err
	}
	run.Test = analysis.Test
	snapshot := learners.Analyze(run).Snapshot(run.Advance(ctx, run.At(0), learn.End), nil)
	snapshot.Analysis.Best = analysis.Best
	result := seedResult{
		Seed: seed, Status: snapshot.Progress.Status, Updates: snapshot.Progress.Updates,
		Errors: len(snapshot.Answer().Assessment.Mistakes), FarFromBest: snapshot.IsFarFromBest(), hasAnswer: snapshot.HasAnswer(),
	}
	if score := scoreTestSet(snapshot); score != nil {
		result.TestErrors = &score.Errors
	}
	return result, nil
}

// printDistribution prints a histogram of each metric or, in CSV, a row for each seed.
func printDistribution(env *environment, outputFormat report.Format, analysis *explain.Analysis, results []seedResult) error {
	names := []string{env.formatter.T("column.updates"), env.formatter.T("cli.training-errors")}
	if results[0].TestErrors != nil {
		names = append(names, env.formatter.T("cli.test-errors"))
	}
	metrics, convergedCount, farCount := make([][]int, len(names)), 0, 0
	for _, result := range results {
		metrics[0], metrics[1] = append(metrics[0], result.Updates), append(metrics[1], result.Errors)
		if result.TestErrors != nil {
			metrics[2] = append(metrics[2], *result.TestErrors)
		}
		if result.Status == learn.Converged {
			convergedCount++
		} else if result.FarFromBest {
			farCount++
		}
	}
	if farCount > 0 {
		env.printNotice(env.formatter.T("cli.repeats-far", "Count", strconv.Itoa(farCount)))
	}
	document := newDocument(env, outputFormat)
	if outputFormat == report.CSV {
		table := canvas.Table{Columns: []canvas.Column{{Title: env.formatter.T("field.seed")}, {Title: env.formatter.T("column.ending")}}, Len: len(results)}
		for _, name := range names {
			table.Columns = append(table.Columns, canvas.Column{Title: name})
		}
		table.Row = func(index int) []canvas.Line {
			row := []canvas.Line{canvas.Text(strconv.Itoa(results[index].Seed)), canvas.Text(string(results[index].Status))}
			for _, values := range metrics {
				row = append(row, canvas.Text(strconv.Itoa(values[index])))
			}
			return row
		}
		document.WholeTable(table)
		return document.Close()
	}
	export.WriteTitle(env.formatter, document, analysis.Run)
	document.Paragraph(canvas.Text(env.formatter.T("cli.repeats", "Runs", strconv.Itoa(len(results)), "Converged", strconv.Itoa(convergedCount),
		"First", strconv.Itoa(results[0].Seed), "Last", strconv.Itoa(results[len(results)-1].Seed))))
	for index, name := range names {
		writeHistogram(env.formatter, document, name, metrics[index])
	}
	return document.Close()
}

func writeHistogram(formatter explain.RunFormatter, document *report.Writer, name string, values []int) {
	const maxBins, maxBarLength = 14, 40
	slices.Sort(values)
	valueCount, total := len(values), 0
	low, high := values[0], values[valueCount-1]
	binWidth := int(plot.RoundStep(max(1, float64(high-low+1)/maxBins)))
	counts := make([]int, high/binWidth-low/binWidth+1)
	for _, value := range values {
		counts[value/binWidth-low/binWidth]++
		total += value
	}
	document.Heading(2, formatter.T("cli.spread", "Name", name, "Mean", learn.Rounded(float64(total)/float64(valueCount)).Brief(),
		"Median", learn.Rounded(float64(values[(valueCount-1)/2]+values[valueCount/2])/2).Brief(), "Low", strconv.Itoa(low), "High", strconv.Itoa(high)))
	if low == high {
		return
	}
	maxCount := slices.Max(counts)
	document.WholeTable(canvas.Table{
		Columns: []canvas.Column{{Title: name, Right: true}, {Title: formatter.T("cli.runs"), Right: true}, {}}, Len: len(counts),
		Row: func(index int) []canvas.Line {
			binStart := (low/binWidth + index) * binWidth
			label := strconv.Itoa(binStart)
			if binWidth > 1 {
				label += "-" + strconv.Itoa(binStart+binWidth-1)
			}
			bar := strings.Repeat(theme.Block, (counts[index]*maxBarLength+maxCount-1)/maxCount)
			return []canvas.Line{canvas.Text(label), canvas.Text(strconv.Itoa(counts[index])), canvas.In(theme.Accent, bar)}
		},
	})
}
