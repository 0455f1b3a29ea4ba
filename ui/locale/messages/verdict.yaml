verdict.right:
  en: "right"
  zh: "正确"
verdict.wrong:
  en: "wrong"
  zh: "错误"
verdict.on-line:
  en: "on line"
  zh: "在线上"
