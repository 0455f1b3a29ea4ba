// Package locale holds every sentence of the product, in English and Chinese.
package locale

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"strings"
	"sync"
	"syscall"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/textutil"

	systemlocale "github.com/jeandeaual/go-locale"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"
)

// A Language is a value of --lang.
type Language string

// The languages, each of which has every message.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// OfUser returns the language that the environment asks for, or else the system.
func OfUser(getenv func(string) string) Language {
	current := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	wishes := append(strings.Split(getenv("LANGUAGE"), ":"), current)
	switch current {
	case "C", "POSIX":
		return English // gettext ignores LANGUAGE then
	case "":
		system, _ := systemlocale.GetLocales() // Windows sets no variable
		wishes = append(wishes, system...)
	}
	for _, wish := range wishes {
		if language := Named(wish); language != "" {
			return language
		}
	}
	return English
}

// Named returns the language of a name such as zh, zh_CN.UTF-8 or en-GB, or else "".
func Named(name string) Language {
	name = strings.ToLower(name)
	if language := Language(name[:strings.IndexAny(name+".", "_-.@")]); language == English || language == Chinese {
		return language
	}
	return ""
}

// Other returns the language that key L switches to.
func (l Language) Other() Language {
	if l == Chinese {
		return English
	}
	return Chinese
}

//go:embed messages
var files embed.FS

// A message has both languages side by side, so that neither is changed alone.
type message struct {
	En  string `yaml:"en"`
	One string `yaml:"one"` // the English when Count is 1
	Zh  string `yaml:"zh"`
}

// An area is the messages of one file, whose ids start with its name.
type area struct {
	messages   map[string]message
	localizers map[Language]*i18n.Localizer
}

// areas are read when first needed, since a command's start-up time counts.
var areas = func() map[string]func() area {
	readers := map[string]func() area{}
	entries, _ := files.ReadDir("messages")
	for _, entry := range entries {
		readers[strings.TrimSuffix(entry.Name(), ".yaml")] = sync.OnceValue(func() area { return readArea(entry.Name()) })
	}
	return readers
}()

func readArea(file string) area {
	var a area
	content, _ := files.ReadFile("messages/" + file)
	if err := yaml.Unmarshal(content, &a.messages); err != nil {
		panic(err)
	}
	bundle := i18n.NewBundle(language.English)
	for id, m := range a.messages {
		if m.One == "" {
			m.One = m.En
		}
		bundle.MustAddMessages(language.English, &i18n.Message{ID: id, One: m.One, Other: m.En})
		bundle.MustAddMessages(language.Chinese, &i18n.Message{ID: id, Other: m.Zh})
	}
	a.localizers = map[Language]*i18n.Localizer{English: i18n.NewLocalizer(bundle, "en"), Chinese: i18n.NewLocalizer(bundle, "zh")}
	return a
}

func find(id string) (a area, found bool) {
	name, _, _ := strings.Cut(id, ".")
	if read := areas[name]; read != nil {
		a = read()
		_, found = a.messages[id]
	}
	return a, found
}

// T returns a message with its blanks filled. Facts alternate between a name and its value.
func (l Language) T(id string, facts ...string) string {
	a, found := find(id)
	if !found {
		panic("no message " + id) // a test holds every id to the catalogue
	}
	blanks := make(map[string]string, len(facts)/2)
	for k := 0; k+1 < len(facts); k += 2 {
		blanks[facts[k]] = facts[k+1]
	}
	request := i18n.LocalizeConfig{MessageID: id, TemplateData: blanks}
	if blanks["Count"] == "1" {
		request.PluralCount = 1
	}
	return a.localizers[l].MustLocalize(&request)
}

// Word translates a name from the built-in data, and leaves any other as it is.
func (l Language) Word(name string) string {
	if l == English {
		return name
	}
	if _, found := find("word." + name); found {
		return l.T("word." + name)
	}
	return name
}

// Error words an error, with all of its causes and then its remedies.
func (l Language) Error(err error) string {
	text := l.Cause(err)
	for k, remedy := range learn.Remedies(err) {
		joined := "remedy.first"
		if k > 0 {
			joined = "remedy.next"
		}
		text += l.T(joined, "Flag", data.Flag(remedy), "Why", l.T(remedy.Why))
	}
	return text
}

// Cause is Error without the remedies.
func (l Language) Cause(err error) string {
	if ours, found := errors.AsType[*learn.Error](err); found {
		var facts []string
		for _, fact := range ours.Facts {
			facts = append(facts, textutil.StripControlCharacters(fact)) // they are often what the user typed
		}
		if ours.Cause != nil {
			facts = append([]string{"Cause", l.Cause(ours.Cause)}, facts...)
		}
		return l.T(ours.Kind, facts...)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return l.T("system.missing")
	case errors.Is(err, fs.ErrPermission):
		return l.T("system.forbidden")
	case errors.Is(err, syscall.ENOSPC):
		return l.T("system.full")
	}
	return textutil.StripControlCharacters(err.Error())
}
