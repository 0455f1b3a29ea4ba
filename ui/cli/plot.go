package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/atomicfile"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/landscape"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"

	"github.com/spf13/cobra"
)

const maxPlotSteps = 1000 // for --step all

type plotOptions struct {
	source, outputPath       string
	runConfig                setup.Setup
	step, size, view         string
	hulls, pointsOnly, force bool
}

func (opts plotOptions) isWeightView() bool { return opts.view == "weights" }

func newPlotCommand(env *environment) *cobra.Command {
	var opts plotOptions
	cmd := newCommand("plot DATA", 1, 1, func(cmd *cobra.Command, args []string) error {
		opts.source = args[0]
		return runPlot(cmd.Context(), env, opts)
	})
	flags := cmd.Flags()
	flags.StringVar(&opts.step, "step", "", "flag.step")
	flags.StringVarP(&opts.outputPath, "output", "o", "", "flag.picture")
	flags.StringVar(&opts.size, "size", "80x24", "flag.size")
	flags.StringVar(&opts.view, "view", "", "flag.view")
	flags.BoolVar(&opts.hulls, "hulls", false, "flag.hulls")
	flags.BoolVar(&opts.pointsOnly, "points-only", false, "flag.points-only")
	flags.BoolVar(&opts.force, "force", false, "flag.force")
	annotateOwnFlags(cmd, map[string]string{"step": "K|all", "output": "FILE.svg", "size": "WxH", "view": "side|weights|A,B", "hulls": "", "points-only": "", "force": ""})
	addRunFlags(cmd, &opts.runConfig)
	return cmd
}

func runPlot(ctx context.Context, env *environment, opts plotOptions) error {
	if opts.outputPath != "" && !strings.EqualFold(filepath.Ext(opts.outputPath), ".svg") {
		return learn.Fail("cli.not-svg", "Path", opts.outputPath)
	}
	analysis, err := startAnalysis(ctx, env, opts.runConfig, opts.source)
	if err != nil {
		return err
	}
	sceneOptions, err := parseSceneOptions(opts, analysis)
	if err != nil {
		return err
	}
	env.printDatasetNotes(analysis.Data)
	writer := plotWriter{env: env, opts: opts, sceneOptions: sceneOptions}
	if opts.pointsOnly {
		sceneOptions.Side = false // the side view depends on the model
		return writer.writeScene(opts.outputPath, env.formatter.Plots().DataScene(analysis.Data, sceneOptions), env.formatter.DataName(analysis.Data), "")
	}
	if opts.isWeightView() {
		stopTimer := env.startBusyTimer()
		minimum := startMinimumSearch(ctx, analysis)
		analysis.Curve = analysis.Extend(ctx, analysis.Curve)
		analysis.Best = <-minimum
		stopTimer()
	}
	if analysis.AsksSeparability() && analysis.Data.Dim() <= 2 {
		analysis.Proof = analysis.Prove(ctx)
	}
	if opts.step == "all" {
		return writer.writeAllSteps(ctx, analysis)
	}
	snapshot, err := seekSnapshot(ctx, env, analysis, opts.step)
	if err != nil {
		return err
	}
	return writer.writeSnapshot(ctx, opts.outputPath, snapshot)
}

// parseSceneOptions parses --view and rejects conflicting flags.
func parseSceneOptions(opts plotOptions, analysis *explain.Analysis) (explain.PlotOptions, error) {
	viewName := opts.view
	if opts.isWeightView() {
		viewName = ""
	}
	view, err := explain.ParseView(analysis.Data, viewName)
	switch {
	case err != nil:
	case opts.isWeightView() && analysis.Learner.KeepsAlpha:
		err = learn.Fail("cli.no-weight-space")
	case opts.pointsOnly && (opts.isWeightView() || opts.step != "" || opts.hulls):
		err = learn.Fail("cli.points-only")
	case opts.isWeightView() && opts.hulls:
		err = learn.Fail("setup.excluded", "Flag", "--hulls", "Other", "--view weights")
	}
	return explain.PlotOptions{View: view, Hulls: opts.hulls}, err
}

