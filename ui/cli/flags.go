package cli

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// The keys of the flag annotations that help reads. A flag's Usage holds a message ID.
const (
	groupAnnotation       = "group"
	placeholderAnnotation = "value"
)

// annotateFlag sets the help group of flag and the placeholder for its value.
func annotateFlag(flag *pflag.Flag, group, placeholder string) {
	flag.Annotations = map[string][]string{groupAnnotation: {group}, placeholderAnnotation: {placeholder}}
}

// annotateOwnFlags annotates the flags that are specific to cmd. placeholders is keyed by flag name.
func annotateOwnFlags(cmd *cobra.Command, placeholders map[string]string) {
	for name, placeholder := range placeholders {
		annotateFlag(cmd.Flags().Lookup(name), "own", placeholder)
	}
}

// addRunFlags binds the options in groups to runConfig, or all options if groups is empty.
func addRunFlags(cmd *cobra.Command, runConfig *setup.Setup, groups ...setup.Group) {
	cmd.Flags().SortFlags = false
	for _, option := range setup.Options {
		if len(groups) > 0 && !slices.Contains(groups, option.Group) {
			continue
		}
		flag, placeholder := runConfig.Bind(cmd.Flags(), option), option.Value
		flag.Usage = "option." + option.Name
		if !option.IsSwitch() {
			flag.DefValue = option.Default
			if option.Choices != nil {
				placeholder = strings.Join(option.Choices, "|")
				registerCompletions(cmd, option.Name, option.Choices)
			}
		}
		annotateFlag(flag, string(option.Group), placeholder)
	}
}

func registerCompletions(cmd *cobra.Command, flagName string, choices []string) {
	_ = cmd.RegisterFlagCompletionFunc(flagName, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// addChoiceFlag adds a flag of the display group that accepts one of choices and passes it to setValue.
func addChoiceFlag(cmd *cobra.Command, flags *pflag.FlagSet, name, messageID string, choices []string, setValue func(string)) {
	flags.Func(name, messageID, func(value string) error {
		if name == "lang" {
			value = cmp.Or(string(locale.Named(value)), value)
		}
		if !slices.Contains(choices, value) {
			return learn.Wrap(learn.Fail("setup.choice", "Choices", strings.Join(choices, ", ")), "setup.value", "Flag", "--"+name, "Value", value)
		}
		setValue(value)
		return nil
	})
	registerCompletions(cmd, name, choices)
	annotateFlag(flags.Lookup(name), "display", strings.Join(choices, "|"))
}

func addDisplayFlags(root *cobra.Command, opts *displayOptions) {
	flags := root.PersistentFlags()
	flags.SortFlags = false
	addChoiceFlag(root, flags, "lang", "flag.lang", []string{"en", "zh"}, func(value string) { opts.formatter.Language = locale.Language(value) })
	addChoiceFlag(root, flags, "symbol", "flag.symbol", []string{"alpha", "beta", "theta"}, func(value string) {
		if value == "theta" {
			opts.formatter.Theta = true
		} else {
			opts.formatter.Beta = value == "beta"
		}
	})
	addChoiceFlag(root, flags, "bias-in-w", "flag.bias-in-w", []string{string(format.BiasFirst), string(format.BiasLast)}, func(value string) {
		opts.formatter.BiasInW = format.BiasPlace(value)
	})
	addChoiceFlag(root, flags, "theme", "flag.theme", []string{"auto", "dark", "light"}, func(value string) {
		opts.background = map[string]color.Color{"dark": theme.Dark, "light": theme.Light}[value]
	})
	flags.BoolVar(&opts.formatter.Fractions, "fractions", false, "flag.fractions")
	flags.BoolVar(&opts.ascii, "ascii", opts.ascii, "flag.ascii")
	annotateFlag(flags.Lookup("fractions"), "display", "")
	annotateFlag(flags.Lookup("ascii"), "display", "")
}

var allFormats = []report.Format{report.Text, report.JSON, report.Markdown, report.CSV, report.LaTeX}

// addFormatFlag binds --format to outputFormat. The first of formats is the default.
func addFormatFlag(cmd *cobra.Command, outputFormat *report.Format, formats ...report.Format) {
	choices := make([]string, len(formats))
	for index, choice := range formats {
		choices[index] = string(choice)
	}
	*outputFormat = formats[0]
	addChoiceFlag(cmd, cmd.Flags(), "format", "flag.format", choices, func(value string) { *outputFormat = report.Format(value) })
}

func addAskFlag(cmd *cobra.Command, ask *grading.WorksheetType, messageID string) {
	cmd.Flags().SortFlags = false
	addChoiceFlag(cmd, cmd.Flags(), "ask", messageID, []string{string(grading.StepsWorksheet), string(grading.ModelWorksheet)}, func(value string) { *ask = grading.WorksheetType(value) })
	annotateOwnFlags(cmd, map[string]string{"ask": "steps|model"})
}

// translateCompletions replaces the message IDs of commands and flags with the text that shell completion displays.
func translateCompletions(root *cobra.Command, formatter explain.RunFormatter) {
	translateUsage := func(flag *pflag.Flag) {
		if flag.Annotations[groupAnnotation] != nil {
			flag.Usage = formatter.T(flag.Usage)
		}
	}
	root.PersistentFlags().VisitAll(translateUsage)
	root.Flags().VisitAll(func(flag *pflag.Flag) {
		if root.PersistentFlags().Lookup(flag.Name) == nil {
			translateUsage(flag)
		}
	})
	for _, cmd := range root.Commands() {
		cmd.Short = formatter.T("command." + cmd.Name())
		cmd.Flags().VisitAll(translateUsage)
	}
}
