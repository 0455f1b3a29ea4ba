compare.not-started:
  en: "at the start"
  zh: "尚未开始"
compare.read-off:
  en: "read off the model"
  zh: "求出模型"
compare.used:
  en: "last used "
  zh: "刚用到 "
compare.no-line:
  en: "No line yet, since w is zero: {{.Runs}}"
  zh: "w 为零，还没有分离超平面：{{.Runs}}"
compare.off:
  en: "{{.Run}}'s line is off the plot"
  zh: "{{.Run}} 的直线在图外"
compare.support:
  en: "SVs "
  zh: "支持向量 "
