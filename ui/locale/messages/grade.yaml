grade.right:
  en: "right"
  zh: "正确"
grade.wrong:
  en: "wrong"
  zh: "有错"
grade.incomplete:
  en: "incomplete"
  zh: "不完整"
grade.unreadable:
  en: "unreadable"
  zh: "无法读取"
grade.missing:
  en: "missing"
  zh: "未交"
grade.unmatched:
  en: "unmatched"
  zh: "无法对应"
