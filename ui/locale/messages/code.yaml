code.repeat:
  en: "repeat"
  zh: "重复"
code.next-mistake:
  en: "find a point with {{.Test}}"
  zh: "找一个 {{.Test}} 的点"
code.every-mistake:
  en: "M ← every point with {{.Test}}"
  zh: "M ← 所有 {{.Test}} 的点"
code.next-batch:
  en: "M ← up to {{.Count}} with {{.Test}}"
  zh: "M ← 至多 {{.Count}} 个 {{.Test}} 的点"
code.no-bias:
  en: "b stays {{.B}}"
  zh: "b 保持为 {{.B}}"
code.pocket:
  en: "if fewer mistakes, pocket w, b"
  zh: "若误分类更少，把 w, b 放入口袋"
code.until:
  en: "until no point is a mistake"
  zh: "直到没有误分类点"
code.while-violated:
  en: "while a point violates KKT"
  zh: "当有点违反 KKT 条件"
code.choose-pair:
  en: "choose a pair i, j"
  zh: "选择变量对 i, j"
code.bounds:
  en: "L, H ← the limits on α_j"
  zh: "L, H ← α_j 的上下界"
code.choose-b:
  en: "b ← b1, b2 or their mean"
  zh: "b ← b1、b2 或两者的平均"
code.read-off:
  en: "read off w and b"
  zh: "求出 w 和 b"
code.next-rows:
  en: "M ← mistakes in the next {{.Count}} rows"
  zh: "M ← 接下来 {{.Count}} 行中的误分类点"
code.joint:
  en: "on a zigzag, solve free α jointly"
  zh: "若来回折返，联立求解 0 < α < C 的 α"
code.bias-in-w:
  en: "(w holds b, and x a 1 for it)"
  zh: "（w 含 b，x 相应地含 1）"
code.visit:
  en: "take the next point; if {{.Test}}:"
  zh: "取下一个点；若 {{.Test}}："
code.average:
  en: "after {{.Count}} epochs, average every w, b"
  one: "after {{.Count}} epoch, average every w, b"
  zh: "{{.Count}} 轮后，对所有 w, b 取平均"
