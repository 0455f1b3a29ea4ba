flag.lang:
  en: "the language; by default, the locale's"
  zh: "语言；默认随系统区域设置"
flag.symbol:
  en: "α or β for the multipliers; theta writes θ and θ0 for w and b. It may be given twice"
  zh: "乘子用 α 还是 β；theta 把 w 和 b 写成 θ 和 θ0。可以给两次"
flag.fractions:
  en: "show 2/13 where that is what a number is"
  zh: "能写成分数的数就显示为分数，如 2/13"
flag.ascii:
  en: "draw with 7-bit characters only"
  zh: "只用 ASCII 字符绘图"
flag.format:
  en: "the format of the output"
  zh: "输出格式"
flag.explain:
  en: "add all the arithmetic of each step"
  zh: "写出每一步的全部算式"
flag.test:
  en: "score the model on other labelled data"
  zh: "在另一份带标签的数据上评估模型"
flag.repeat:
  en: "run N seeds, shuffled unless another random order is given, and show the spread"
  zh: "用 N 个种子各运行一次（默认打乱顺序），并显示结果的分布"
flag.point:
  en: "a point, in numbers or words; may be repeated"
  zh: "一个点，可用数字或词语；可以写多次"
flag.points:
  en: "a file of points, with the training file's columns"
  zh: "点所在的文件，各列与训练文件相同"
flag.step:
  en: "the step to draw, by default the last; all draws each, in numbered files with -o"
  zh: "画哪一步，默认为最后一步；all 表示每一步，配合 -o 会生成带编号的文件"
flag.picture:
  en: "write an SVG picture instead of text"
  zh: "输出 SVG 图片而不是文本"
flag.size:
  en: "the columns and rows of a text picture (default 80x24)"
  zh: "文本图的列数和行数（默认 80x24）"
flag.view:
  en: "the side view, a slice on two features, or weight space"
  zh: "侧视图、两个特征上的切片，或权重空间"
flag.hulls:
  en: "draw both classes' convex hulls"
  zh: "画出两类的凸包"
flag.force:
  en: "replace files that exist"
  zh: "覆盖已有的文件"
flag.run:
  en: "one pane's flags, added to the shared ones; give two to four"
  zh: "一个窗格的选项，叠加在公共选项之上；写 2 到 4 个"
flag.list:
  en: "list the lessons"
  zh: "列出各课"
flag.verify:
  en: "check every scene and question without a screen"
  zh: "不打开界面，检查所有场景和问题"
flag.count:
  en: "how many different exercises (default 1)"
  zh: "生成多少道不同的题（默认 1）"
flag.folder:
  en: "the folder to write to, which is made if need be"
  zh: "写入的文件夹，不存在则创建"
flag.variant-seed:
  en: "the same seed gives the same exercises"
  zh: "种子相同，生成的题目就相同"
flag.theme:
  en: "the terminal's background, where it cannot be detected"
  zh: "终端的背景色，无法自动检测时可指定"
flag.ask:
  en: "what to ask for: every step (default), or an SVM's final model"
  zh: "问什么：每一步（默认），或 SVM 的最终模型"
flag.check-ask:
  en: "require every cell of this kind of worksheet"
  zh: "按这种题纸的要求批改，每格都须填写"
flag.book:
  en: "write the marks to a grade book, .xlsx or .csv"
  zh: "把成绩写入成绩册（.xlsx 或 .csv）"
flag.feedback:
  en: "write each student's report to this directory, or to a zip for Canvas or Moodle"
  zh: "把每名学生的反馈写入此文件夹，或写成可上传到 Canvas 或 Moodle 的 zip"
flag.gradebook:
  en: "Canvas's grade book or Moodle's grading worksheet, which -o writes back with the grades"
  zh: "Canvas 的成绩册或 Moodle 的评分表；-o 会写出填好成绩的同一张表"
flag.grade-column:
  en: "the assignment in --gradebook that receives the grades"
  zh: "把成绩填入 --gradebook 中的哪一项作业"
flag.roster:
  en: "a list of students, who each get an exercise"
  zh: "学生名单，每人一题"
flag.force-exercises:
  en: "replace all the exercises and keys in the folder"
  zh: "替换文件夹中全部的练习和答案"
flag.bias-in-w:
  en: "write b as an entry of w, with a 1 in x to match, where it is learnt as a weight"
  zh: "把 b 写成 w 的一个分量，x 相应地补 1（仅限直接学习 w 的算法）"
flag.points-only:
  en: "draw the points with no model, as for an exam"
  zh: "只画数据点，不画模型，可用于试卷"
flag.table:
  en: "keep what you type as a table that check reads, and resume it"
  zh: "把输入的内容存成 check 能读的表格，下次接着做"
flag.practice-ask:
  en: "fill in a worksheet of this kind, without marks or hints"
  zh: "填写这类作业纸，不批改也不提示"
flag.base:
  en: "the address at which you have put the browser's version"
  zh: "浏览器版本所在的网址"
