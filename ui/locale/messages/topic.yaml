topic.history:
  en: "History"
  zh: "历史"
topic.points:
  en: "Points"
  zh: "各点"
topic.code:
  en: "Code"
  zh: "伪代码"
topic.curve:
  en: "Curves"
  zh: "曲线"
topic.bound:
  en: "Bound"
  zh: "上界"
topic.hulls:
  en: "Hulls"
  zh: "凸包"
topic.gram:
  en: "Gram"
  zh: "Gram 矩阵"
topic.pocket:
  en: "Pocket"
  zh: "口袋"
topic.weights:
  en: "Weights"
  zh: "权重"
topic.pair:
  en: "Pair"
  zh: "变量对"
topic.kkt:
  en: "KKT"
  zh: "KKT"
topic.loss:
  en: "Loss"
  zh: "损失"
