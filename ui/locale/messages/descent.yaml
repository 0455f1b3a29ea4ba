descent.finished:
  en: "the run has ended at step {{.Step}}; raise --epochs to go on"
  zh: "运行已在第 {{.Step}} 步结束；要继续，请增大 --epochs"
descent.data-overflow:
  en: "the features are too large for gradient descent, whose numbers would overflow; use --standardize"
  zh: "特征值太大，梯度下降会溢出；请用 --standardize"
descent.overflow:
  en: "the first step would overflow; use a smaller --rate, --l2, --w0 or --b0"
  zh: "第一步就会溢出；请减小 --rate、--l2、--w0 或 --b0"
descent.excess:
  en: "J - best"
  zh: "J - 最小值"
descent.best-is:
  en: "(best {{.Best}})"
  zh: "（最小 {{.Best}}）"
descent.opening-one:
  en: "J says how bad the line is. SGD steps down the slope of one point's loss at a time: cheap, but noisy."
  zh: "J 衡量直线有多差。SGD 每步只沿一个点的损失下坡：省计算，但有噪声。"
descent.opening-some:
  en: "J says how bad the line is. Each step goes down the slope of {{.Count}} points together, whose noise partly cancels."
  zh: "J 衡量直线有多差。每步沿 {{.Count}} 个点的损失一起下坡，噪声会抵消一部分。"
descent.opening-all:
  en: "J says how bad the line is. Batch descent looks at every point, and then steps straight down the slope of J."
  zh: "J 衡量直线有多差。批量梯度下降先看完所有点，再沿 J 最陡的方向下坡。"
descent.objective:
  en: "J = mean of {{.Loss}}"
  zh: "J = {{.Loss}} 的平均"
descent.mean:
  en: "mean({{.Of}})"
  zh: "平均({{.Of}})"
descent.hinge-slope:
  en: "{{.Slope}} if {{.Condition}}, else 0"
  zh: "{{.Slope}}（{{.Condition}} 时），否则 0"
descent.code-one:
  en: "f ← {{.Score}} at the next row"
  zh: "对下一行：f ← {{.Score}}"
descent.code-all:
  en: "f ← {{.Score}} at every row"
  zh: "对每一行：f ← {{.Score}}"
descent.code-some:
  en: "f ← {{.Score}} at the next {{.Count}} rows"
  zh: "对下 {{.Count}} 行：f ← {{.Score}}"
descent.code-until:
  en: "until J is flat, or {{.Count}} epochs"
  one: "until J is flat, or {{.Count}} epoch"
  zh: "直到梯度近于 0 或跑完 {{.Count}} 轮"
descent.rule-loss:
  en: "The loss of a point is {{.Loss}}, where f = {{.Score}}. Its slope is g = {{.Slope}}."
  zh: "一个点的损失是 {{.Loss}}，其中 f = {{.Score}}。它对 f 的导数是 g = {{.Slope}}。"
descent.rule-step:
  en: "Each step makes {{.Moves}}, with every g from before the step."
  zh: "每一步做 {{.Moves}}，各 g 都用本步之前的参数计算。"
descent.rule-penalty:
  en: "The penalty is λ = {{.Lambda}}, and b is not penalised."
  zh: "正则化系数 λ = {{.Lambda}}，b 不参与正则化。"
descent.rule-decay:
  en: "t is the number of the step, from 1."
  zh: "t 是步数，从 1 起算。"
descent.rule-all:
  en: "Each step takes all the points."
  zh: "每一步取全部点。"
descent.rule-order:
  en: "Take the points in order, {{.Count}} to a step. The last step of a pass takes those that are left, and the next starts again at x1."
  one: "Take the points in order, {{.Count}} to a step, and start again at x1 after the last."
  zh: "按顺序取点，每步 {{.Count}} 个。一轮的最后一步取剩下的点，下一步再从 x1 开始。"
descent.rule-digits:
  en: "Round long numbers to four decimals."
  zh: "较长的数保留四位小数。"
descent.diverged:
  en: "Diverged by step {{.Step}}: the steps overshoot, and J grows. "
  zh: "到第 {{.Step}} 步已发散：步子跨过了谷底，J 越来越大。"
