landscape.now:
  en: "now"
  zh: "当前"
landscape.start:
  en: "start"
  zh: "起点"
landscape.best:
  en: "best"
  zh: "最优"
landscape.downhill:
  en: "downhill"
  zh: "下坡方向"
landscape.step:
  en: "this step"
  zh: "本步方向"
landscape.line-of:
  en: "y·f = 0 at {{.Point}}"
  zh: "{{.Point}} 的 y·f = 0"
landscape.separates:
  en: "no mistakes"
  zh: "无误分类"
landscape.off:
  en: "the weights are off the plot"
  zh: "权重已在图外"
landscape.slice-at:
  en: "(a slice at b = {{.B}})"
  zh: "（b = {{.B}} 处的切片）"
landscape.slice-best:
  en: "(a slice where the runs aim)"
  zh: "（过目标点的切片）"
landscape.slice-here:
  en: "(a slice through this point)"
  zh: "（过当前点的切片）"
landscape.fixed:
  en: "is fixed, so only one row of this plot is in reach"
  zh: "固定不变，只能在一条水平线上移动"
landscape.slice-both:
  en: "(through ◆ and ★)"
  zh: "（过 ◆ 和 ★ 的切片）"
