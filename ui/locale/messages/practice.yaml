practice.intro:
  en: "Here you make the step, and it is marked at once. Help fades as you get problems right: first the formula with its numbers, then the formula, then nothing. Three in a row without help, and the skill is held."
  zh: "在这里由你来做每一步，做完立即批改。答对后提示会逐步减少：先是公式和代入的数，再是只有公式，最后没有提示。不靠提示连对三题，就算掌握。"
practice.review:
  en: "Mixed review, starting with:"
  zh: "综合复习，先做："
practice.held-count:
  en: "{{.Held}} of {{.Skills}} held"
  zh: "已掌握 {{.Held}}/{{.Skills}}"
practice.held:
  en: "held"
  zh: "已掌握"
practice.missed:
  en: "missed last time"
  zh: "上次有错"
practice.new:
  en: "new"
  zh: "未练习"
practice.help-0:
  en: "with formula and numbers"
  zh: "给出公式和数"
practice.help-1:
  en: "with the formula"
  zh: "给出公式"
practice.help-2:
  en: "without help"
  zh: "不给提示"
practice.uses:
  en: "This step uses {{.Points}}."
  zh: "这一步用 {{.Points}}。"
practice.ask-number:
  en: "What is {{.Name}}?"
  zh: "{{.Name}} 是多少？"
practice.ask-new:
  en: "What is the new {{.Name}}?"
  zh: "新的 {{.Name}} 是多少？"
practice.ask-pair:
  en: "Choose a pair: i, then j."
  zh: "选一个变量对：先 i 后 j。"
practice.ask-all:
  en: "Which points does the batch use?"
  zh: "这一批用哪些点？"
practice.ask-batch:
  en: "Choose a batch of {{.Count}} mistakes, or all if there are fewer."
  zh: "选 {{.Count}} 个误分类点作为一批；不足就全选。"
practice.ask-point:
  en: "Choose a point to update on."
  zh: "选一个点来更新。"
practice.ask-misclassified:
  en: "Which points are misclassified now?"
  zh: "现在哪些点是误分类点？"
practice.ask-violators:
  en: "Which points violate their KKT condition?"
  zh: "哪些点违反 KKT 条件？"
practice.ask-support-vectors:
  en: "Which points are the support vectors?"
  zh: "哪些点是支持向量？"
practice.ask-pocket:
  en: "Which step's weights are in the pocket?"
  zh: "口袋里是第几步的权重？"
practice.type-points:
  en: "such as 1,3, or - for none"
  zh: "如 1,3；没有就输入 -"
practice.type-number:
  en: "a number, or a sum: 1/4 + 2*3"
  zh: "数或算式，如 1/4 + 2*3"
practice.type-vector:
  en: "numbers with commas: 2, -1/2"
  zh: "用逗号分隔，如 2, -1/2"
practice.violators:
  en: "violators"
  zh: "违反的点"
practice.off-plot:
  en: "Your line is off the plot"
  zh: "你的直线在图外"
practice.your-line:
  en: "your answer"
  zh: "你的答案"
practice.step-right:
  en: "That step is right. Now the next."
  zh: "这一步对了，再做下一步。"
practice.offer:
  en: "Press h to see it worked out."
  zh: "按 h 查看计算过程。"
practice.answer:
  en: "Type {{.Answer}} to go on."
  zh: "输入 {{.Answer}} 继续。"
practice.another:
  en: "Press enter for another problem."
  zh: "按 enter 再做一题。"
practice.run-done:
  en: "No step is left to make by hand."
  zh: "没有要手算的步骤了。"
practice.kept:
  en: "Your table is in {{.File}}."
  zh: "你的表格在 {{.File}}。"
practice.hard:
  en: "hard margin"
  zh: "硬间隔"
practice.summed:
  en: "a batch is summed"
  zh: "一批的修正量求和"
practice.homework:
  en: "Homework"
  zh: "作业"
practice.unmarked:
  en: "Nothing is marked here. Each answer that you enter goes to {{.File}}."
  zh: "这里不批改。每填一个答案就存入 {{.File}}。"
practice.sheet-done:
  en: "Saved in {{.File}}, ready to hand in. It has not been marked."
  zh: "已存入 {{.File}}，可以提交了。它尚未批改。"
practice.how-mistakes:
  en: "Work out f = {{.Score}} at each point. A point is a mistake if f has not the sign of its y; by default f = 0 is one too."
  zh: "对每个点算 f = {{.Score}}。f 与 y 不同号就是误分类点；默认 f = 0 也算。"
practice.how-kkt:
  en: "KKT asks for {{.IdleMargin}} where {{.IdleAlpha}}, {{.FreeMargin}} where {{.FreeAlpha}}, and {{.BoundMargin}} where {{.BoundAlpha}}."
  zh: "KKT 条件：{{.IdleAlpha}} 时 {{.IdleMargin}}；{{.FreeAlpha}} 时 {{.FreeMargin}}；{{.BoundAlpha}} 时 {{.BoundMargin}}。"
practice.how-pair:
  en: "Any pair whose α can move will do. Start from a violator."
  zh: "任何 α 能移动的一对都可以。先找违反条件的点。"
practice.how-support:
  en: "Picture the widest empty band between the classes. The support vectors are the points that touch it."
  zh: "想象两类之间最宽的空白带，碰到它的点就是支持向量。"
