package tableparse

import (
	"regexp"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
)

// WholeField is the index of a Slot that holds every element of its field.
const WholeField = -1

// A Slot is the destination of a column's numbers: a whole field, or one element of it.
type Slot struct {
	Field quantity.Field
	index int
}

// A Column is a parsed heading. Its time is 0 for w_k, less for w_old and more for w_{k+1}.
type Column struct {
	Heading      string
	name         string // the heading without spaces, markup and time
	Slots        []Slot // several for a heading such as "L, H"; none if it is not graded
	time         int
	isBeforeStep bool // the table has the same values again, from after the step
}

var (
	symbols = strings.NewReplacer("theta", "w", "θ", "w", "beta", "α", "alpha", "α", "β", "α", "eta", "η", "ω", "w", "ŵ", "w", "\u0302", "", "\u0303", "",
		" ", "", "^", "", "*", "", "·", "", "'", "", "′", "", "[", "(", "]", ")", "‖", "|", "||", "|", "∥", "|")
	laterPattern   = regexp.MustCompile(`\(?(new|next|updated|final|optimal|after(update|step)?|更新后的?|新的?|最[终优]的?|\(?[ktn]\+1\)?)\)?`)
	earlierPattern = regexp.MustCompile(`\(?(old|current|previous|prev|before(update|step)?|更新前的?|当前的?|旧的?|原来?的?|\(?[ktn]-1\)?)\)?`)
	indexed        = regexp.MustCompile(`^(w\d*|b|α\d*)\(?[ktn]\)?$|\([kt]\)`)
	numbered       = regexp.MustCompile(`^(w|α|a|e|x)\(?(\d{1,6})\)?$`)
)

// spellings are tried in order, on a heading's name.
var spellings = []struct {
	field   quantity.Field
	pattern func() *regexp.Regexp
}{
	{quantity.StepNumber, learn.LazyRegexp(`^(steps?|iter(ations?)?|updates?|visit|trial|round|row|no\.?|#|k|t|n|第?.?步[数骤]?|迭代(次数|步数?|轮次)?|更新次数|次数|轮[次数]|序号)[kt]?$`)},
	{quantity.Epoch, learn.LazyRegexp(`^(epochs?|pass|sweep|第?.?[轮遍])$`)},
	{quantity.Unclipped, learn.LazyRegexp(`unc(lip|$|[^a-z])|未经?[剪裁截]|(剪辑|裁剪)前`)},
	{quantity.AlphaJ, learn.LazyRegexp(`^(α|a)j$|clipped|(剪辑|裁剪)后`)},
	{quantity.AlphaI, learn.LazyRegexp(`^(α|a)i$`)},
	{quantity.Mistakes, learn.LazyRegexp(`^(misclassified(points?|samples?)?|mistakes?|wrong(points?)?|(误|错误?)分类?的?(点|样本)集?)(xi?|m)?$`)},
	{quantity.Picked, learn.LazyRegexp(`^((picks?|picked|chosen|selected|used)(points?|pair)?|(data)?points?(used|picked)?|(sample|example|instance|input|pattern)s?|batch|pair|xi?|m|i,j|(选[中取择]?|所选|使用)的?(误分类)?(点|样本)对?|点对?|样[本例]点?|实例|路人|输入|变量对)$`)},
	{quantity.PairI, learn.LazyRegexp(`^i$`)},
	{quantity.PairJ, learn.LazyRegexp(`^j$`)},
	{quantity.W, learn.LazyRegexp(`^((weights?|weightvector|权[重值](向量)?|法向量)w?|(hat|tilde)?w(hat)?)$`)},
	{quantity.B, learn.LazyRegexp(`^((bias(weight)?|intercept|offset|偏置项?|截距)b?|b)$`)},
	{quantity.Alpha, learn.LazyRegexp(`^((multipliers|(拉格朗日)?乘子)α?|αs?)$`)},
	{quantity.Ei, learn.LazyRegexp(`^ei$`)},
	{quantity.Ej, learn.LazyRegexp(`^ej$`)},
	{quantity.Low, learn.LazyRegexp(`^(l|low(er)?|下界l?)$`)},
	{quantity.High, learn.LazyRegexp(`^(h|high|upper|上界h?)$`)},
	{quantity.Eta, learn.LazyRegexp(`^(curvature|曲率)?η$`)},
	{quantity.B1, learn.LazyRegexp(`^b[1i]$`)},
	{quantity.B2, learn.LazyRegexp(`^b[2j]$`)},
	{quantity.Equation, learn.LazyRegexp(`^(wt?\.?xi?\+(b|w0)(=0)?|f\(xi?\)|equation|line|(hyper)?plane|(decision)?boundary|model|(分离)?超平面(方程)?|(直线)?方程|直线|模型)$`)},
	{quantity.Score, learn.LazyRegexp(`^(score|f|z|net|yin|activation|weightedsum|wt?\.?xi?|得分|净输入|加权和)$`)},
	{quantity.SignedScore, learn.LazyRegexp(`^(yi?(f(\(xi?\))?|\(wt?\.?xi?(\+(b|w0))?\))|functionalmargin|函数间隔)$`)},
	{quantity.Prediction, learn.LazyRegexp(`^(pred(iction|icted)?|output|o|ŷ|yhat|haty|ypred|(sign|sgn)(\(.*\))?|预测[值类]?别?|输出)$`)},
	{quantity.Label, learn.LazyRegexp(`^(yi?|d|target|desired|label|class|true(label|class)?|actual|(真实)?(标签|类别)|目标值?)$`)},
	{quantity.IsCorrect, learn.LazyRegexp(`^((right|correct(lyclassified)?|ok)\??|(是否)?(分类)?正确吗?\??|对错)$`)},
	{quantity.Verdict, learn.LazyRegexp(`^((mistake|error|wrong|misclassified|updated?)\?|是否(更新|误分类?|分错)|误分类\??|更新)$`)},
	{quantity.Support, learn.LazyRegexp(`^(supportvectors?|svs?|支持向量)$`)},
	{quantity.HalfWidth, learn.LazyRegexp(`1/\|+w\||^(half-?(width|margin)|geometricmargin|几何间隔|半间隔)`)},
	{quantity.Width, learn.LazyRegexp(`2/\|+w\||^((margin|street)?width|(whole|full|total)margin|间隔(带的?)?宽度|宽度)`)},
	{quantity.Margin, learn.LazyRegexp(`^(margin|间隔)$`)},
	{quantity.Pocket, learn.LazyRegexp(`^(pocket|口袋)$`)},
}

