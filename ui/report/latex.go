package report

import (
	"bufio"
	"regexp"
	"strings"

	"hyperplane/ui/canvas"
)

// latex writes a whole document: for any engine in English, and for XeLaTeX in Chinese.
type latex struct{ blocks }

func newLaTeX(out *bufio.Writer, chinese bool) *latex {
	l := &latex{blocks{out: out}}
	if chinese {
		l.row("% !TeX program = xelatex\n\\documentclass[fontset=fandol]{ctexart}")
	} else {
		// Names in the data may be Chinese although the language is not.
		l.row(`\documentclass{article}
\usepackage{iftex}
\ifXeTeX\IfFileExists{ctex.sty}{\usepackage[scheme=plain,fontset=fandol]{ctex}}{}\else\usepackage[T1]{fontenc}\usepackage{lmodern}\fi`)
	}
	l.row(`\usepackage[a4paper,margin=18mm]{geometry}
\usepackage{amssymb,array,booktabs,longtable}
\setlength{\parindent}{0pt}\setlength{\parskip}{0.6em}\renewcommand{\arraystretch}{1.25}
\begin{document}`)
	return l
}

var (
	texMarks = strings.NewReplacer(append(greek(),
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "%", `\%`, "&", `\&`, "#", `\#`, "$", `\$`, "_", `\_`,
		"~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
		"[", "{[}", "]", "{]}", "*", "{*}", "`", `\textasciigrave{}`, "--", "-{}-", "   ", `\qquad{}`,
		"ℓ", `$\ell$`, "∇", `$\nabla$`, "µ", `$\mu$`, "³", "$^3$",
		"·", `$\cdot$`, "×", `$\times$`, "−", "$-$", "≤", `$\le$`, "≥", `$\ge$`, "≠", `$\ne$`, "≈", `$\approx$`, "±", `$\pm$`,
		"∞", `$\infty$`, "√", `$\surd$`, "²", "$^2$", "½", `$\frac12$`, "‖", `$\|$`, "ŵ", `$\hat w$`,
		"●", `$\bullet$`, "▲", `$\blacktriangle$`, "←", `$\leftarrow$`, "→", `$\rightarrow$`, "…", `\ldots{}`, "✓", `$\checkmark$`, "✗", `$\times$`, "█", `\rule{0.5em}{1.4ex}`,
	)...)
	texSubscript = regexp.MustCompile(`(\b[EKvxy]|\$)\\_([ij]{1,2}|\d+)\b`)
	texIndex     = regexp.MustCompile(`(\bx|\$\\(?:alpha|beta|theta)\$)(\d+(?:[-,]\d+)*)\b|\b(b)([12])\b`)
	texMinus     = regexp.MustCompile(`(^|[ (,])-([ \d($])`)
)

func tex(line canvas.Line) string {
	text := texSubscript.ReplaceAllString(texMarks.Replace(line.String()), `$1\textsubscript{$2}`)
	text = texIndex.ReplaceAllString(text, `$1$3\textsubscript{$2$4}`)
	return texMinus.ReplaceAllString(text, `$1\ensuremath{-}$2`)
}

func (l *latex) heading(level int, text string) {
	l.next()
	l.row(`\` + strings.Repeat("sub", level-1) + `section*{` + tex(canvas.Text(text)) + `}`)
}

func (l *latex) paragraph(lines []canvas.Line) {
	l.next()
	rows := make([]string, len(lines))
	for k, line := range lines {
		rows[k] = `\mbox{}` + tex(line)
	}
	l.row(strings.Join(rows, "\\\\\n"))
}

func (l *latex) list(items []canvas.Line) {
	l.row(`\begin{list}{}{\setlength{\topsep}{-0.4em}\setlength{\itemsep}{0pt}\setlength{\parsep}{0pt}}`)
	for _, item := range items {
		l.row(`\item ` + tex(item))
	}
	l.row(`\end{list}`)
}

func (l *latex) cells(row []canvas.Line) {
	cells := make([]string, len(row))
	for k, cell := range row {
		cells[k] = tex(cell)
	}
	// The braces keep a rule above from taking a leading bracket as its own argument.
	l.row("{}" + strings.Join(cells, " & ") + ` \\`)
}

func (l *latex) end() { l.row("\n\\end{document}") }

// greek pairs each letter with its spelling, since pdfLaTeX reads none of them, and a column may be named with any.
func greek() (pairs []string) {
	const small = `\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega`
	const capital = `A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P S \Sigma T \Upsilon \Phi X \Psi \Omega`
	for first, names := range map[rune]string{0x3B1: small, 0x391: capital} {
		for k, name := range strings.Fields(names) {
			pairs = append(pairs, string(first+rune(k)), "$"+name+"$")
		}
	}
	return pairs
}
