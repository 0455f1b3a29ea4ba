ending.converged:
  en: "Converged after {{.Count}} updates. "
  one: "Converged after {{.Count}} update. "
  zh: "经过 {{.Count}} 次更新后收敛。"
ending.converged-why:
  en: "No point is misclassified, so nothing is left to fix."
  zh: "已经没有误分类点，不必再更新。"
ending.optimal:
  en: "Optimal after {{.Steps}}. "
  zh: "经过 {{.Steps}}后达到最优。"
ending.optimal-why:
  en: "Every point meets its KKT condition."
  zh: "每个点都满足 KKT 条件。"
ending.not-optimal:
  en: "Not optimal: stopped after {{.Steps}}. "
  zh: "未达到最优：经过 {{.Steps}}后停止。"
ending.gap:
  en: "The gap is still {{.Gap}}. Raise --max-steps."
  zh: "对偶间隙仍有 {{.Gap}}。请调大 --max-steps。"
ending.infeasible:
  en: "Infeasible: the classes overlap, so no hard margin exists. "
  zh: "无解：两类有重叠，不存在硬间隔。"
ending.try-soft:
  en: "A finite C gives the soft margin, which always does."
  zh: "取有限的 C 就是软间隔，它总是有解。"
ending.stuck:
  en: "Stuck: the corrections cancel, a cycle of length 1. "
  zh: "原地不动：各点的修正互相抵消，循环长度为 1。"
ending.cycle:
  en: "Cycling: the same weights come back every {{.Length}} updates, for ever. "
  zh: "陷入循环：每 {{.Length}} 次更新就回到同样的权重，永不停止。"
ending.limit:
  en: "Not converged: stopped at the limit of {{.Count}} updates. "
  one: "Not converged: stopped at the limit of {{.Count}} update. "
  zh: "未收敛：在 {{.Count}} 次更新的上限处停止。"
ending.pocket:
  en: "The answer is the pocket's, from update {{.Step}}, with {{.Count}} mistakes."
  one: "The answer is the pocket's, from update {{.Step}}, with {{.Count}} mistake."
  zh: "答案取口袋里的权重：来自第 {{.Step}} 次更新，有 {{.Count}} 个误分类点。"
ending.kernel:
  en: "Under a kernel there is no proof that it ever would. Try a higher --max-steps, or smo."
  zh: "使用核函数时无法证明它终会收敛。可以调大 --max-steps，或改用 smo。"
ending.separable:
  en: "The classes are separable, so more steps would get there: raise --max-steps, or try --standardize."
  zh: "数据线性可分，再多走一些步就会收敛：请调大 --max-steps，或试试 --standardize。"
ending.overlap:
  en: "No line separates these classes. Try pocket, or the soft margin (smo)."
  zh: "没有直线能分开这两类。可以试试口袋算法（-a pocket）或软间隔（-a smo）。"
ending.no-plane-through-origin:
  en: "No line through the origin separates these classes. Allow a bias, or try pocket or smo."
  zh: "没有过原点的直线能分开这两类。请允许偏置，或试试 -a pocket、-a smo。"
ending.try-random:
  en: " A random order may find better."
  zh: "随机顺序也许能找到更好的。"
ending.pairs:
  en: "{{.Count}} pairs"
  one: "{{.Count}} pair"
  zh: "{{.Count}} 个变量对"
ending.pairs-and-joints:
  en: "{{.Pairs}} and {{.Count}} joint steps"
  one: "{{.Pairs}} and {{.Count}} joint step"
  zh: "{{.Pairs}}和 {{.Count}} 个联合步"
ending.imprecise:
  en: "Out of precision after {{.Steps}}. "
  zh: "经过 {{.Steps}}后精度耗尽。"
ending.unchecked:
  en: "float64 has too few digits to finish and check this problem, so the model may not be the best. "
  zh: "float64 的位数不足以解完并验算这个问题，模型未必是最优的。"
ending.only-fractions:
  en: "Every point meets its KKT condition in exact fractions. The terms of f nearly cancel, so keep every digit of the model."
  zh: "用精确分数验算，每个点都满足 KKT 条件。f 的各项几乎互相抵消，所以模型的每一位数字都要保留。"
ending.try-standardize:
  en: "Try --standardize."
  zh: "请试试 --standardize。"
ending.try-smaller:
  en: "Try a smaller C, or a larger --tol."
  zh: "请试试更小的 C 或更大的 --tol。"
ending.inside-margin:
  en: "Some points are still inside the hard margin. Raise --max-steps."
  zh: "仍有点落在硬间隔之内。请调大 --max-steps。"
ending.infeasible-kernel:
  en: "Infeasible: this kernel cannot separate the classes, so no hard margin exists. "
  zh: "无解：该核函数无法分开这两类，不存在硬间隔。"
ending.try-either:
  en: "Try --standardize, or a smaller C."
  zh: "请试试 --standardize 或更小的 C。"
ending.separable-scaled:
  en: "The classes are separable, so more steps would get there: raise --max-steps."
  zh: "数据线性可分，再多走一些步就会收敛：请调大 --max-steps。"
ending.epochs:
  en: "Stopped after {{.Count}} epochs. "
  one: "Stopped after {{.Count}} epoch. "
  zh: "已跑完 {{.Count}} 轮。"
ending.average:
  en: "The answer is the mean of the models after all {{.Visits}} visits."
  zh: "结果是全部 {{.Visits}} 次访问后各模型的平均。"
ending.still-wrong:
  en: "{{.Count}} points are still misclassified."
  one: "{{.Count}} point is still misclassified."
  zh: "仍有 {{.Count}} 个误分类点。"
ending.visits-cycle:
  en: "Cycling: the same weights come back every {{.Length}} visits, for ever. "
  zh: "陷入循环：每访问 {{.Length}} 次就回到同样的权重，永不停止。"
