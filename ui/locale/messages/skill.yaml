skill.mistakes:
  en: "Finding mistakes"
  zh: "找误分类点"
skill.sgd:
  en: "An SGD update"
  zh: "SGD 更新"
skill.bgd:
  en: "A batch update"
  zh: "批量更新"
skill.mbgd:
  en: "A mini-batch update"
  zh: "小批量更新"
skill.dual:
  en: "A dual update"
  zh: "对偶形式的更新"
skill.hinge:
  en: "A gradient step, hinge loss"
  zh: "梯度下降：合页损失"
skill.logistic:
  en: "A gradient step, logistic loss"
  zh: "梯度下降：对数几率损失"
skill.squared:
  en: "A gradient step, squared loss"
  zh: "梯度下降：平方损失"
skill.margins:
  en: "Margins and slack"
  zh: "间隔与松弛变量"
skill.kkt:
  en: "Spotting KKT violators"
  zh: "找违反 KKT 条件的点"
skill.pair:
  en: "A whole SMO pair"
  zh: "完整的 SMO 变量对"
skill.read-off:
  en: "Reading off w and b"
  zh: "由 α 求 w 和 b"
skill.solve:
  en: "Solving an SVM from its picture"
  zh: "看图求解 SVM"