// seekSnapshot returns the snapshot of the step in stepText, or of the run's answer if stepText is empty.
func seekSnapshot(ctx context.Context, env *environment, analysis *explain.Analysis, stepText string) (*explain.Snapshot, error) {
	if stepText == "" {
		return analysis.Arrive(seekStep(ctx, env, analysis.Run, learn.End), nil).Answer(), nil
	}
	step, err := strconv.Atoi(learn.Fold(stepText))
	if err != nil || step < 0 {
		return nil, learn.Fail("cli.not-a-step", "Text", stepText)
	}
	state := seekStep(ctx, env, analysis.Run, min(step, learn.End))
	if lastStep := state.Progress().Step; lastStep < step {
		return nil, learn.Fail("cli.past-the-end", "Step", strconv.Itoa(step), "Last", strconv.Itoa(lastStep))
	}
	return analysis.Arrive(state, nil), nil
}

// A plotWriter writes each plot to an SVG file, or to stdout if its path is empty.
type plotWriter struct {
	env          *environment
	opts         plotOptions
	sceneOptions explain.PlotOptions
}

func (w plotWriter) writeAllSteps(ctx context.Context, analysis *explain.Analysis) error {
	lastStep := seekStep(ctx, w.env, analysis.Run, maxPlotSteps+1).Progress().Step
	if lastStep > maxPlotSteps {
		return learn.Fail("cli.too-many-pictures", "Most", strconv.Itoa(maxPlotSteps))
	}
	paths, extension := make([]string, lastStep+1), filepath.Ext(w.opts.outputPath)
	for step := 0; step <= lastStep && w.opts.outputPath != ""; step++ {
		paths[step] = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(w.opts.outputPath, extension), len(strconv.Itoa(lastStep)), step, extension)
		if err := checkOverwrite(paths[step], w.opts.force); err != nil {
			return err
		}
	}
	for snapshot := range analysis.Snapshots(ctx, lastStep) {
		if err := w.writeSnapshot(ctx, paths[snapshot.Progress.Step], snapshot); err != nil {
			return err
		}
	}
	return nil
}

func (w plotWriter) writeSnapshot(ctx context.Context, path string, snapshot *explain.Snapshot) error {
	formatter, sceneOptions := w.env.formatter, w.sceneOptions
	sceneOptions.Roomy = path != ""
	var scene *plot.Scene
	if w.opts.isWeightView() {
		plans, _ := landscape.Plans([]*explain.Snapshot{snapshot}, sceneOptions.View, nil) // runPlot has set Curve and Best
		scene = landscape.Build(ctx, plans)[0].Scene(formatter, snapshot, 0)
	} else {
		scene = formatter.Plots().Scene(snapshot, sceneOptions)
	}
	return w.writeScene(path, scene, formatter.Title(snapshot.Analysis.Run), formatter.Caption(snapshot))
}

func (w plotWriter) writeScene(path string, scene *plot.Scene, title, caption string) error {
	if path != "" {
		if err := checkOverwrite(path, w.opts.force); err != nil {
			return err
		}
		if err := atomicfile.Write(path, scene.SVG(title, caption), w.opts.force); err != nil {
			return err
		}
		w.env.printNotice(w.env.formatter.T("cli.wrote", "Path", textutil.StripControlCharacters(path)))
		return nil
	}
	var width, height int
	if _, err := fmt.Sscanf(w.opts.size+" ", "%dx%d ", &width, &height); err != nil || width < 20 || height < 8 || width > 1000 || height > 1000 {
		return learn.Fail("cli.not-a-size", "Text", w.opts.size)
	}
	frame := canvas.New(theme.Painted(w.env.background, w.env.getColorProfile(), w.env.getGlyphs()), width, height)
	headingArea, plotArea := frame.SplitRows(2)
	headingArea.Lines([]canvas.Line{canvas.In(theme.Heading, title), canvas.Text(caption)})
	scene.Draw(plotArea)
	_, err := fmt.Fprintln(w.env.stdout, frame.String())
	return err
}
