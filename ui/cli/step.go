package cli

import (
	"context"
	"os"
	"path/filepath"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/host"
	"hyperplane/ui/tui"
	"hyperplane/ui/tui/workspace"

	"github.com/spf13/cobra"
)

const traceAlternative = "hyperplane trace DATA"

type stepOptions struct {
	source    string
	runConfig setup.Setup
}

func newStepCommand(env *environment, use string) *cobra.Command {
	var opts stepOptions
	cmd := newCommand(use, 0, 1, func(cmd *cobra.Command, args []string) error {
		opts.source = getSource(args)
		return runStep(cmd.Context(), env, opts)
	})
	addRunFlags(cmd, &opts.runConfig)
	return cmd
}

func runStep(ctx context.Context, env *environment, opts stepOptions) error {
	analysis, err := startAnalysis(ctx, env, opts.runConfig, opts.source)
	if err != nil {
		return err
	}
	return launchTUI(env, tui.Launch{Start: workspace.Start{Source: opts.source, Run: analysis.Run}}, traceAlternative)
}

type openOptions struct{ scenePath string }

func newOpenCommand(env *environment) *cobra.Command {
	return newCommand("open FILE", 1, 1, func(cmd *cobra.Command, args []string) error {
		return runOpen(cmd.Context(), env, openOptions{scenePath: args[0]})
	})
}

func runOpen(ctx context.Context, env *environment, opts openOptions) error {
	start, err := workspace.OpenScene(ctx, newDiskFiles(), opts.scenePath)
	if err != nil {
		return err
	}
	return launchTUI(env, tui.Launch{Start: start}, traceAlternative)
}

// launchTUI runs the interactive screens. Without a terminal, it returns an error that suggests the command line alternative.
func launchTUI(env *environment, launch tui.Launch, alternative string) error {
	launch.RunFormatter, launch.ASCII, launch.Background = env.formatter, env.ascii, env.background
	switch {
	case env.host != nil:
		return tui.Show(*env.host, launch)
	case !isTerminal(env.stdout):
		return learn.Fail("cli.no-terminal", "Instead", alternative)
	case os.Getenv("TERM") == "dumb":
		return learn.Fail("cli.dumb-terminal", "Instead", alternative)
	}
	return tui.Show(host.Host{Out: env.stdout, Profile: env.getColorProfile(), Environ: os.Environ(), Files: newDiskFiles()}, launch)
}

// launchTUIOnDefaultData is launchTUI with the default dataset and options in the workspace.
func launchTUIOnDefaultData(ctx context.Context, env *environment, launch tui.Launch, alternative string) error {
	launch.Source = getSource(nil)
	analysis, err := startAnalysis(ctx, env, setup.Setup{}, launch.Source)
	if err != nil {
		return err
	}
	launch.Run = analysis.Run
	return launchTUI(env, launch, alternative)
}

func newDiskFiles() host.Files {
	configDirectory, err := os.UserConfigDir()
	if err != nil {
		return host.Disk("")
	}
	return host.Disk(filepath.Join(configDirectory, "hyperplane"))
}
