field.algorithm:
  en: "algorithm"
  zh: "算法"
field.seed:
  en: "seed"
  zh: "随机种子"
field.max-steps:
  en: "max steps"
  zh: "步数上限"
field.picks:
  en: "picks"
  zh: "手动选点"
field.rate:
  en: "rate"
  zh: "学习率"
field.batch:
  en: "batch"
  zh: "批大小"
field.batch-of:
  en: "batch of"
  zh: "分批方式"
field.order:
  en: "order"
  zh: "选点顺序"
field.mistake:
  en: "mistake"
  zh: "误分类判据"
field.combine:
  en: "combine"
  zh: "合并方式"
field.w0:
  en: "w0"
  zh: "初始 w"
field.b0:
  en: "b0"
  zh: "初始 b"
field.start:
  en: "start"
  zh: "起始点"
field.no-bias:
  en: "no bias"
  zh: "无偏置"
field.cost:
  en: "C"
  zh: "惩罚参数 C"
field.tol:
  en: "tolerance"
  zh: "容差"
field.pairs:
  en: "pairs"
  zh: "变量对规则"
field.kernel:
  en: "kernel"
  zh: "核函数"
field.gamma:
  en: "gamma"
  zh: "gamma"
field.degree:
  en: "degree"
  zh: "次数"
field.coef0:
  en: "coef0"
  zh: "coef0"
field.label:
  en: "label"
  zh: "标签列"
field.features:
  en: "features"
  zh: "特征列"
field.positive:
  en: "positive"
  zh: "正类"
field.classes:
  en: "classes"
  zh: "两个类别"
field.encode:
  en: "encode"
  zh: "词语编码"
field.standardize:
  en: "standardize"
  zh: "标准化"
field.encoding:
  en: "encoding"
  zh: "文本编码"
field.sheet:
  en: "sheet"
  zh: "工作表"
field.n:
  en: "points"
  zh: "点数"
field.noise:
  en: "noise"
  zh: "噪声"
field.data-seed:
  en: "data seed"
  zh: "数据种子"
field.ignore:
  en: "ignore"
  zh: "略去的列"
field.skip-missing:
  en: "skip missing"
  zh: "略去缺失行"
field.decimal:
  en: "decimal mark"
  zh: "小数点符号"
field.loss:
  en: "loss"
  zh: "损失函数"
field.l2:
  en: "penalty λ"
  zh: "正则化 λ"
field.decay:
  en: "decay"
  zh: "学习率衰减"
field.epochs:
  en: "epochs"
  zh: "轮数"
field.steps:
  en: "steps"
  zh: "步的含义"
field.average:
  en: "average"
  zh: "取平均"
