word.hair:
  en: "hair"
  zh: "头发"
word.clothes:
  en: "clothes"
  zh: "衣服"
word.bald:
  en: "bald"
  zh: "光头"
word.short:
  en: "short"
  zh: "短发"
word.long:
  en: "long"
  zh: "长发"
word.trousers:
  en: "trousers"
  zh: "长裤"
word.skirt:
  en: "skirt"
  zh: "裙子"
word.woman:
  en: "woman"
  zh: "女"
word.man:
  en: "man"
  zh: "男"
word.sepal length:
  en: "sepal length"
  zh: "花萼长度"
word.sepal width:
  en: "sepal width"
  zh: "花萼宽度"
word.petal length:
  en: "petal length"
  zh: "花瓣长度"
word.petal width:
  en: "petal width"
  zh: "花瓣宽度"
word.setosa:
  en: "setosa"
  zh: "山鸢尾"
word.versicolor:
  en: "versicolor"
  zh: "变色鸢尾"
word.virginica:
  en: "virginica"
  zh: "维吉尼亚鸢尾"
word.passersby:
  en: "passersby"
  zh: "路人"
word.lihang:
  en: "lihang"
  zh: "李航例题"
word.lihang-5:
  en: "lihang-5"
  zh: "李航习题"
word.and:
  en: "and"
  zh: "与门"
word.or:
  en: "or"
  zh: "或门"
word.xor:
  en: "xor"
  zh: "异或"
word.outlier:
  en: "outlier"
  zh: "离群点"
word.street:
  en: "street"
  zh: "间隔带"
word.iris:
  en: "iris"
  zh: "鸢尾花"
word.blobs:
  en: "blobs"
  zh: "两团点"
word.moons:
  en: "moons"
  zh: "双月"
word.circles:
  en: "circles"
  zh: "同心圆"
word.blank:
  en: "blank"
  zh: "空白页"
word.sweep:
  en: "sweep"
  zh: "依次扫描"
word.restart:
  en: "restart"
  zh: "每次从头"
word.random:
  en: "random"
  zh: "随机抽取"
word.shuffle:
  en: "shuffle"
  zh: "先打乱"
word.hinge:
  en: "hinge"
  zh: "合页损失"
word.logistic:
  en: "logistic"
  zh: "对率损失"
word.squared:
  en: "squared"
  zh: "平方损失"
word.perceptron:
  en: "perceptron"
  zh: "感知机"
word.reshuffle:
  en: "reshuffle"
  zh: "每轮打乱"
word.visits:
  en: "visits"
  zh: "逐点访问"
word.updates:
  en: "updates"
  zh: "更新"
word.hill:
  en: "hill"
  zh: "山坡"
word.dual:
  en: "dual"
  zh: "对偶形式"
word.pocket:
  en: "pocket"
  zh: "口袋算法"
word.margin:
  en: "margin"
  zh: "y·f ≤ 0"
word.linear:
  en: "linear"
  zh: "线性"
word.rbf:
  en: "rbf"
  zh: "高斯核"
word.poly:
  en: "poly"
  zh: "多项式核"
word.sum:
  en: "sum"
  zh: "求和"
word.mean:
  en: "mean"
  zh: "取平均"
word.mistakes:
  en: "mistakes"
  zh: "误分类点"
word.rows:
  en: "rows"
  zh: "样本行"
word.none:
  en: "none"
  zh: "无"
word.sqrt:
  en: "sqrt"
  zh: "按 √t"
word.heuristic:
  en: "heuristic"
  zh: "启发式"
word.auto:
  en: "auto"
  zh: "自动"
word.point:
  en: "point"
  zh: "小数点"
word.comma:
  en: "comma"
  zh: "逗号"
word.best-gain:
  en: "best-gain"
  zh: "最大增益"
word.max-violation:
  en: "max-violation"
  zh: "最大违反"
word.zero-positive:
  en: "zero-positive"
  zh: "零判为正"
word.zero-negative:
  en: "zero-negative"
  zh: "零判为负"
word.watermelon:
  en: "watermelon"
  zh: "西瓜"
word.density:
  en: "density"
  zh: "密度"
word.sugar:
  en: "sugar"
  zh: "含糖率"
word.good:
  en: "good"
  zh: "好瓜"
word.bad:
  en: "bad"
  zh: "坏瓜"
