package cli

import (
	"fmt"
	"strings"

	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/theme"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// flagGroups are the headings of a command's flags, in order.
var flagGroups = []string{"own", "run", "perceptron", "descent", "svm", "data", "display"}

// A helpEntry is one row of the help and of the reference page.
type helpEntry struct{ name, description string }

func listFlagEntries(formatter explain.RunFormatter, cmd *cobra.Command, group string) []helpEntry {
	var entries []helpEntry
	addEntry := func(flag *pflag.Flag) {
		if flag.Annotations[groupAnnotation] == nil || flag.Annotations[groupAnnotation][0] != group {
			return
		}
		name, description := strings.TrimSpace("--"+flag.Name+" "+flag.Annotations[placeholderAnnotation][0]), formatter.T(flag.Usage)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if group != "own" && group != "display" && flag.DefValue != "" {
			description += formatter.T("cli.default", "Value", flag.DefValue)
		}
		entries = append(entries, helpEntry{name, description})
	}
	cmd.LocalNonPersistentFlags().VisitAll(addEntry)
	cmd.Root().PersistentFlags().VisitAll(addEntry)
	return entries
}

func listCommandEntries(formatter explain.RunFormatter, root *cobra.Command) []helpEntry {
	var entries []helpEntry
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			entries = append(entries, helpEntry{cmd.Use, formatter.T("command." + cmd.Name())})
		}
	}
	return entries
}

// printHelp replaces cobra's help, which is English only and cannot group flags.
func printHelp(env *environment, cmd *cobra.Command) {
	const width, nameWidth = 80, 26
	for cmd.HasParent() && cmd.Parent().HasParent() {
		cmd = cmd.Parent()
	}
	if cmd.Name() == "help" {
		cmd = cmd.Root()
	}
	helpTheme, formatter := env.newTheme(), env.formatter
	printWrapped := func(line canvas.Line, hangingIndent int) {
		for _, row := range line.Wrap(helpTheme, width, hangingIndent) {
			fmt.Fprintln(env.stdout, row.Styled(helpTheme))
		}
	}
	printHeading := func(messageID string) {
		fmt.Fprintln(env.stdout, "\n"+canvas.In(theme.Heading, formatter.T(messageID)).Styled(helpTheme))
	}
	printSection := func(messageID string, entries []helpEntry) {
		if len(entries) > 0 {
			printHeading(messageID)
		}
		for _, entry := range entries {
			name := canvas.In(theme.Strong, "  "+entry.name+" ")
			if name.Width(helpTheme) > nameWidth {
				fmt.Fprintln(env.stdout, canvas.In(theme.Strong, "  "+entry.name).Styled(helpTheme))
				name = nil
			}
			printWrapped(name.Pad(helpTheme, nameWidth, false).Add(theme.Plain, entry.description), nameWidth)
		}
	}

	printWrapped(canvas.Text(formatter.T("command."+cmd.Name())), 0)
	printHeading("cli.usage")
	if cmd.HasParent() {
		printWrapped(canvas.Text("  hyperplane "+cmd.Use+" [FLAGS]"), 4)
	} else {
		printWrapped(canvas.Text("  hyperplane [COMMAND] [FLAGS]"), 4)
	}
	if strings.Contains(cmd.Use, "DATA") {
		printWrapped(canvas.In(theme.Muted, "  "+formatter.T("cli.what-is-data")), 2)
	}
	printHeading("cli.examples")
	for example := range strings.Lines(formatter.T("example." + cmd.Name())) {
		fmt.Fprintln(env.stdout, "  "+helpTheme.Spell(strings.TrimSpace(example)))
	}
	if !cmd.HasParent() {
		printSection("cli.commands", listCommandEntries(formatter, cmd))
		printSection("group.display", listFlagEntries(formatter, cmd, "display"))
		fmt.Fprintln(env.stdout)
		printWrapped(canvas.Text(formatter.T("cli.more-help")), 0)
		return
	}
	for _, group := range flagGroups {
		printSection("group."+group, listFlagEntries(formatter, cmd, group))
	}
}
