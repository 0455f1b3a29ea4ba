package learn_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/learntest"

	"pgregory.net/rapid"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]string{
		".5": "1/2", "5.": "5", "+2": "2", "-0": "0", "0e999": "0", "1E-3": "1/1000", " 7 ": "7",
		"010/3": "10/3", "1.5 / -2": "-3/4", "－１．５": "-3/2", "−2": "-2", "0。5": "1/2", "1／3": "1/3",
		"0.1000000000000000055": "200000000000000011/2000000000000000000",
		"18446744073709551616":  "18446744073709551616",
		"1e100":                 "1" + strings.Repeat("0", 100),
		strings.Repeat("9", 50): strings.Repeat("9", 50),
	} {
		if n, err := learn.ParseNumber(text); err != nil || n.Rat().RatString() != want {
			t.Errorf("%q is %v (%v), want %s", text, n.Rat(), err, want)
		}
	}
}

func TestParseNumberRefuses(t *testing.T) {
	for want, texts := range map[error][]string{
		learn.ErrNotANumber:  {"", ".", "-", "e5", "1e", "1e+", "1.2.3", "--1", "1/0", "1/", "/2", "1/2/3", "NaN", "inf", "0x10", "1_000", "1,5", "1 2"},
		learn.ErrNumberRange: {"1e101", "1e-101", "1e999999", strings.Repeat("9", 51), "1e100/1e-100", "1e-100/30"},
	} {
		for _, text := range texts {
			if n, err := learn.ParseNumber(text); !errors.Is(err, want) {
				t.Errorf("%q is %v (%v), want %v", text, n, err, want)
			}
		}
	}
}

func TestParseVector(t *testing.T) {
	for _, text := range []string{"0.5,-3", "(1/2, -3)", "[.5; -3]", "（０．５，－３）", "0.5 -3"} {
		if v, err := learn.ParseVector(text); err != nil || fmt.Sprint(v) != "[0.5 -3]" {
			t.Errorf("%q is %v (%v)", text, v, err)
		}
	}
	for _, text := range []string{"", "()", "1,a"} {
		if v, err := learn.ParseVector(text); err == nil {
			t.Errorf("%q is %v", text, v)
		}
	}
}

func TestDecimalKeepsTheFloat(t *testing.T) {
	learntest.Check(t, func(t *rapid.T) {
		f := rapid.Float64().Draw(t, "f")
		if nearest, _ := learn.Decimal(f).Rat().Float64(); nearest != f || !learn.Decimal(f).Exact() {
			t.Fatalf("%v became %v", f, learn.Decimal(f))
		}
	})
	if got := learn.Decimal(0.1).Rat().RatString(); got != "1/10" {
		t.Errorf("0.1 is %s", got)
	}
}
