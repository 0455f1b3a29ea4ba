package cli

import (
	"cmp"
	"context"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"

	"github.com/spf13/cobra"
)

type predictOptions struct {
	source, pointsPath string
	runConfig          setup.Setup
	pointTexts         []string // the value of each --point
	format             report.Format
}

func newPredictCommand(env *environment) *cobra.Command {
	var opts predictOptions
	cmd := newCommand("predict DATA", 1, 1, func(cmd *cobra.Command, args []string) error {
		opts.source = args[0]
		return runPredict(cmd.Context(), env, opts)
	})
	cmd.Flags().StringArrayVar(&opts.pointTexts, "point", nil, "flag.point")
	cmd.Flags().StringVar(&opts.pointsPath, "points", "", "flag.points")
	annotateOwnFlags(cmd, map[string]string{"point": "X,X", "points": "FILE"})
	addRunFlags(cmd, &opts.runConfig)
	addFormatFlag(cmd, &opts.format, allFormats...)
	return cmd
}

func runPredict(ctx context.Context, env *environment, opts predictOptions) error {
	if len(opts.pointTexts) == 0 && opts.pointsPath == "" {
		return learn.Fail("cli.no-points")
	}
	analysis, err := startAnalysis(ctx, env, opts.runConfig, opts.source)
	if err != nil {
		return err
	}
	points, err := readPoints(env, opts, analysis.Data)
	if err != nil {
		return err
	}
	if err := analysis.CheckRange(points.Dataset); err != nil {
		return err
	}
	env.printDatasetNotes(analysis.Data)
	env.printFileNotes(opts.pointsPath, points.Notes)
	snapshot := finishAnalysis(ctx, env, analysis)
	return cmp.Or(printPredictions(env, opts.format, snapshot, points), checkHasAnswer(env, opts.format, snapshot))
}

// readPoints returns the points of opts.pointTexts, followed by those of opts.pointsPath.
func readPoints(env *environment, opts predictOptions, dataset *data.Set) (points *data.Points, err error) {
	points = &data.Points{Dataset: learn.NewDense(dataset.Features, 0)}
	if opts.pointsPath != "" {
		if points, err = dataset.ReadPoints(opts.pointsPath, env.stdin); err != nil || opts.pointTexts == nil {
			return points, err
		}
	}
	var vectors []learn.Vector
	for _, text := range opts.pointTexts {
		point, err := dataset.ParsePoint(text)
		if err != nil {
			return nil, err
		}
		vectors = append(vectors, point)
	}
	for index := range points.Y {
		vectors = append(vectors, points.Point(index))
	}
	points.Dataset = learn.NewDataset(dataset.Features, vectors, make([]float64, len(vectors)))
	if points.Unseen != nil {
		points.Unseen = append(make([]float64, len(opts.pointTexts)), points.Unseen...)
	}
	return points, nil
}

func printPredictions(env *environment, outputFormat report.Format, snapshot *explain.Snapshot, points *data.Points) error {
	const maxExplainedPoints = 20 // text shows a table instead of the arithmetic for more points than this
	analysis, answer := snapshot.Analysis, snapshot.Answer()
	if outputFormat == report.JSON {
		model := snapshot.ModelJSON()
		model.Predictions = make([]explain.PredictionJSON, points.Len())
		for index := range points.Y {
			score, label := analysis.Classify(answer.State, points, index)
			model.Predictions[index] = explain.PredictionJSON{
				Score: score.Float(), Label: label, Probability: analysis.Probability(score), Class: explain.In("en").Class(analysis.Data, float64(label)),
			}
		}
		return writeJSON(env.stdout, model)
	}
	document, formatter := newDocument(env, outputFormat), env.formatter.For(outputFormat)
	writeModel(env.formatter, document, snapshot)
	if outputFormat == report.Text && points.Len() <= maxExplainedPoints && !analysis.FeelsUnseen(points) {
		for index := range points.Y {
			point := points.Point(index)
			document.Paragraph(canvas.In(theme.Strong, formatter.Predictions().Place(analysis.Data, point)))
			document.List(env.formatter.Predictions().Prediction(answer, point))
		}
		return document.Close()
	}
	columns := []canvas.Column{{Title: formatter.T("column.point")}, {Title: "f", Right: true}, {Title: "y", Right: true}, {Title: formatter.T("cli.class")}}
	if analysis.Probability(learn.Number{}) != nil {
		columns = append(columns, canvas.Column{Title: "P(+1)", Right: true})
	}
	document.WholeTable(canvas.Table{Columns: columns, Len: points.Len(), Row: func(index int) []canvas.Line {
		score, label := analysis.Classify(answer.State, points, index)
		row := append(format.Cells(formatter.Predictions().Place(analysis.Data, points.Point(index)), formatter.Number(score), format.Label(float64(label))),
			canvas.In(theme.Class(float64(label)), formatter.Class(analysis.Data, float64(label))))
		if probability := analysis.Probability(score); probability != nil {
			row = append(row, canvas.Text(formatter.Measure(*probability)))
		}
		return row
	}})
	return document.Close()
}
