package cli

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"

	"github.com/spf13/cobra"
)

// datasetJSON is a parsed dataset. The list of built-in datasets omits the rows.
type datasetJSON struct {
	Name     string      `json:"name"`
	Points   int         `json:"points"`
	Features []string    `json:"features"`
	Positive string      `json:"positive"`
	Negative string      `json:"negative"`
	Notes    []string    `json:"notes,omitzero"`
	Names    []string    `json:"names,omitzero"`
	X        [][]float64 `json:"x,omitzero"`
	Y        []float64   `json:"y,omitzero"`
}

func summarizeDataset(dataset *data.Set) datasetJSON {
	return datasetJSON{Name: dataset.Name, Points: dataset.Len(), Features: dataset.Features, Positive: dataset.Positive, Negative: dataset.Negative}
}

type dataOptions struct {
	source    string
	hasSource bool // false lists the built-in datasets
	runConfig setup.Setup
	format    report.Format
}

func newDataCommand(env *environment) *cobra.Command {
	var opts dataOptions
	cmd := newCommand("data [DATA]", 0, 1, func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			opts.source, opts.hasSource = args[0], true
		}
		return runData(env, opts)
	})
	addRunFlags(cmd, &opts.runConfig, setup.DataGroup)
	addFormatFlag(cmd, &opts.format, allFormats...)
	return cmd
}

func runData(env *environment, opts dataOptions) error {
	if !opts.hasSource {
		if flags := opts.runConfig.Args(); len(flags) > 0 {
			return learn.Fail("cli.needs-data", "Flag", flags[0])
		}
		return printBuiltinDatasets(env, opts.format)
	}
	dataset, err := loadDataset(env, opts.runConfig, opts.source)
	if err != nil {
		return err
	}
	return printDataset(env, opts.format, dataset)
}

func printBuiltinDatasets(env *environment, outputFormat report.Format) error {
	records := make([]datasetJSON, len(data.Builtins))
	for index, name := range data.Builtins {
		dataset, err := loadDataset(env, setup.Setup{}, name)
		if err != nil {
			return err
		}
		records[index] = summarizeDataset(dataset)
	}
	if outputFormat == report.JSON {
		return writeJSON(env.stdout, records)
	}
	document := newDocument(env, outputFormat)
	document.WholeTable(canvas.Table{
		Columns: []canvas.Column{{Title: env.formatter.T("cli.name")}, {Title: env.formatter.T("field.n"), Right: true}, {Title: env.formatter.T("cli.about")}},
		Len:     len(records),
		Row: func(index int) []canvas.Line {
			return []canvas.Line{canvas.In(theme.Strong, records[index].Name), canvas.Text(strconv.Itoa(records[index].Points)), canvas.Text(env.formatter.T("about." + records[index].Name))}
		},
	})
	return document.Close()
}

func printDataset(env *environment, outputFormat report.Format, dataset *data.Set) error {
	const maxRows, maxFeatures = 12, 6 // in the text format
	if outputFormat == report.JSON {
		record := summarizeDataset(dataset)
		record.Names, record.X, record.Y = dataset.Names, slices.Collect(slices.Chunk(dataset.Rows(0, dataset.Len()), dataset.Dim())), dataset.Y
		for _, line := range (explain.In(locale.English)).Reading(dataset)[1:] {
			record.Notes = append(record.Notes, line.String())
		}
		return writeJSON(env.stdout, record)
	}
	if outputFormat == report.CSV {
		return localizeDataset(env.formatter, dataset).WriteCSVWith(env.stdout, env.formatter.T("cli.class"))
	}
	document, rowCount, featureCount := newDocument(env, outputFormat), dataset.Len(), dataset.Dim()
	if outputFormat == report.Text {
		rowCount, featureCount = min(rowCount, maxRows), min(featureCount, maxFeatures)
	}
	document.Heading(1, env.formatter.DataName(dataset))
	document.List(env.formatter.Reading(dataset)...)
	document.WholeTable(newPointsTable(env.formatter.For(outputFormat), dataset, rowCount, featureCount))
	if rowCount < dataset.Len() || featureCount < dataset.Dim() {
		document.Paragraph(canvas.In(theme.Muted, env.formatter.T("cli.part-shown", "Rows", strconv.Itoa(rowCount), "Features", strconv.Itoa(featureCount))))
	}
	return document.Close()
}

// localizeDataset returns the encoded points of dataset with the display names of its features, classes and rows.
func localizeDataset(formatter explain.RunFormatter, dataset *data.Set) *data.Set {
	points := *dataset.Dataset
	localized := &data.Set{Dataset: &points, Positive: formatter.Class(dataset, 1), Negative: formatter.Class(dataset, -1)}
	points.Features = nil
	for _, name := range dataset.Features {
		points.Features = append(points.Features, formatter.Name(dataset, name))
	}
	for index := range dataset.Y {
		localized.Names = append(localized.Names, learn.PointName(index))
		if dataset.Names != nil {
			localized.Names[index] += " " + dataset.Names[index]
		}
	}
	return localized
}

func newPointsTable(formatter explain.RunFormatter, dataset *data.Set, rowCount, featureCount int) canvas.Table {
	columns := []canvas.Column{{Title: "id"}}
	for _, name := range dataset.Features[:featureCount] {
		columns = append(columns, canvas.Column{Title: formatter.Name(dataset, name), Right: true})
	}
	return canvas.Table{Columns: append(columns, canvas.Column{Title: formatter.T("cli.class")}), Len: rowCount, Row: func(index int) []canvas.Line {
		row := []canvas.Line{canvas.Text(learn.PointName(index))}
		if dataset.Names != nil {
			row[0] = row[0].Add(theme.Muted, " "+dataset.Names[index])
		}
		for _, value := range dataset.Point(index)[:featureCount] {
			row = append(row, canvas.Text(formatter.Number(value)))
		}
		return append(row, canvas.In(theme.Class(dataset.Y[index]), formatter.Class(dataset, dataset.Y[index])))
	}}
}
