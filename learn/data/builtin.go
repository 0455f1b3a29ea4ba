package data

import (
	"cmp"
	"embed"
	"os"
	"slices"
	"strings"
)

// Builtins names the sets that need no file.
var Builtins = []string{"passersby", "lihang", "lihang-5", "and", "or", "xor", "outlier", "street", "hill", "iris", "watermelon", "blobs", "moons", "circles"}

//go:embed sets/*.csv
var builtinFiles embed.FS

// chineseNames are Builtins as a Chinese screen shows them.
var chineseNames = []string{"路人", "李航例题", "李航习题", "与门", "或门", "异或", "离群点", "间隔带", "山坡", "鸢尾花", "西瓜", "两团点", "双月", "同心圆"}

// BuiltinName returns the one of Builtins that a source names in either language, or else "".
// A file that happens to have a Chinese name is still the file.
func BuiltinName(source string) string {
	if slices.Contains(Builtins, source) {
		return source
	}
	if at := slices.Index(chineseNames, source); at != noIndex {
		if info, err := os.Stat(source); err != nil || info.IsDir() {
			return Builtins[at]
		}
	}
	return ""
}

// IsBuiltin reports whether a source needs no file.
func IsBuiltin(source string) bool { return BuiltinName(source) != "" }

// readBuiltinCSV returns a built-in set as CSV, so that every flag applies to it as to a file.
func readBuiltinCSV(name string, o Options) (string, error) {
	if IsGenerator(name) {
		return generators[name].text(o)
	}
	content, err := builtinFiles.ReadFile("sets/" + name + ".csv")
	return string(content), err
}

// withDefaults fills in the flags that a built-in set is read with, where the user gave none.
func withDefaults(name string, o Options) Options {
	o.Label, o.Features, o.Positive, o.Classes, o.Encode = translateToEnglish(o.Label), translateToEnglish(o.Features), translateToEnglish(o.Positive), translateToEnglish(o.Classes), translateToEnglish(o.Encode)
	o.Ignore = translateToEnglish(o.Ignore)
	switch name {
	case "passersby":
		o.presetCodes = "hair=bald:0,short:0.5,long:1;clothes=trousers:0,skirt:1"
	case "iris":
		if o.Ignore == "" {
			o.Features = cmp.Or(o.Features, "sepal length,sepal width")
		}
		if o.Classes == "" && o.Positive == "" && o.Label == "" {
			o.Classes = "setosa,versicolor"
		}
	}
	return o
}

// translateToEnglish replaces the Chinese display names of the built-in sets' columns and values with the English originals.
var translateToEnglish = strings.NewReplacer(
	"头发", "hair", "光头", "bald", "短发", "short", "长发", "long",
	"衣服", "clothes", "长裤", "trousers", "裙子", "skirt", "女", "woman", "男", "man",
	"花萼长度", "sepal length", "花萼宽度", "sepal width", "花瓣长度", "petal length", "花瓣宽度", "petal width",
	"密度", "density", "含糖率", "sugar", "好瓜", "good", "坏瓜", "bad",
	"山鸢尾", "setosa", "变色鸢尾", "versicolor", "维吉尼亚鸢尾", "virginica",
).Replace
