package cli

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"hyperplane/learn/learntest"
	"hyperplane/ui/explain"
	"hyperplane/ui/locale"
)

func TestCommandReferenceIsCurrent(t *testing.T) {
	env, formatter := newEnvironment(nil, io.Discard, io.Discard), explain.In(locale.English)
	root := newRootCommand(env, newAllCommands(env))
	var page strings.Builder
	writeTable := func(entries []helpEntry) {
		if len(entries) > 0 {
			page.WriteString("\n| Flag | Meaning |\n|---|---|\n")
		}
		for _, entry := range entries {
			fmt.Fprintf(&page, "| `%s` | %s |\n", strings.ReplaceAll(entry.name, "|", `\|`), strings.ReplaceAll(entry.description, "|", `\|`))
		}
	}
	fmt.Fprintf(&page, "# Commands\n\n<!-- Generated from the program's tables: UPDATE=1 go test ./ui/... -->\n\n"+
		"`hyperplane` alone is `hyperplane step`. %s\n[output.md](output.md) has the formats, the JSON keys and the exit codes.\n", formatter.T("cli.what-is-data"))
	for _, cmd := range root.Commands() {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n\n```sh\n%s\n```\n", cmd.Use, formatter.T("command."+cmd.Name()), formatter.T("example."+cmd.Name()))
		writeTable(listFlagEntries(formatter, cmd, "own"))
	}
	page.WriteString("\n## Shared flags\n\nThe same flags describe a run on every command, in a lesson and in a saved scene. " +
		"A flag that the algorithm would ignore is an error.\n")
	fit, _, _ := root.Find([]string{"fit"})
	for _, group := range flagGroups[1:] {
		fmt.Fprintf(&page, "\n### %s\n", formatter.T("group."+group))
		writeTable(listFlagEntries(formatter, fit, group))
	}
	learntest.Generated(t, "../../docs/commands.md", page.String())
}

func TestEveryCommandHasHelpInBothLanguages(t *testing.T) {
	for language, heading := range map[locale.Language]string{locale.English: "Examples", locale.Chinese: "示例"} {
		var help strings.Builder
		env := newEnvironment(nil, &help, io.Discard)
		env.formatter.Language = language
		root := newRootCommand(env, newAllCommands(env))
		root.InitDefaultCompletionCmd()
		for _, cmd := range append(root.Commands(), root) {
			help.Reset()
			printHelp(env, cmd)
			if !strings.Contains(help.String(), heading) || !strings.Contains(help.String(), "--lang") {
				t.Errorf("%s in %s:\n%s", cmd.Name(), language, help.String())
			}
		}
	}
}
