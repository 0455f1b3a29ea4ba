package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/diagnosis"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/panel"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/ui/theme"

	"github.com/charmbracelet/colorprofile"
	"golang.org/x/text/width"
)

func catalogue() map[string]message {
	all := map[string]message{}
	for _, read := range areas {
		maps.Copy(all, read().messages)
	}
	return all
}

// literal returns the text of a string literal, and nothing for any other node.
func literal(node ast.Node) (text string) {
	if basic, ok := node.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ = strconv.Unquote(basic.Value)
	}
	return text
}

// inspect visits every node of the product's own code.
func inspect(t *testing.T, visit func(place string, node ast.Node)) {
	t.Helper()
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err == nil {
			for node := range ast.Preorder(file) {
				visit(filepath.ToSlash(files.Position(node.Pos()).String()), node)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

var blank = regexp.MustCompile(`{{\.(\w+)}}`)

func blanks(text string) []string {
	var names []string
	for _, match := range blank.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestBothLanguagesHaveEveryMessageWithTheSameBlanks(t *testing.T) {
	for id, m := range catalogue() {
		if m.En == "" || m.Zh == "" || !slices.Equal(blanks(m.En), blanks(m.Zh)) {
			t.Errorf("%s: %q and %q do not match", id, m.En, m.Zh)
		}
		if _, found := find(id); !found {
			t.Errorf("%s is in another area's file", id)
		}
	}
}

// builtIDs are the ids that the code puts together from a table.
func builtIDs() []string {
	var ids []string
	add := func(prefix string, names ...string) {
		for _, name := range names {
			ids = append(ids, prefix+name)
		}
	}
	for _, o := range setup.Options {
		add("option.", o.Name)
		add("field.", o.Name)
		add("group.", string(o.Group))
	}
	add("about.", slices.Concat(data.Builtins, setup.Find(setup.Algorithm).Choices)...)
	add("opening.", slices.Concat(setup.Find(setup.Algorithm).Choices, setup.Find(setup.Mistake).Choices)...)
	for _, layer := range panel.Layers {
		add("layer.", string(layer))
	}
	for _, skill := range practice.Skills {
		add("skill.", skill.Name)
	}
	add("practice.help-", "0", "1", "2")
	add("practice.ask-", string(quantity.Mistakes), string(quantity.Violators), string(quantity.Support))
	add("rule.", setup.Find(setup.Pairs).Choices...)
	add("status.", string(learn.Cycling), string(learn.StepLimit), string(learn.Infeasible), string(learn.EpochLimit), string(learn.Diverged))
	for _, cause := range diagnosis.Causes {
		add("descent.cause-", string(cause))
	}
	add("about.descent-", setup.LearnerNames(setup.Learner.Descends)...)
	add("clock.", string(learn.ByUpdates), string(learn.ByExamined), string(learn.ByEpochs))
	return ids
}

func TestNoMessageIsMissingOrUnused(t *testing.T) {
	// The tests of the commands and the screens word every one of these.
	coveredElsewhere := regexp.MustCompile(`^(command|example|group|topic|word)\.`)
	looksLikeID := regexp.MustCompile(`^([a-z]+)\.[a-z0-9.-]*[a-z0-9]$`)
	all, used := catalogue(), map[string]bool{}
	use := func(place, id string) {
		if _, found := all[id]; !found {
			t.Errorf("%s: no message %s", place, id)
		}
		used[id] = true
	}
	for _, id := range builtIDs() {
		use("a table", id)
	}
	inspect(t, func(place string, node ast.Node) {
		text := literal(node)
		if match := looksLikeID.FindStringSubmatch(text); match != nil && areas[match[1]] != nil {
			use(place, text)
		}
	})
	for id := range all {
		if !used[id] && !coveredElsewhere.MatchString(id) {
			t.Errorf("%s is never used", id)
		}
	}
}

func TestEveryCallFillsItsMessagesBlanks(t *testing.T) {
	all := catalogue()
	inspect(t, func(place string, node ast.Node) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || call.Ellipsis.IsValid() {
			return
		}
		name := call.Fun
		if selector, ok := name.(*ast.SelectorExpr); ok {
			name = selector.Sel
		}
		function, _ := name.(*ast.Ident)
		if function == nil || !slices.Contains([]string{"T", "Fail", "Wrap", "note", "NewNote", "NewCause"}, function.Name) {
			return
		}
		args, given := call.Args, []string{}
		if function.Name == "Wrap" {
			args, given = args[1:], []string{"Cause"}
		}
		id := literal(args[0])
		for k := 1; k < len(args); k += 2 {
			fact := literal(args[k])
			given = append(given, fact)
		}
		for _, wanted := range blanks(all[id].En + all[id].One) {
			isSuppliedOnDisplay := function.Name == "NewCause" && strings.HasSuffix(wanted, "Formula") // by learners.AppendFormulaBlanks
			if !isSuppliedOnDisplay && !slices.Contains(given, wanted) {
				t.Errorf("%s: %s needs %s", place, id, wanted)
			}
		}
	})
}

func TestEveryGlyphHasAStandIn(t *testing.T) {
	ascii := theme.New(nil, colorprofile.NoTTY, theme.ASCII)
	check := func(place, text string) {
		for _, r := range ascii.Spell(text) {
			if kind := width.LookupRune(r).Kind(); r > unicode.MaxASCII && kind != width.EastAsianWide && kind != width.EastAsianFullwidth {
				t.Errorf("%s: %q has no stand-in", place, r)
			}
		}
	}
	for id, m := range catalogue() {
		check(id, m.En+m.One+m.Zh)
	}
	inspect(t, func(place string, node ast.Node) {
		if text := literal(node); strings.Contains(place, "/ui/") && !strings.Contains(place, "/ui/theme/") && !strings.Contains(place, "/latex") || strings.Contains(place, "glyphs.go") && len(text) < 5 {
			check(place, text)
		}
	})
}

func TestTheLocaleChoosesTheLanguage(t *testing.T) {
	for want, environments := range map[Language][]map[string]string{
		Chinese: {{"LANG": "zh_CN.UTF-8"}, {"LANGUAGE": "de:zh_CN:en", "LANG": "en_US.UTF-8"}, {"LC_ALL": "zh_TW", "LANG": "en_US"}, {"LC_MESSAGES": "zh_CN.GBK"}},
		English: {{"LANGUAGE": "zh", "LANG": "C"}, {"LANG": "de_DE.UTF-8"}, {"LC_ALL": "C", "LANG": "zh_CN.UTF-8"}},
	} {
		for _, environment := range environments {
			if got := OfUser(func(name string) string { return environment[name] }); got != want {
				t.Errorf("%v gave %s", environment, got)
			}
		}
	}
}

func TestAnErrorNeverCarriesAnEscapeCode(t *testing.T) {
	_, err := learn.ParsePick("\x1b[31mz")
	if text := English.Error(err); strings.Contains(text, "\x1b") || !strings.Contains(text, "z") {
		t.Errorf("got %q", text)
	}
}

func TestEveryBuiltinSetAnswersToItsChineseName(t *testing.T) {
	for _, name := range data.Builtins {
		if got := data.BuiltinName(Chinese.Word(name)); got != name {
			t.Errorf("%s is taken for %q, want %s", Chinese.Word(name), got, name)
		}
	}
}
