rule.best-gain:
  en: "Of all points, i = {{.I}} needs the highest b; of those that need a lower one, j = {{.J}} raises the dual most."
  zh: "所有点中 i = {{.I}} 要求的 b 最大；在要求更小 b 的点中，j = {{.J}} 使对偶目标增加最多。"
rule.max-violation:
  en: "Of all points, i = {{.I}} needs the highest b and j = {{.J}} the lowest."
  zh: "所有点中 i = {{.I}} 要求的 b 最大，j = {{.J}} 要求的 b 最小。"
rule.heuristic:
  en: "The present b is furthest from what i = {{.I}} needs (points with 0 < α < C come first); j = {{.J}} has the largest |E_i - E_j|."
  zh: "当前的 b 离 i = {{.I}} 的要求最远（0 < α < C 的点优先）；j = {{.J}} 使 |E_i - E_j| 最大。"
rule.random:
  en: "i = {{.I}} is the next point in turn that the present b does not suit; j = {{.J}} is drawn at random."
  zh: "i = {{.I}} 是依次找到的、当前的 b 不满足其要求的点；j = {{.J}} 随机抽取。"
