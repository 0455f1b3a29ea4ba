model.step:
  en: "step {{.Step}}"
  zh: "第 {{.Step}} 步"
model.no-line:
  en: "no line, since w is zero"
  zh: "w 为零，没有分离超平面"
model.misclassified:
  en: "misclassified: "
  zh: "误分类点："
model.none:
  en: "none"
  zh: "无"
model.so-many:
  en: "{{.Count}} of {{.Total}}"
  zh: "{{.Count}}/{{.Total}} 个"
model.original:
  en: "in the file's units: "
  zh: "按原始单位："
model.loss:
  en: "loss {{.Loss}}"
  zh: "损失 {{.Loss}}"
model.width:
  en: "width {{.Width}}"
  zh: "间隔宽度 {{.Width}}"
model.your-picks:
  en: "your picks"
  zh: "手动选点"
model.with-bias:
  en: "with bias"
  zh: "有偏置"
model.stdin:
  en: "standard input"
  zh: "标准输入"
model.size:
  en: "{{.Points}} points, {{.Count}} features: {{.Positives}} of class {{.Positive}}, {{.Negatives}} of class {{.Negative}}"
  one: "{{.Points}} points, {{.Count}} feature: {{.Positives}} of class {{.Positive}}, {{.Negatives}} of class {{.Negative}}"
  zh: "{{.Points}} 个点，{{.Count}} 个特征：{{.Positive}} 类 {{.Positives}} 个，{{.Negative}} 类 {{.Negatives}} 个"
model.on-the-line:
  en: "on the line! sign(0) = {{.Sign}} by convention"
  zh: "恰在线上！约定 sign(0) = {{.Sign}}"
model.pocket:
  en: "{{.Name}}: {{.W}}; {{.B}}, {{.Count}} wrong"
  zh: "{{.Name}}：{{.W}}；{{.B}}，错 {{.Count}} 个"
model.standardised:
  en: "standardised"
  zh: "已标准化"
model.standardised-to:
  en: "{{.Point}}, which standardises to {{.Scaled}}"
  zh: "{{.Point}}，标准化后为 {{.Scaled}}"