descent.safe-rate:
  en: "--rate {{.Rate}} cannot diverge."
  zh: "--rate {{.Rate}} 不会发散。"
descent.flat:
  en: "The gradient is within {{.Tolerance}} of zero. "
  zh: "梯度的长度不超过 {{.Tolerance}}。"
descent.converged:
  en: "Converged after {{.Count}} epochs. "
  one: "Converged after {{.Count}} epoch. "
  zh: "{{.Count}} 轮后收敛。"
descent.no-minimum:
  en: "J has no lowest point: the classes are separable, and any w that separates them lowers J by growing. Add {{.Flags}} to give it one. "
  zh: "J 没有最小值点：数据线性可分，能分开两类的 w 越长，J 越小。加上 {{.Flags}} 就有了。"
descent.best-unknown:
  en: "The lowest J could not be confirmed. "
  zh: "未能确认 J 的最小值。"
descent.within:
  en: "J is within {{.Excess}} of its best. "
  zh: "J 与最小值相差不到 {{.Excess}}。"
descent.above-best:
  en: "J is {{.Excess}} above its best. "
  zh: "J 比最小值大 {{.Excess}}。"
descent.score:
  en: "Score"
  zh: "算得分"
descent.slope:
  en: "Slope"
  zh: "求导数"
descent.slope-is:
  en: "(how ℓ changes with f)"
  zh: "（ℓ 对 f 的导数）"
descent.gradient:
  en: "Gradient"
  zh: "求梯度"
descent.move:
  en: "Step downhill"
  zh: "沿负梯度更新"
descent.past-margin:
  en: "y·f = {{.Margin}} > 1, so "
  zh: "y·f = {{.Margin}} > 1，所以 "
descent.within-margin:
  en: "y·f = {{.Margin}} ≤ 1, so "
  zh: "y·f = {{.Margin}} ≤ 1，所以 "
descent.b-unpenalised:
  en: "b is not penalised, so it counts as 0 in {{.Penalty}}"
  zh: "b 不参与正则化，在 {{.Penalty}} 中记为 0"
descent.no-move:
  en: "The gradient is 0, so nothing moves."
  zh: "梯度为 0，参数不变。"
descent.rose-noise:
  en: "J rose: the step looked at only some of the points."
  zh: "J 变大了：这一步只看了部分点。"
descent.rose-overshoot:
  en: "J rose: the step went past the bottom."
  zh: "J 变大了：这一步跨过了谷底。"
descent.far-from-best:
  en: "No answer: {{.Count}} epochs got less than halfway to the best J. "
  zh: "未得到结果：跑完 {{.Count}} 轮，J 离最小值还有一半以上的距离。"
descent.best-model:
  en: "Best model: "
  zh: "最优模型："
descent.advice:
  en: "Adding {{.Flags}} gives J = {{.Objective}}."
  zh: "加上 {{.Flags}} 可得 J = {{.Objective}}。"
descent.cause-sorted-rows:
  en: "The rows are sorted by class, so each epoch ends pulled towards the last class. "
  zh: "各行按类别排序，每轮结束时都偏向最后一类。"
descent.cause-small-rate:
  en: "The rate is too small. "
  zh: "学习率太小。"
descent.cause-large-rate:
  en: "The rate is too large. "
  zh: "学习率太大。"
descent.cause-jitter:
  en: "At this fixed rate the steps only jitter round the best. "
  zh: "学习率固定不变，只会在最优点附近来回抖动。"
descent.cause-fast-decay:
  en: "The rate decays too quickly. "
  zh: "学习率衰减得太快。"
descent.cause-scale:
  en: "The features are badly scaled, so no one rate suits every weight. "
  zh: "特征的尺度不合适，没有一个学习率能兼顾所有权重。"
descent.cause-few-epochs:
  en: "J is still falling. "
  zh: "J 仍在下降。"
descent.chosen:
  en: "Chosen for this data: {{.Choices}}"
  zh: "已按数据选定：{{.Choices}}"
descent.advice-other:
  en: "Adding {{.Flags}} changes the problem to one whose best J is {{.Best}}, and reaches {{.Objective}}."
  zh: "加上 {{.Flags}} 会改变问题：新问题的最小 J 是 {{.Best}}，可达到 {{.Objective}}。"
