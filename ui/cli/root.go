// Package cli holds the commands and their output. Each command has an options struct, a constructor
// that binds flags to it, and a run function that receives it by value.
package cli

import (
	"errors"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
	"hyperplane/ui/host"
	"hyperplane/ui/link"
	"hyperplane/ui/locale"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/spf13/cobra"
)

// version is set by the linker in a release build.
var version string

// errNegativeResult gives exit code 1 and no message: the command has already printed its result.
var errNegativeResult = errors.New("negative result")

// Main runs the command line and returns the exit code.
func Main() int {
	lipgloss.EnableLegacyWindowsANSI(os.Stdout)
	lipgloss.EnableLegacyWindowsANSI(os.Stderr)
	return executeCommand(newEnvironment(os.Stdin, os.Stdout, os.Stderr), newAllCommands, os.Args[1:])
}

// Follow opens the link in fragment on a host that is not this process's terminal, and returns the exit code.
func Follow(screenHost host.Host, fragment string) int {
	env := newEnvironment(screenHost.In, screenHost.Out, screenHost.Out)
	env.host, env.getColorProfile = &screenHost, func() colorprofile.Profile { return screenHost.Profile }
	target, err := link.Parse(fragment)
	if err == nil && target.Name != "" {
		err = os.WriteFile(target.Name, []byte(target.Content), 0o600) // screenHost.Write would start a download
	}
	if err != nil {
		env.formatter.Language = detectLanguage(nil)
		env.printError(err)
		return 2
	}
	return executeCommand(env, newScreenCommands, append([]string{}, target.Args...)) // with nil, cobra reads os.Args
}

// executeCommand runs the command that args name, and returns the exit code.
func executeCommand(env *environment, newCommands func(*environment) []*cobra.Command, args []string) int {
	// An invalid flag stops parsing, possibly before the flags that affect its error message.
	env.formatter.Language, env.ascii = detectLanguage(args), slices.Contains(args, "--ascii")
	root := newRootCommand(env, newCommands(env))
	root.SetArgs(args)
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		translateCompletions(root, env.formatter)
	}
	err := root.Execute()
	switch {
	case err == nil || errors.Is(err, syscall.EPIPE):
		return 0
	case errors.Is(err, errNegativeResult):
		return 1
	}
	env.printError(err)
	return 2
}

// detectLanguage returns the last valid --lang in args, or else the language of the user's locale.
func detectLanguage(args []string) locale.Language {
	language := locale.OfUser(os.Getenv)
	for index, arg := range args {
		name, isFlag := strings.CutPrefix(arg, "--lang=")
		if named := locale.Named(name); named != "" && (isFlag || index > 0 && args[index-1] == "--lang") {
			language = named
		}
	}
	return language
}

func newRootCommand(env *environment, commands []*cobra.Command) *cobra.Command {
	cobra.MousetrapHelpText = "" // otherwise a double-clicked Windows binary exits
	cobra.EnableCommandSorting = false
	root := newStepCommand(env, "hyperplane")
	root.Args = rejectUnknownCommand
	root.Version = getVersion()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SuggestionsMinimumDistance = 2
	root.SetIn(env.stdin)
	root.SetOut(env.stdout)
	root.SetErr(env.stderr)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return setup.FlagError(err) })
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { printHelp(env, cmd) })
	addDisplayFlags(root, &env.displayOptions)
	root.AddCommand(commands...)
	return root
}

// newScreenCommands returns the interactive commands. The browser build links only these.
func newScreenCommands(env *environment) []*cobra.Command {
	return []*cobra.Command{newStepCommand(env, "step [DATA]"), newCompareCommand(env), newLessonCommand(env), newPracticeCommand(env), newOpenCommand(env)}
}

func newAllCommands(env *environment) []*cobra.Command {
	return append(newScreenCommands(env), newTraceCommand(env), newFitCommand(env), newPredictCommand(env), newPlotCommand(env),
		newCheckCommand(env), newExerciseCommand(env), newDataCommand(env), newLinkCommand(env))
}

func getVersion() string {
	if info, found := debug.ReadBuildInfo(); found && version == "" {
		return info.Main.Version
	}
	return version
}

func rejectUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	name := args[0]
	if suggestions := root.SuggestionsFor(name); len(suggestions) > 0 && !data.IsBuiltin(name) && !strings.Contains(name, ".") {
		return learn.Fail("cli.misspelt", "Word", name, "Command", suggestions[0])
	}
	return learn.Fail("cli.no-command", "Word", name)
}

// newCommand returns a command that takes minArgs to maxArgs arguments. Its help is in the message catalogue, under its name.
func newCommand(use string, minArgs, maxArgs int, run func(cmd *cobra.Command, args []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, RunE: run,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < minArgs {
				return learn.Fail("cli.too-few", "Use", use)
			} else if len(args) > maxArgs {
				return learn.Fail("cli.too-many", "Use", use, "Word", args[maxArgs])
			}
			return nil
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 && strings.Contains(use, "DATA") {
				return data.Builtins, cobra.ShellCompDirectiveDefault
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
	}
}
