plot.off:
  en: "the line is off the plot"
  zh: "分离超平面在图外"
plot.no-line:
  en: "No line: w is zero, so every score is {{.B}}"
  zh: "没有分离超平面：w 为零，所有点的得分都是 {{.B}}"
plot.slice:
  en: "{{.Feature}} (a slice: the others at their means)"
  zh: "{{.Feature}}（切片：其余特征取均值）"
plot.side:
  en: "side view: along the hyperplane"
  zh: "侧视图：沿超平面方向"
plot.distance:
  en: "distance"
  zh: "到超平面的距离"
plot.not-a-view:
  en: "--view {{.Text}}: write side, weights, or two different features by name or by number from 1 to {{.Last}}, such as 1,2"
  zh: "--view {{.Text}}：请写 side、weights，或两个不同的特征（名称，或 1 到 {{.Last}} 的编号），如 1,2"
