package classroom

import (
	"fmt"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
)

func TestReadRoster(t *testing.T) {
	for text, expected := range map[string]string{
		"Ann Lee\nBo\n":                                "[Ann Lee Bo]",
		"name\nAnn Lee\nBo van Dam\n":                  "[Ann Lee Bo van Dam]",
		"1 2027001 张三\n2 2027002 李四\n":                 "[张三 2027001 李四 2027002]",
		"班级,学号,姓名\n3,007,张三\n3,008,张三\n":               "[张三 007 张三 008]",
		"First name,Last name,Email\nAnn,Lee,a@b.test": "[Ann Lee a@b.test]",
		"Name,ID\nLee, Ann,7\nBo,8\n":                  "[Lee Ann 7 Bo 8]",
		"id,name\n-,-\n7,Bo\nTotal,1\n":                "[Bo 7]",
		"name\nBo\nBo\n":                               "exercise.roster-twice",
		"name,id\n":                                    "exercise.roster-size",
	} {
		students, _, err := ReadRoster("-", strings.NewReader(text), data.Options{})
		if fmt.Sprint(students) != expected && !learn.HasKind(err, expected) {
			t.Errorf("%q gives %v, %v; expected %s", text, students, err, expected)
		}
	}
}

func TestMatchExercise(t *testing.T) {
	var rules exercise.Rules
	for k, name := range []string{"Li", "Ann Lee", "张三", "张三丰"} {
		rules.Exercises = append(rules.Exercises, exercise.Entry{Number: k + 1, Student: exercise.Student{Name: name, ID: fmt.Sprint(2027001 + k)}})
	}
	for _, testCase := range []struct{ file, title, expected string }{
		{"exercise-003.csv", "", "3"},
		{"hw1 Exercise_2 (1).xlsx", "", "2"},
		{"练习３-张三.md", "", "3"},
		{"张三丰_004.csv", "", "4"},
		{"2027002-2.csv", "", "2"},
		{"lihang-002.csv", "", "2"},
		{"final 2.md", "", "exercise.no-number"},
		{"IMG_0003.md", "", "exercise.no-number"},
		{"习题2.1.md", "", "exercise.no-number"},
		{"Lee_Ann_ex1.md", "", "exercise.other-student"},
		{"2027004_张三_练习3.md", "", "platform.two-students"},
		{"mine.md", "# Exercise 4: sgd by hand", "4"},
		{"hw3.csv", "", "exercise.no-number"},
		{"week 3.csv", "", "exercise.no-number"},
		{"第3次作业.csv", "", "exercise.no-number"},
		{"table (2).csv", "", "exercise.no-number"},
		{"1-2.csv", "", "exercise.no-number"},
		{"alex2.csv", "", "exercise.no-number"},
		{"exercise-001.md", "# 练习 2：手算 sgd", "exercise.two-numbers"},
		{"exercise-009.csv", "", "exercise.no-such-number"},
		{"ann_lee/exercise-001.csv", "", "exercise.other-student"},
		{"张三丰-ex3.csv", "", "exercise.other-student"},
		{"2027001-ex2.csv", "", "exercise.other-student"},
	} {
		if entry, err := newStudentIndex(rules, nil).matchExercise(testCase.file, [][]string{{testCase.title}}, nil); fmt.Sprint(entry.Number) != testCase.expected && !learn.HasKind(err, testCase.expected) {
			t.Errorf("%+v gives %d, %v", testCase, entry.Number, err)
		}
	}
}
