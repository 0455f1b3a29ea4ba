cli.misspelt:
  en: "there is no command \"{{.Word}}\"; did you mean {{.Command}}?"
  zh: "没有“{{.Word}}”这个命令；是不是想用 {{.Command}}？"
cli.no-command:
  en: "there is no command \"{{.Word}}\"; to step through data, use: hyperplane step {{.Word}}"
  zh: "没有“{{.Word}}”这个命令；要逐步运行一份数据，请用：hyperplane step {{.Word}}"
cli.too-few:
  en: "an argument is missing; use: hyperplane {{.Use}}"
  zh: "缺少参数；用法：hyperplane {{.Use}}"
cli.too-many:
  en: "\"{{.Word}}\" is one argument too many; use: hyperplane {{.Use}}"
  zh: "多了参数“{{.Word}}”；用法：hyperplane {{.Use}}"
cli.default:
  en: " (default {{.Value}})"
  zh: "（默认 {{.Value}}）"
cli.usage:
  en: "Usage"
  zh: "用法"
cli.examples:
  en: "Examples"
  zh: "示例"
cli.commands:
  en: "Commands"
  zh: "命令"
cli.what-is-data:
  en: "DATA is a built-in name (hyperplane data lists them), a file, or - for standard input."
  zh: "DATA 可以是内置数据的名称（用 hyperplane data 查看）、文件，或表示标准输入的 -。"
cli.more-help:
  en: "hyperplane COMMAND --help lists a command's flags, and --version gives the version. Without a command, hyperplane takes the flags of step."
  zh: "hyperplane 命令 --help 会列出该命令的选项，--version 显示版本。不带命令时，可用的选项与 step 相同。"
cli.working:
  en: "working: step {{.Step}} (Ctrl-C stops)"
  zh: "正在计算：第 {{.Step}} 步（按 Ctrl-C 停止）"
cli.repeating:
  en: "working: run {{.Done}} of {{.Runs}} (Ctrl-C stops)"
  zh: "正在计算：第 {{.Done}}/{{.Runs}} 次（按 Ctrl-C 停止）"
cli.explain-format:
  en: "--explain cannot be written as {{.Format}}; use text, markdown or latex"
  zh: "--explain 不能输出为 {{.Format}}；请用 text、markdown 或 latex"
cli.test-errors:
  en: "test errors"
  zh: "测试错误数"
cli.training-errors:
  en: "training errors"
  zh: "训练错误数"
cli.test-score:
  en: "Test data: {{.Errors}} of {{.Points}} wrong, accuracy {{.Percent}}%"
  zh: "测试数据：{{.Points}} 个中错 {{.Errors}} 个，准确率 {{.Percent}}%"
cli.nothing-random:
  en: "--repeat would give the same run every time; use --order shuffle or random (not with bgd), or --pairs random"
  zh: "这样 --repeat 每次的结果都相同；请用 --order shuffle 或 random（bgd 除外），或 --pairs random"
cli.repeats:
  en: "{{.Converged}} of {{.Runs}} runs converged, with seeds {{.First}} to {{.Last}}."
  zh: "种子取 {{.First}} 到 {{.Last}}，{{.Runs}} 次运行中有 {{.Converged}} 次收敛。"
cli.spread:
  en: "{{.Name}}: mean {{.Mean}}, median {{.Median}}, from {{.Low}} to {{.High}}"
  zh: "{{.Name}}：平均 {{.Mean}}，中位数 {{.Median}}，最小 {{.Low}}，最大 {{.High}}"
cli.runs:
  en: "runs"
  zh: "次数"
cli.no-points:
  en: "there is nothing to predict; give --point 0,1 or --points FILE"
  zh: "没有要预测的点；请给出 --point 0,1 或 --points 文件"
cli.class:
  en: "class"
  zh: "类别"
cli.not-svg:
  en: "{{.Path}}: pictures are SVG, so end the name with .svg; for text, leave out -o"
  zh: "{{.Path}}：图片格式是 SVG，文件名须以 .svg 结尾；要文本图请去掉 -o"
