package cli

import (
	"context"
	"encoding/csv"
	"fmt"
	"net/url"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/scenefile"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
	"hyperplane/ui/link"
	"hyperplane/ui/tui/workspace"

	"github.com/spf13/cobra"
)

type linkOptions struct{ path, baseURL string }

func newLinkCommand(env *environment) *cobra.Command {
	var opts linkOptions
	cmd := newCommand("link SCENE|EXERCISE|DIR", 1, 1, func(cmd *cobra.Command, args []string) error {
		opts.path = args[0]
		return runLink(cmd.Context(), env, opts)
	})
	cmd.Flags().StringVar(&opts.baseURL, "base", "", "flag.base")
	annotateOwnFlags(cmd, map[string]string{"base": "URL"})
	return cmd
}

func runLink(ctx context.Context, env *environment, opts linkOptions) error {
	if base, err := url.Parse(opts.baseURL); err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
		return learn.Fail("link.needs-base")
	}
	if opts.path = exercise.ResolveHandout(opts.path); isDirectory(opts.path) {
		return printClassLinks(env, opts)
	}
	target, err := newLink(ctx, opts.path)
	if err != nil {
		return err
	}
	address, err := encodeLink(target, opts)
	if err == nil {
		_, err = fmt.Fprintln(env.stdout, address)
	}
	return err
}

// printClassLinks prints a CSV table with the student and the link of each exercise of the set at opts.path.
func printClassLinks(env *environment, opts linkOptions) error {
	rules, err := exercise.Open(opts.path)
	if err != nil {
		return err
	}
	rows := [][]string{{env.formatter.T("link.column-exercise"), env.formatter.T("link.column-student"), env.formatter.T("link.column-id"), env.formatter.T("link.column-link")}}
	for _, entry := range rules.Exercises {
		address, err := encodeLink(newExerciseLink(entry, rules.Ask), linkOptions{entry.GetDataPath(opts.path), opts.baseURL})
		if err != nil {
			return err
		}
		rows = append(rows, []string{strconv.Itoa(entry.Number), tabular.EscapeFormula(entry.Student.Name), tabular.EscapeFormula(entry.Student.ID), address})
	}
	return csv.NewWriter(env.stdout).WriteAll(rows)
}

func newExerciseLink(entry exercise.Entry, ask grading.WorksheetType) link.Link {
	name := entry.Stem() + ".csv"
	return link.Link{Args: append([]string{"practice", name, "--ask", string(ask)}, entry.Flags...), Name: name}
}

// encodeLink returns the address of target, with the file at opts.path as its Content.
func encodeLink(target link.Link, opts linkOptions) (address string, err error) {
	if target.Content, err = tabular.ReadText(opts.path); err != nil {
		return "", learn.Wrap(err, "data.in-file", "File", textutil.StripControlCharacters(opts.path))
	}
	return target.On(opts.baseURL)
}

// newLink returns a link to path without its Content. An exercise's link has its flags, and neither the roster nor the key.
func newLink(ctx context.Context, path string) (link.Link, error) {
	if scenefile.Named(path) {
		_, err := workspace.OpenScene(ctx, newDiskFiles(), path)
		return link.ToScene(), err
	}
	if entry, ask, found := exercise.Find(path); found {
		return newExerciseLink(entry, ask), nil
	}
	return link.Link{}, learn.Fail("link.no-scene", "Path", textutil.StripControlCharacters(path))
}