practice.how-b:
  en: "Take b1 if the new α_i is strictly between 0 and C, else b2 if the new α_j is, and else their mean."
  zh: "新的 α_i 严格在 0 与 C 之间就取 b1；否则新的 α_j 如此就取 b2；否则取两者的平均。"
practice.how-b-interval:
  en: "No α is strictly between 0 and C. Any b will do with which every point meets its KKT condition."
  zh: "没有 α 严格在 0 与 C 之间。只要每个点都满足 KKT 条件，任何 b 都可以。"
practice.at-free:
  en: "at a support vector with α < C"
  zh: "取一个 α < C 的支持向量"
practice.how-solve:
  en: "the shortest w with {{.Score}} = y at each support vector"
  zh: "在每个支持向量处满足 {{.Score}} = y 的最短的 w"
practice.no-steps:
  en: "the run has no step left to practise; go back, or choose other data"
  zh: "这次运行已没有可练习的步骤；请后退，或换一份数据"
practice.other-table:
  en: "it has been edited, or was saved for other data or flags, so it is left alone; check still reads it, and -o can name another file"
  zh: "它被修改过，或是针对别的数据或选项保存的，因此未作改动；check 仍可批改它，也可以用 -o 指定别的文件"
practice.needs-data:
  en: "a skill sets its own problems; to use flags, name the data: hyperplane practice DATA"
  zh: "技能练习自己出题；要使用选项，请指定数据：hyperplane practice DATA"
practice.needs-rules:
  en: "this is an exercise, and its rules are not beside it; copy the whole command from the foot of its worksheet"
  zh: "这是一份作业，但旁边没有它的规则；请照抄作业纸末尾的完整命令"
practice.table-name:
  en: "the table cannot be kept as {{.Path}}; name a .csv file in a folder that exists"
  zh: "表格无法保存为 {{.Path}}；请指定已有文件夹中的 .csv 文件"
practice.type-infinity:
  en: "a number, or inf"
  zh: "一个数，或 inf"
practice.type-pick:
  en: "by number: 2 means x2"
  zh: "输入编号，2 表示 x2"
practice.other-exercise:
  en: "it answers another exercise, so it is unchanged; name another file with -o"
  zh: "它回答的是另一份作业，因此未作改动；请用 -o 指定别的文件"
practice.foreign-cell:
  en: "row {{.Row}} (\"{{.Text}}\") does not fit this exercise's table, so the file is unchanged; check still reads it, and -o can name another file"
  zh: "第 {{.Row}} 行（“{{.Text}}”）与这份作业的表格不符，因此文件未作改动；check 仍可批改它，也可以用 -o 指定别的文件"
practice.changed-elsewhere:
  en: "{{.File}} was changed by another program, and is left as it is"
  zh: "{{.File}} 已被别的程序修改，因此保持原样"
practice.saved:
  en: "Saved in {{.File}}. Nothing is marked here."
  zh: "已存入 {{.File}}。这里不批改。"
practice.download-table:
  en: "Saved in this browser. Press \"Download my table\" and hand the file in."
  zh: "已存入此浏览器。请点“下载我的表格”，然后提交该文件。"
practice.this-browser:
  en: "this browser"
  zh: "此浏览器"
practice.not-saved:
  en: "Not saved: {{.Cause}}"
  zh: "未保存：{{.Cause}}"
practice.not-kept:
  en: "Not saved: the browser's storage is refused or full. Press \"Download my table\" before you leave."
  zh: "未保存：浏览器的存储被禁用或已满。离开前请点“下载我的表格”。"
practice.unstamped:
  en: "{{.File}} does not say which exercise it answers. If it is another, quit and name a new file with -o."
  zh: "{{.File}} 没有注明它回答的是哪份作业。如果是别的作业，请退出，并用 -o 指定新文件。"
practice.moved:
  en: "{{.Old}} now holds something else, and is left as it is. Your table is saved in {{.File}}."
  zh: "{{.Old}} 里现在有别的内容，因此保持原样。你的表格已存入 {{.File}}。"
practice.conflict:
  en: "{{.Name}} of step {{.Step}} was changed to {{.Text}} outside this window, and that is kept. Press enter to replace it with yours."
  zh: "第 {{.Step}} 步的 {{.Name}} 已在本窗口之外被改为 {{.Text}}，该改动已保留。按 enter 可改用你的答案。"
practice.replace-answers:
  en: "{{.Count}} answers in this file differ from those kept in this browser. Replace them with the file's?"
  one: "{{.Count}} answer in this file differs from the one kept in this browser. Replace it with the file's?"
  zh: "这个文件里有 {{.Count}} 个答案与此浏览器保存的不同。要用文件里的替换吗？"
practice.answers-have-rules:
  en: "an answer file has its own rules, and is saved in place; leave the flags out"
  zh: "答案文件自带规则，并且就地保存；请去掉其他选项"
practice.not-of-link:
  en: "This is homework that you opened from a file. For this link's own, press esc and then r."
  zh: "这是你从文件打开的作业。要回到此链接的作业，请按 esc 再按 r。"
practice.type-decimals:
  en: "keep four decimals, or use fractions"
  zh: "请保留四位小数，或写成分数"
