pair.old:
  en: "old"
  zh: "原值"
pair.unclipped:
  en: "unclipped"
  zh: "未剪辑"
pair.new:
  en: "new"
  zh: "新值"
pair.gain:
  en: "gain in the dual"
  zh: "对偶目标的增量"
pair.corner:
  en: "{{.Alpha}} (zoomed in)"
  zh: "{{.Alpha}}（局部放大）"
pair.none:
  en: "No pair moves at this step. The pair steps come between the start and the closing step."
  zh: "这一步没有变量对移动。变量对优化发生在开始之后、收尾之前。"
