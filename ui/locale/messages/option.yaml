option.algorithm:
  en: "which algorithm runs"
  zh: "运行哪种算法"
option.seed:
  en: "seeds a random order or random pairs"
  zh: "随机顺序或随机变量对所用的种子"
option.max-steps:
  en: "stop after so many steps; by default the limit suits the algorithm and the data"
  zh: "最多走多少步；默认上限依算法和数据而定"
option.picks:
  en: "choose the first steps' points, with a slash between steps; 9=4 skips to step 9"
  zh: "指定前几步的点，各步用斜杠隔开；9=4 表示第 9 步选 x4"
option.rate:
  en: "the learning rate η, as a decimal or a fraction; with --loss and no rate, the rate, the order and the scaling are chosen for the data"
  zh: "学习率 η，可写小数或分数；用 --loss 而不给学习率时，程序按数据选择学习率、顺序和是否标准化"
option.batch:
  en: "the size of a mini-batch"
  zh: "小批量的大小"
option.batch-of:
  en: "a batch is the next mistakes, or the mistakes in a fixed slice of rows"
  zh: "一批是接下来的若干误分类点，还是固定几行中的误分类点"
option.order:
  en: "in file order, from x1 after each update, at random, shuffled once, or shuffled for each epoch, which is the default with --loss and no --rate"
  zh: "按文件顺序、每次更新后从 x1 重来、随机抽取、先打乱一次，或每轮打乱（用 --loss 而不给 --rate 时的默认值）"
option.mistake:
  en: "y·f ≤ 0 is a mistake; or only a wrong prediction is, with sign(0) = +1 or -1"
  zh: "y·f ≤ 0 即为误分类；或只有预测错误才算，其中 sign(0) 取 +1 或 -1"
option.combine:
  en: "add a batch's corrections, or take their mean, which is the default with --loss"
  zh: "一批的修正量是求和还是取平均；用 --loss 时默认取平均"
option.w0:
  en: "the starting w; zeros by default"
  zh: "w 的初值；默认全为零"
option.b0:
  en: "the starting b"
  zh: "b 的初值"
option.start:
  en: "the point that is looked at first"
  zh: "最先检查的点"
option.no-bias:
  en: "keep b at 0, so that the line passes through the origin; or at --b0, as a fixed threshold"
  zh: "让 b 保持为 0，即直线过原点；或保持为 --b0，作为固定阈值"
option.cost:
  en: "the price C of slack; inf is the hard margin"
  zh: "松弛的惩罚参数 C；inf 表示硬间隔"
option.tol:
  en: "how nearly the KKT conditions must hold; with --loss, how short the gradient must be"
  zh: "KKT 条件的容差；用 --loss 时是梯度长度的容差"
option.pairs:
  en: "the rule that chooses each pair"
  zh: "选择变量对的规则"
option.kernel:
  en: "x·z, exp(-γ‖x-z‖²), or (γ·x·z + coef0)^degree"
  zh: "x·z、exp(-γ‖x-z‖²) 或 (γ·x·z + coef0)^degree"
option.gamma:
  en: "the kernel's γ; by default 1 over the number of features"
  zh: "核函数的 γ；默认为特征数的倒数"
option.degree:
  en: "the polynomial's degree"
  zh: "多项式的次数"
option.coef0:
  en: "the polynomial's constant"
  zh: "多项式的常数项"
option.label:
  en: "the column that holds the class"
  zh: "类别所在的列"
option.features:
  en: "the columns to learn from; a range such as 3-32 counts from 1"
  zh: "用作特征的列；可写范围，如 3-32（从 1 数起）"
option.positive:
  en: "the class that is +1; of more than two, against the rest"
  zh: "取 +1 的类别；类别多于两个时，其余都算负类"
option.classes:
  en: "the two classes to keep"
  zh: "保留哪两个类别"
option.encode:
  en: "numbers for a column's words, such as hair=bald:0,long:1"
  zh: "给一列中的词语编码，如 头发=光头:0,长发:1"
option.standardize:
  en: "give each feature mean 0 and standard deviation 1; with --loss and no --rate, badly scaled features are standardised unless this is false"
  zh: "把每个特征变为均值 0、标准差 1；用 --loss 而不给 --rate 时，尺度不合适的特征会自动标准化，除非设为 false"
option.encoding:
  en: "the file's text encoding, such as gbk"
  zh: "文件的文本编码，如 gbk"
option.sheet:
  en: "the sheet of a workbook"
  zh: "工作簿中的工作表"
option.n:
  en: "how many points to generate"
  zh: "生成多少个点"
option.noise:
  en: "how far generated points scatter"
  zh: "生成的点的分散程度"
option.data-seed:
  en: "seeds the generated points"
  zh: "生成数据所用的种子"
option.ignore:
  en: "the columns to leave out, such as row numbers"
  zh: "要略去的列，例如行号"
option.skip-missing:
  en: "leave out each row that lacks a value in a column in use"
  zh: "略去在所用的列中有缺失值的行"
option.decimal:
  en: "the decimal mark, where 12.500 could also mean 12500"
  zh: "小数点符号；用于 12.500 也可能表示 12500 的情形"
option.loss:
  en: "what is minimised: the perceptron's rule, or gradient descent on a loss"
  zh: "最小化什么：感知机规则，或对某种损失做梯度下降"
option.l2:
  en: "the penalty λ, which adds (λ/2)‖w‖² to J"
  zh: "正则化系数 λ，给 J 加上 (λ/2)‖w‖²"
option.decay:
  en: "the rate of step t is η, η/√t or η/t"
  zh: "第 t 步的学习率是 η、η/√t 还是 η/t"
option.epochs:
  en: "stop after so many passes over the data; by default 100 with --loss, and 10 with --average"
  zh: "遍历数据这么多轮后停止；用 --loss 时默认 100，用 --average 时默认 10"
option.steps:
  en: "a step is an update, or a look at one point, mistake or not"
  zh: "一步是一次更新，还是访问一个点（无论是否误分类）"
option.average:
  en: "answer with the mean of the models after each visit"
  zh: "以每次访问后各模型的平均作为结果"
