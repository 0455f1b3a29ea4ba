layer.line:
  en: "the line"
  zh: "分离超平面"
layer.sides:
  en: "the colours of its sides"
  zh: "两侧的底色"
layer.arrow:
  en: "the arrow w"
  zh: "法向量 w"
layer.before:
  en: "the line before this step"
  zh: "上一步的直线"
layer.mistakes:
  en: "the marks on mistakes"
  zh: "误分类标记"
layer.picks:
  en: "the marks on picked points"
  zh: "选中点的标记"
layer.names:
  en: "the points' names"
  zh: "点的名称"
layer.margins:
  en: "the margin boundaries"
  zh: "间隔边界"
layer.slack:
  en: "slack"
  zh: "松弛变量"
layer.support:
  en: "the marks on support vectors"
  zh: "支持向量的标记"
