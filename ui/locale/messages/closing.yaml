closing.support:
  en: "Support vectors"
  zh: "支持向量"
closing.free:
  en: "free: {{.Points}}"
  zh: "0 < α < C：{{.Points}}"
closing.bound:
  en: "at C: {{.Points}}"
  zh: "达到 C：{{.Points}}"
closing.optimal:
  en: "Checked afresh: KKT and the gap hold within {{.Tolerance}}. The points with α > 0 are:"
  zh: "重新验算：KKT 条件和对偶间隙都在 {{.Tolerance}} 之内。α > 0 的点有："
closing.other-courses:
  en: "Some courses call only the free ones support vectors, and minimise the negated dual: the answer is the same."
  zh: "有的课程只把间隔边界上的点叫作支持向量，并把对偶目标取负后求极小：答案相同。"
closing.w:
  en: "Read off w"
  zh: "求 w"
closing.no-w:
  en: "no w under a kernel"
  zh: "核函数下没有 w"
closing.kernel:
  en: "Under a kernel w is never written out: the support vectors and their α stand in for it."
  zh: "使用核函数时不写出 w：支持向量和它们的 α 代替了它。"
closing.b:
  en: "Read off b"
  zh: "求 b"
closing.mean:
  en: "Each free vector is on the margin, which gives b; take the mean."
  zh: "间隔边界上的每个支持向量各给出一个 b；取平均。"
closing.interval:
  en: "None is free, so any b in [{{.Low}}, {{.High}}] is optimal; take the middle."
  zh: "没有 0 < α < C 的支持向量，[{{.Low}}, {{.High}}] 中的任何 b 都是最优的；取中点。"
closing.not-the-pairs:
  en: "The last step's {{.B}} was only a working value."
  zh: "上一步给出的 {{.B}} 只是中间值。"
closing.so-many:
  en: "{{.Count}} with α > 0"
  zh: "{{.Count}} 个点的 α > 0"
closing.support-count:
  en: "{{.Count}} support vectors"
  one: "{{.Count}} support vector"
  zh: "{{.Count}} 个支持向量"
closing.exact:
  en: "Checked in fractions: KKT holds exactly. The points with α > 0 are:"
  zh: "用分数验算：KKT 条件精确成立。α > 0 的点有："
closing.unchecked:
  en: "KKT could not be confirmed. The points with α > 0 are:"
  zh: "无法确认 KKT 条件成立。α > 0 的点有："
closing.polished:
  en: "The last steps only came close, so the free α are solved together to finish."
  zh: "前面的步骤只是逼近最优解，最后联立求解 0 < α < C 的 α。"
closing.not-unique:
  en: "α is not unique: other α give the same model. The points on the margin never change: {{.Points}}"
  zh: "α 不唯一：别的 α 也给出同一个模型。间隔边界上的点是确定的：{{.Points}}"
closing.middle:
  en: "None is free, so take the middle of [{{.Low}}, {{.High}}]."
  zh: "没有 0 < α < C 的支持向量，取 [{{.Low}}, {{.High}}] 的中点。"
closing.not-unique-brief:
  en: "α not unique; on margin: {{.Points}}"
  zh: "α 不唯一；间隔边界上：{{.Points}}"
closing.middle-of:
  en: "the middle of [{{.Low}}, {{.High}}]"
  zh: "取 [{{.Low}}, {{.High}}] 的中点"
