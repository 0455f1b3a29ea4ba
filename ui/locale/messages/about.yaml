about.passersby:
  en: "ten people, told apart by hair and clothes"
  zh: "十个路人，按头发和衣服区分男女"
about.lihang:
  en: "three points, from Li Hang's worked examples"
  zh: "三个点，出自李航《统计学习方法》的例题"
about.lihang-5:
  en: "five points, from Li Hang's exercise 7.2"
  zh: "五个点，出自李航《统计学习方法》习题 7.2"
about.and:
  en: "the AND gate"
  zh: "逻辑与"
about.or:
  en: "the OR gate"
  zh: "逻辑或"
about.xor:
  en: "the XOR gate, which no line separates"
  zh: "异或，线性不可分"
about.outlier:
  en: "separable but for one point"
  zh: "除一个点外线性可分"
about.street:
  en: "a point in each slack region at C = 1"
  zh: "C = 1 时四个松弛区域各有点"
about.iris:
  en: "Anderson's irises: setosa against versicolor"
  zh: "安德森的鸢尾花数据：山鸢尾与变色鸢尾"
about.blobs:
  en: "two generated clouds"
  zh: "生成的两团点"
about.moons:
  en: "two generated crescents, for kernels"
  zh: "生成的两弯月牙，适合核函数"
about.circles:
  en: "a generated ring round a disc, for kernels"
  zh: "生成的同心圆，适合核函数"
about.sgd:
  en: "perceptron: one mistake a step"
  zh: "感知机：每步一个误分类点"
about.bgd:
  en: "perceptron: every mistake at once"
  zh: "感知机：每步全部误分类点"
about.mbgd:
  en: "perceptron: a few mistakes a step"
  zh: "感知机：每步几个误分类点"
about.dual:
  en: "perceptron in dual form, with the Gram matrix"
  zh: "感知机的对偶形式，使用 Gram 矩阵"
about.pocket:
  en: "perceptron that keeps its best weights"
  zh: "保留最好权重的口袋感知机"
about.smo:
  en: "support vector machine, one pair a step"
  zh: "支持向量机：每步优化一个变量对"
about.descent-sgd:
  en: "gradient descent ({{.Loss}}): one point a step"
  zh: "梯度下降（{{.Loss}}）：每步一个点"
about.descent-bgd:
  en: "gradient descent ({{.Loss}}): every point at once"
  zh: "梯度下降（{{.Loss}}）：每步全部点"
about.descent-mbgd:
  en: "gradient descent ({{.Loss}}): a few points a step"
  zh: "梯度下降（{{.Loss}}）：每步几个点"
about.hill:
  en: "one feature, so that the whole loss fits one picture"
  zh: "只有一个特征，一张图就能画出整个损失"
about.watermelon:
  en: "17 melons, good or bad, from Zhou Zhihua's set 3.0α"
  zh: "17 个西瓜，出自周志华《机器学习》西瓜数据集 3.0α"
