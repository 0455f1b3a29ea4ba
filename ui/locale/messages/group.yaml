group.own:
  en: "Flags"
  zh: "选项"
group.run:
  en: "Run"
  zh: "运行"
group.perceptron:
  en: "Perceptron and gradient descent"
  zh: "感知机与梯度下降"
group.svm:
  en: "SVM"
  zh: "支持向量机"
group.data:
  en: "Data"
  zh: "数据"
group.display:
  en: "Display"
  zh: "显示"
group.descent:
  en: "Gradient descent"
  zh: "梯度下降"