// parseHeading parses one heading by itself.
func (parser *Parser) parseHeading(heading string) Column {
	const maxLength = 200
	c := Column{Heading: heading}
	if len(heading) > maxLength || startsWithDigit(heading, "(-") && !strings.Contains(heading, "w") {
		return c
	}
	c.name = symbols.Replace(expression.Normalize(heading))
	if s, found := parser.findSlot(c.name); found {
		c.Slots = []Slot{s}
		return c
	}
	if laterPattern.MatchString(c.name) {
		c.time = 1
	} else if earlierPattern.MatchString(c.name) {
		c.time = -1
	}
	c.name = earlierPattern.ReplaceAllString(laterPattern.ReplaceAllString(c.name, ""), "")
	for part := range strings.SplitSeq(strings.Trim(c.name, "()"), ",") {
		s, found := parser.findSlot(indexed.ReplaceAllString(part, "$1"))
		if !found {
			c.Slots = nil
			break
		}
		c.Slots = append(c.Slots, s)
		if s.Field == quantity.Picked {
			c.Slots = []Slot{s}
			break
		}
	}
	outside, _, _ := strings.Cut(strings.Replace(c.name, "=", "(", 1), "(")
	for _, name := range []string{indexed.ReplaceAllString(c.name, "$1"), outside} {
		if s, found := parser.findSlot(name); c.Slots == nil && found {
			c.Slots = []Slot{s}
		}
	}
	return c
}

func (parser *Parser) findSlot(name string) (s Slot, found bool) {
	if name == "" {
		return s, false
	}
	k := parser.findFeatureIndex(name)
	for _, spelling := range spellings {
		// A feature called "score" or "z" is still the feature.
		if (k < 0 || !spelling.field.IsOptional()) && spelling.pattern().MatchString(name) {
			return Slot{spelling.field, WholeField}, true
		}
	}
	if k >= 0 {
		return Slot{quantity.Feature, k}, true
	}
	if parts := numbered.FindStringSubmatch(name); parts != nil {
		number, _ := strconv.Atoi(parts[2])
		if parts[1] == "x" {
			return Slot{quantity.Coordinate, number - 1}, number >= 1 && number <= parser.Set.Dim()
		}
		return Slot{map[string]quantity.Field{"w": quantity.W, "α": quantity.Alpha, "a": quantity.Alpha, "e": quantity.Ei}[parts[1]], number}, true
	}
	if k := parser.findFeatureIndex(strings.TrimSuffix(strings.TrimSuffix(name, "weight"), "权重")); k >= 0 {
		return Slot{quantity.W, k + 1}, true
	}
	if rest, isWeight := strings.CutPrefix(name, "w"); isWeight {
		if k := parser.findFeatureIndex(strings.Trim(rest, "()")); k >= 0 {
			return Slot{quantity.W, k + 1}, true
		}
	}
	return s, false
}

func (parser *Parser) findFeatureIndex(name string) int {
	if k, found := parser.features[name]; found {
		return k
	}
	return -1
}

// indexFeatureNames maps each spelling of a feature to its index.
func indexFeatureNames(lists ...[]string) map[string]int {
	names := map[string]int{}
	for _, list := range lists {
		for k, name := range list {
			names[symbols.Replace(expression.Normalize(name))] = k
		}
	}
	return names
}

func startsWithDigit(text, leaders string) bool {
	text = strings.TrimLeft(text, leaders)
	return text != "" && text[0] >= '0' && text[0] <= '9'
}
