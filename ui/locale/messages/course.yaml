course.intro:
  en: "From \"what is a weight?\" to SMO by hand. F opens the glossary, and your place is kept."
  zh: "从“什么是权重”一直学到手算 SMO。按 F 查术语和公式，进度会自动保存。"
course.page:
  en: "page {{.Page}} of {{.Pages}}"
  zh: "第 {{.Page}}/{{.Pages}} 页"
course.pages:
  en: "{{.Count}} pages"
  one: "{{.Count}} page"
  zh: "共 {{.Count}} 页"
course.done:
  en: "{{.Done}} of {{.Lessons}} done"
  zh: "已完成 {{.Done}}/{{.Lessons}}"
course.finished:
  en: "Finished: {{.Title}}"
  zh: "已学完：{{.Title}}"
course.way-back:
  en: "This is the lesson's scene, to explore as you like. esc goes back to the page."
  zh: "这是课程里的场景，可以随意探索。按 esc 回到课程。"
course.more:
  en: "shift+↓ or J: the rest of the page"
  zh: "按 shift+↓ 或 J 看余下内容"
course.right:
  en: "Right."
  zh: "答对了。"
course.again:
  en: "Not quite. Try again."
  zh: "不太对，再试一次。"
course.worked:
  en: "Not this time. Here is how it goes."
  zh: "还是不对，来看看怎么做。"
course.type:
  en: "type your answer"
  zh: "请输入答案"
course.unanswered:
  en: "Questions still open: {{.Count}}. Press enter to go to the first."
  zh: "还有 {{.Count}} 道题没有作答。按 enter 回到第一道。"
course.reading:
  en: "Read on: {{.Books}}."
  zh: "延伸阅读：{{.Books}}。"
course.practise:
  en: "Press p to practise: {{.Skill}}."
  zh: "按 p 练习：{{.Skill}}。"
course.distance:
  en: "distance"
  zh: "距离"
course.imported:
  en: "The progress in {{.File}} has been added."
  zh: "已加入 {{.File}} 中的学习进度。"
course.type-decimals:
  en: "type a fraction, or more than two decimals"
  zh: "请输入分数，或多保留几位小数"
