link.copied:
  en: "The link is at the foot of the page, and on the clipboard if the browser allows it."
  zh: "链接显示在页面底部；浏览器允许的话，也已复制到剪贴板。"
link.too-large:
  en: "this is too large for a link, which holds 100,000 characters; send the file itself"
  zh: "内容太大，链接最多只能有 100,000 个字符；请直接发送文件"
link.damaged:
  en: "this link is damaged, perhaps cut short when it was copied; ask for it again"
  zh: "链接已损坏，也许复制时被截断了；请重新索取"
link.no-screen:
  en: "a link cannot open \"{{.Word}}\"; it starts with one of {{.Screens}}"
  zh: "链接无法打开“{{.Word}}”；它应以 {{.Screens}} 之一开头"
link.needs-base:
  en: "add --base with the address of the page, such as --base https://example.org/hyperplane/"
  zh: "请用 --base 给出网页的地址，如 --base https://example.org/hyperplane/"
link.no-scene:
  en: "{{.Path}} is neither a saved scene nor a handout with its rules.yaml; key s saves a scene"
  zh: "{{.Path}} 既不是保存的场景，也不是带有 rules.yaml 的作业；按 s 可以保存场景"
link.own-lesson:
  en: "a link cannot hold a lesson from a file; send the file itself"
  zh: "链接无法包含从文件打开的课程；请直接发送文件"
link.column-exercise:
  en: "exercise"
  zh: "练习"
link.column-student:
  en: "student"
  zh: "姓名"
link.column-id:
  en: "id"
  zh: "学号"
link.column-link:
  en: "link"
  zh: "链接"
