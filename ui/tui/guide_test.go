//go:build unix

package tui_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// claims holds what each demonstration must show, by the words of its first cell or else by its command.
// The figures are Li Hang's, libsvm's or worked by hand.
var claims = map[string][]string{
	"One update, slowly":        {"w = (1, 1)", "5 mistakes left"},
	"Three right answers":       {"7 updates", "6 updates", "9 updates", "60 examined"},
	"The point nobody saw":      {"= -0.5 → -1 (man)", "= 1 → +1 (woman)"},
	"Why it stops":              {"step 7", "117"},
	"When it never does":        {"both hulls"},
	"Three ways down one hill":  {"120 examined", "1680 examined", "42 updates", "50 updates"},
	"Too large a rate":          {"step 6", "J: 1.38 → 1.815"},
	"Hinge loss is the SVM":     {"w = (0.85", "w = (0.84", "b = 0.16", "x3-6,8,10-12"},
	"Support vectors":           {"w = (-1, 2)", "b = -2"},
	"The four regions of slack": {"outside", "on the margin", "in the margin", "misclassified "},
	"The penalty C":             {"C = 1 ", "w = (0.6, 0.8)", "width 2"},
	"SMO by hand":               {"= -4/13", "✗ unclipped"},
	"No free vector":            {"[-0.4, -0.2]"},
	"Kernels":                   {"misclassified: none", "Optimal"},

	"practice": {"Finding mistakes"},
	"lesson":   {"1 ", "SMO"},
	"compare":  {"sgd", "bgd", "mbgd"},
	"compare hill --loss squared --rate 0.2 --decay sqrt --batch 4 --tol 0.05": {"★", "mbgd"},
	"step lihang -a smo -C 10 --fractions":                                     {"Pair"},
	"step lihang -a dual":                                                      {"Gram"},
	"step outlier -a smo":                                                      {"ξ"},
	"step FILE":                                                                {"height"},
	"trace and --mistake zero-positive":                                        {"Converged"},
	"check passersby TABLE -a mbgd":                                            {"you wrote 9, and it should be 0", "exit 1"},
	"exercise -a smo --roster class.csv -o week3":                              {"week3"},
	"exercise -a smo --count 30 -o 第三周":                                        {"30"},
	"check week3 answers -o marks.xlsx":                                        {"marks.xlsx"},
	"plot street -a smo -o street.svg":                                         {"street.svg"},
	"plot passersby --step all -o sgd.svg":                                     {"sgd-7.svg"},
	"plot street --points-only -o exam.svg":                                    {"exam.svg"},
	"trace lihang -a dual --explain --format latex > key.tex":                  {"exit 0"},
	"exercise -a mbgd --count 40 --seed 7 -o week2":                            {"40"},
	"check passersby answers/*.md --format csv > marks.csv":                    {"exit 1"},
	"fit iris --repeat 1000":                                                   {"1000"},
}

var (
	demonstration = regexp.MustCompile("(?m)^\\| ([^|]*) \\| `hyperplane([^`]*)` \\|(?:([^|\n]*)\\|)?|^()hyperplane([^#\n]*)()")
	quoted        = regexp.MustCompile("`([^`]*)`")
	asTyped       = strings.NewReplacer("End", end, "tab", "\t", "↓", down, "→", right, " ", "")
	inEnglish     = strings.NewReplacer("文件", "FILE", "表格", "TABLE")
)

func TestEveryDocumentedDemonstrationShowsItsPoint(t *testing.T) {
	var guides string
	for _, name := range []string{"README.md", "docs/README.zh.md", "docs/teaching.md"} {
		guide, err := os.ReadFile("../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		guides += string(guide)
	}
	t.Chdir(t.TempDir())
	const table = "| step | w | b |\n|---|---|---|\n| 1 | (9, 9) | 9 |\n"
	for name, content := range map[string]string{
		"FILE": "height,label\n1,a\n2,b\n", "TABLE": table, "class.csv": "id\n1001\n1002\n", "answers/1001.md": table, "answers/1002.md": table,
	} {
		if os.MkdirAll(filepath.Dir(name), 0o700) != nil || os.WriteFile(name, []byte(content), 0o600) != nil {
			t.Fatal("cannot write", name)
		}
	}
	rows := demonstration.FindAllStringSubmatch(guides, -1)
	if len(rows) < len(claims) {
		t.Fatalf("%d rows for %d claims", len(rows), len(claims))
	}
	for _, row := range rows {
		command := inEnglish.Replace(strings.TrimSpace(row[2] + row[5]))
		t.Run(command, func(t *testing.T) {
			claim := claims[row[1]]
			if claim == nil {
				claim = claims[command]
			}
			if claim == nil {
				t.Fatal("nothing says what this row should show")
			}
			tty := open(t, 80, 24, nil, "/bin/sh", "-c", `"$0" `+command+`; echo exit $?`, os.Args[0])
			tty.await("a screen or the end", func(text string, _ bool) bool {
				return strings.Contains(text, "q quit") || strings.Contains(text, "exit ")
			})
			for _, keys := range quoted.FindAllStringSubmatch(row[3], -1) {
				tty.press(asTyped.Replace(keys[1]))
			}
			tty.shows(claim...).press("\x03")
		})
	}
}
