legend.mistake:
  en: "mistake"
  zh: "误分类"
legend.picked:
  en: "picked"
  zh: "选中"
legend.legal:
  en: "can be picked"
  zh: "可选"
legend.before:
  en: "line before"
  zh: "上一条线"
legend.pocket:
  en: "pocket"
  zh: "口袋"
legend.common:
  en: "in both hulls"
  zh: "公共点"
legend.free:
  en: "free SV"
  zh: "边界上的支持向量"
legend.bound:
  en: "α = C"
  zh: "α = C"
legend.slack:
  en: "slack ξ"
  zh: "松弛 ξ"
legend.test:
  en: "new data"
  zh: "新数据"
legend.disputed:
  en: "they disagree"
  zh: "意见不一"
legend.average:
  en: "average"
  zh: "平均"
legend.margin:
  en: "margin boundary"
  zh: "间隔边界"
legend.density:
  en: "more points"
  zh: "点更密"
