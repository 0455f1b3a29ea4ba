command.hyperplane:
  en: "Learn the perceptron and the SVM, one keypress at a time."
  zh: "一键一步，学会感知机和支持向量机。"
command.step:
  en: "Step through a run, forwards and back."
  zh: "逐步运行，可进可退。"
command.compare:
  en: "Step two to four runs side by side; with --format, print their summary."
  zh: "并排逐步运行 2 到 4 个设置；加 --format 则输出汇总表。"
command.lesson:
  en: "Take the course, or a lesson of your own."
  zh: "学习课程，或运行你自己写的一课。"
command.open:
  en: "Open a saved scene at the step where it was saved."
  zh: "打开保存的场景，回到保存时的那一步。"
command.trace:
  en: "Print every step of a run."
  zh: "输出一次运行的每一步。"
command.fit:
  en: "Print the final model."
  zh: "输出最终的模型。"
command.predict:
  en: "Classify new points."
  zh: "对新的点分类。"
command.plot:
  en: "Draw one step, or each, as text or SVG."
  zh: "把某一步或每一步画成文本图或 SVG。"
command.data:
  en: "List the built-in data, or show how DATA was read."
  zh: "列出内置数据，或显示 DATA 是如何读取的。"
command.completion:
  en: "Print a completion script for bash, zsh, fish or powershell."
  zh: "输出 bash、zsh、fish 或 powershell 的补全脚本。"
command.check:
  en: "Mark a table worked by hand, or a whole class, and name the likely slips."
  zh: "批改手算的表格或全班作业，并指出可能的错因。"
command.exercise:
  en: "Write worksheets, their data and answer keys."
  zh: "生成练习题纸、数据和参考答案。"
command.practice:
  en: "Make the steps yourself, and have each one marked at once."
  zh: "自己动手做每一步，立即得到批改。"
command.link:
  en: "Print a link that opens a scene or an exercise in the browser, or a table of the links of a set."
  zh: "输出一个链接，在浏览器中打开场景或作业；对整套作业则输出链接表。"
