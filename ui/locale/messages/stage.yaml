stage.find:
  en: "Find a mistake"
  zh: "找误分类点"
stage.find-batch:
  en: "Find mistakes"
  zh: "找误分类点"
stage.you-picked:
  en: "Picked by hand."
  zh: "手动选定。"
stage.drawn:
  en: "Drawn at random from {{.Count}} mistakes."
  one: "There is only {{.Count}} mistake to draw from."
  zh: "从 {{.Count}} 个误分类点中随机抽取。"
stage.passed:
  en: "{{.Points}} are right: y·f = {{.Margins}}"
  one: "{{.Points}} is right: y·f = {{.Margins}}"
  zh: "{{.Points}} 分类正确：y·f = {{.Margins}}"
stage.passed-many:
  en: "{{.Count}} points on the way are right."
  zh: "途中的 {{.Count}} 个点分类正确。"
stage.more-mistakes:
  en: "… and {{.Count}} more"
  zh: "……另有 {{.Count}} 个"
stage.through-gram:
  en: "f = {{.Score}}, with K from row {{.Row}}"
  zh: "f = {{.Score}}，K 取自第 {{.Row}} 行"
stage.correction:
  en: "Correction"
  zh: "计算修正量"
stage.counts:
  en: "{{.Alpha}} counts {{.Point}}'s corrections, each worth η = {{.Rate}}"
  zh: "{{.Alpha}} 记录 {{.Point}} 的修正，每次加 η = {{.Rate}}"
stage.move:
  en: "Move the line"
  zh: "更新参数"
stage.look:
  en: "Look again"
  zh: "再检查"
stage.none-left:
  en: "no mistakes left"
  zh: "已无误分类点"
stage.left:
  en: "{{.Count}} mistakes left"
  one: "{{.Count}} mistake left"
  zh: "还有 {{.Count}} 个误分类点"
stage.still-wrong:
  en: "{{.Point}} is still wrong, but less so: y·f = {{.Margin}}"
  zh: "{{.Point}} 仍被误分类，但已有改善：y·f = {{.Margin}}"
stage.fixed:
  en: "{{.Point}} is now right: y·f = {{.Margin}}"
  zh: "{{.Point}} 现在分对了：y·f = {{.Margin}}"
stage.broken:
  en: "{{.Points}} were right, and are now wrong."
  one: "{{.Points}} was right, and is now wrong."
  zh: "{{.Points}} 原来是对的，现在错了。"
stage.on-line:
  en: "{{.Points}} lie on the line: mistakes."
  one: "{{.Points}} lies on the line: a mistake."
  zh: "{{.Points}} 恰在线上，算误分类。"
stage.pocketed:
  en: "The best so far ({{.Count}} wrong): pocket it."
  zh: "迄今最好（错 {{.Count}} 个），放入口袋。"
stage.pair:
  en: "Pair"
  zh: "选变量对"
stage.your-pair:
  en: "Picked by hand: i = {{.I}}, j = {{.J}}."
  zh: "手动选定：i = {{.I}}，j = {{.J}}。"
stage.fell-back:
  en: "The rule's own pair cannot move. "
  zh: "规则选出的变量对无法移动。"
stage.subset:
  en: " With so many points, only a working set of them is searched."
  zh: "点很多，所以只在一个工作集中查找。"
stage.errors:
  en: "Errors"
  zh: "误差"
stage.bounds:
  en: "Bounds"
  zh: "上下界"
stage.curvature:
  en: "Curvature"
  zh: "曲率"
stage.unclipped:
  en: "Unclipped"
  zh: "未剪辑解"
stage.flat:
  en: "With η = 0 the dual is a straight slope, so go to its higher end, {{.End}}."
  zh: "η = 0 时对偶目标是一条直线，所以取较高的一端 {{.End}}。"
stage.clip:
  en: "Clip"
  zh: "剪辑"
stage.inside:
  en: "{{.Value}} is within [L, H], so "
  zh: "{{.Value}} 在 [L, H] 之内，所以 "
stage.below:
  en: "{{.Value}} is below L, so "
  zh: "{{.Value}} 小于 L，所以 "
stage.above:
  en: "{{.Value}} is above H, so "
  zh: "{{.Value}} 大于 H，所以 "
stage.clipped-to:
  en: "clipped to {{.End}}"
  zh: "剪辑到 {{.End}}"
stage.partner:
  en: "Partner"
  zh: "另一个乘子"
stage.bias:
  en: "Bias"
  zh: "偏置"
stage.free:
  en: "0 < {{.Alpha}} < C, so "
  zh: "0 < {{.Alpha}} < C，所以 "
stage.neither-free:
  en: "Both are at a bound, so "
  zh: "两者都在边界上，所以 "
stage.same-label:
  en: "(the labels are the same)"
  zh: "（两点同类）"
stage.other-label:
  en: "(the labels differ)"
  zh: "（两点异类）"
stage.best:
  en: "best {{.Alpha}}: {{.Value}}"
  zh: "未剪辑的 {{.Alpha}}：{{.Value}}"
stage.no-better:
  en: "{{.Point}} is no better off: y·f = {{.Margin}}"
  zh: "{{.Point}} 没有任何改善：y·f = {{.Margin}}"
stage.needs:
  en: "{{.Point}} has {{.Case}}, so KKT needs {{.Margin}}, that is, "
  zh: "{{.Point}} 的 {{.Case}}，KKT 条件要求 {{.Margin}}，即 "
stage.conflict:
  en: "No b suits both, so their α must move. "
  zh: "没有一个 b 能同时满足两者，所以要调整它们的 α。"
stage.visit:
  en: "Visit"
  zh: "访问"
stage.no-update:
  en: "No update"
  zh: "不更新"
stage.right-already:
  en: "{{.Point}} is right: y·f = {{.Margin}}"
  zh: "{{.Point}} 分类正确：y·f = {{.Margin}}"
stage.is-mistake:
  en: "a mistake: y·f = {{.Margin}}"
  zh: "误分类：y·f = {{.Margin}}"
