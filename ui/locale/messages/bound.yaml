bound.kernel:
  en: "The bound is not worked out under a kernel."
  zh: "使用核函数时不计算这个上界。"
bound.overlap:
  en: "Novikoff's theorem does not apply: no line separates the classes, so there is no margin γ."
  zh: "Novikoff 定理不适用：两类线性不可分，不存在间隔 γ。"
bound.batch:
  en: "Novikoff's theorem does not apply to batches: it counts updates of one point each."
  zh: "Novikoff 定理不适用于批量更新：它只针对每次一个点的更新。"
bound.start:
  en: "Novikoff's theorem does not apply: it needs a start from zero."
  zh: "Novikoff 定理不适用：它要求从零开始。"
bound.working:
  en: "Working it out…"
  zh: "正在计算……"
bound.so-far:
  en: "k = {{.Count}} updates so far, of at most {{.Most}}"
  one: "k = {{.Count}} update so far, of at most {{.Most}}"
  zh: "已更新 k = {{.Count}} 次，至多 {{.Most}} 次"