cli.not-a-step:
  en: "--step {{.Text}}: write a step's number, or all"
  zh: "--step {{.Text}}：请写步数，或 all"
cli.past-the-end:
  en: "there is no step {{.Step}}; the run ends at step {{.Last}}"
  zh: "没有第 {{.Step}} 步；运行在第 {{.Last}} 步结束"
cli.too-many-pictures:
  en: "--step all draws at most {{.Most}} steps; add --max-steps, or name one step"
  zh: "--step all 最多画 {{.Most}} 步；请加上 --max-steps，或只指定一步"
cli.exists:
  en: "{{.Path}} exists already; choose another name, or add --force to replace it"
  zh: "{{.Path}} 已存在；请换个名字，或加上 --force 覆盖它"
cli.wrote:
  en: "wrote {{.Path}}"
  zh: "已写入 {{.Path}}"
cli.not-a-size:
  en: "--size {{.Text}}: write columns and rows, from 20x8 to 1000x1000"
  zh: "--size {{.Text}}：请写列数和行数，范围是 20x8 到 1000x1000"
cli.needs-data:
  en: "{{.Flag}} says how to read data, but none is named; use: hyperplane data DATA"
  zh: "{{.Flag}} 用来说明如何读取数据，但没有给出数据；用法：hyperplane data DATA"
cli.name:
  en: "name"
  zh: "名称"
cli.about:
  en: "what it is"
  zh: "内容"
cli.part-shown:
  en: "These are the first {{.Rows}} points and {{.Features}} features; --format csv prints all."
  zh: "以上是前 {{.Rows}} 个点的前 {{.Features}} 个特征；--format csv 会输出全部。"
cli.no-terminal:
  en: "this command needs a terminal, and its output is not one; without a terminal, use: {{.Instead}}"
  zh: "这个命令需要终端，但输出不是终端；没有终端时请用：{{.Instead}}"
cli.format-needs-list:
  en: "--format has no effect on the screen; add --list or --verify"
  zh: "--format 对交互界面不起作用；请加上 --list 或 --verify"
cli.verified:
  en: "{{.Count}} lessons checked: no faults."
  one: "{{.Count}} lesson checked: no faults."
  zh: "已检查 {{.Count}} 课，没有问题。"
cli.undecided:
  en: "with so many features, separability was not decided within 20 seconds, so it is left out"
  zh: "特征太多，20 秒内未能判定是否线性可分，因此不报告这一项"
cli.busy:
  en: "still working (Ctrl-C stops)"
  zh: "仍在计算（按 Ctrl-C 停止）"
cli.is-a-scene:
  en: "{{.Path}} is named like a saved scene, not a table of data; use: hyperplane open {{.Path}}"
  zh: "{{.Path}} 看起来是保存的场景而不是数据表；请用：hyperplane open {{.Path}}"
cli.no-weight-space:
  en: "--view weights needs a run that learns w directly; use -a sgd, bgd, mbgd or pocket"
  zh: "--view weights 只适用于直接学习 w 的算法；请用 -a sgd、bgd、mbgd 或 pocket"
cli.points-only:
  en: "--points-only draws no run; leave out --step, --hulls and --view weights"
  zh: "--points-only 不画运行过程；请去掉 --step、--hulls 和 --view weights"
cli.dumb-terminal:
  en: "TERM=dumb says that this terminal cannot move its cursor; set TERM=xterm-256color if it can, or use: {{.Instead}}"
  zh: "TERM=dumb 表示这个终端不能移动光标；如果其实可以，请设置 TERM=xterm-256color，否则请用：{{.Instead}}"
cli.repeats-far:
  en: "No answer: {{.Count}} runs got less than halfway to the best J. Leave out --repeat to see why."
  one: "No answer: {{.Count}} run got less than halfway to the best J. Leave out --repeat to see why."
  zh: "未得到结果：有 {{.Count}} 次运行的 J 离最小值还有一半以上的距离。去掉 --repeat 可查看原因。"
