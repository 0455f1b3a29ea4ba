exercise.own-data:
  en: "{{.Flag}} applies only to your own points; give DATA, or leave it out"
  zh: "{{.Flag}} 只适用于你自己的点；请给出 DATA，或去掉它"
exercise.count:
  en: "--count must be from 1 to {{.Most}}"
  zh: "--count 应在 1 到 {{.Most}} 之间"
exercise.none:
  en: "with these flags no small data set gives a run of 3 to 8 steps that is tidy by hand; try flags nearer the defaults"
  zh: "在这些选项下，找不到能在 3 到 8 步内手算完的小数据集；请改用更接近默认值的选项"
exercise.too-few:
  en: "these flags gave only {{.Found}} different exercises; lower --count, or try flags nearer the defaults"
  zh: "这些选项只能生成 {{.Found}} 道不同的练习题；请减小 --count，或改用更接近默认值的选项"
exercise.needs-folder:
  en: "exercise writes several files; name a folder for them, as in -o homework"
  zh: "exercise 会写出多个文件；请指定一个文件夹，如 -o homework"
exercise.no-folder:
  en: "cannot make the folder {{.Folder}} ({{.Cause}}); choose another"
  zh: "无法创建文件夹 {{.Folder}}（{{.Cause}}）；请另选一个"
exercise.wrote:
  en: "wrote {{.Count}} exercises to {{.Folder}}; give each student one directory of {{.Handouts}}"
  one: "wrote an exercise to {{.Folder}}; give each student one directory of {{.Handouts}}"
  zh: "已把 {{.Count}} 道练习写入 {{.Folder}}；请把 {{.Handouts}} 中的目录每人发一个"

# The worksheet and its key.
exercise.title:
  en: "Exercise {{.Number}}: {{.Subject}}"
  zh: "练习 {{.Number}}：{{.Subject}}"
exercise.key:
  en: "Answers to exercise {{.Number}}: {{.Subject}}"
  zh: "练习 {{.Number}} 参考答案：{{.Subject}}"
exercise.name:
  en: "Name:"
  zh: "姓名："
exercise.task:
  en: "Train a classifier on these points, and write one row of the table for each step."
  zh: "请用这些点训练一个分类器，每一步在表中填一行。"
exercise.kernel:
  en: "Use the kernel K(x, z) = {{.Formula}}."
  zh: "核函数取 K(x, z) = {{.Formula}}。"
exercise.start:
  en: "Start from row 0, with the rate η = {{.Rate}}."
  zh: "初值见第 0 行，学习率 η = {{.Rate}}。"
exercise.update:
  en: "Each step takes {{.Take}}: {{.Moves}}."
  zh: "每一步取{{.Take}}：{{.Moves}}。"
exercise.take-one:
  en: "the next mistake"
  zh: "下一个误分类点"
exercise.take-all:
  en: "the set M of all mistakes"
  zh: "全部误分类点组成集合 M"
exercise.take-batch:
  en: "the set M of the next {{.Size}} mistakes, or of all if there are fewer"
  zh: "接下来的 {{.Size}} 个误分类点（不足则全取）组成集合 M"
exercise.take-slice:
  en: "the set M of the mistakes in the next fixed slice of {{.Size}} points that has any"
  zh: "下一个含误分类点的固定分组（每组 {{.Size}} 个点）中的误分类点组成集合 M"
exercise.sweep:
  en: "Look at the points in order. Begin at {{.First}}, go on after the last point used, and wrap round at the end."
  zh: "按顺序检查各点：从 {{.First}} 开始，每次从上次用过的点之后继续，到末尾后回到开头。"
exercise.restart:
  en: "Look at the points in order, beginning at x1 in every step."
  zh: "按顺序检查各点，每一步都从 x1 开始。"
exercise.picks:
  en: "Take these points, one bracket a step: {{.Picks}}."
  zh: "依次取这些点，每个括号一步：{{.Picks}}。"
exercise.pocket:
  en: "Under \"pocket\", write the number of the best row so far: the first with the fewest mistakes."
  zh: "在“口袋”一列，写出到目前为止最好的一行的步数，即误分类最少的第一行。"
exercise.stop:
  en: "Stop when there are none. You may not need every row."
  zh: "没有误分类点时停止。表格不一定填满。"
exercise.stop-after:
  en: "Stop after step {{.Count}}."
  zh: "做完第 {{.Count}} 步后停止。"
exercise.smo-start:
  en: "Start from α = 0 and b = 0, with C = {{.Cost}}. Fractions are exact, and stay small."
  zh: "初值 α = 0，b = 0，惩罚参数 C = {{.Cost}}。建议用分数计算，分母都不大。"
exercise.pairs:
  en: "Take these pairs (i, j) in turn: {{.Pairs}}."
  zh: "依次选取这些变量对 (i, j)：{{.Pairs}}。"
exercise.smo-step:
  en: "With E = {{.Error}} and η = {{.Curvature}}, the unclipped value is {{.Unclipped}}. Clip it to [L, H], then move α_i."
  zh: "记 E = {{.Error}}，η = {{.Curvature}}，未剪辑的值是 {{.Unclipped}}。把它剪辑到 [L, H]，再更新 α_i。"
exercise.b-rule:
  en: "b1 makes E_i zero and b2 makes E_j zero. Take b1 if 0 < α_i < C, else b2 if 0 < α_j < C, else their mean."
  zh: "b1 使 E_i 为零，b2 使 E_j 为零。若 0 < α_i < C 取 b1，否则若 0 < α_j < C 取 b2，都不是则取平均。"
exercise.closing:
  en: "The last row has no pair: read the final model off the support vectors."
  zh: "最后一行不选变量对：由支持向量求出最终的模型。"
exercise.how-to-check:
  en: "To have your table marked, type it into a CSV, Markdown or Excel file, and run:"
  zh: "把表格录入 CSV、Markdown 或 Excel 文件后，可以这样批改："
exercise.no-rules:
  en: "{{.Folder}} has no {{.File}}; name the folder that exercise wrote, or write it again with the same flags and --force"
  zh: "{{.Folder}} 中没有 {{.File}}；请给出 exercise 生成的文件夹，或用相同的选项加 --force 重新生成"
exercise.newer:
  en: "{{.Path}} is in format {{.Version}}, from a later hyperplane; upgrade to read it"
  zh: "{{.Path}} 的格式版本为 {{.Version}}，来自更新的 hyperplane；请升级后再读取"
exercise.damaged:
  en: "{{.Path}} is damaged; write the exercises again with the same flags and --force"
  zh: "{{.Path}} 已损坏；请用相同的选项加 --force 重新生成练习"
exercise.has-rules:
  en: "{{.Flag}} does not apply, because a folder of exercises carries its own rules; leave it out"
  zh: "{{.Flag}} 不适用，因为练习文件夹自带规则；请去掉它"
exercise.roster-nameless:
  en: "the row \"{{.Text}}\" has no name or id; add one, or delete the row"
  zh: "“{{.Text}}”这一行没有姓名或学号；请补上或删除该行"
exercise.roster-twice:
  en: "{{.Student}} is listed twice; delete one, or add a column headed id to tell them apart"
  zh: "{{.Student}} 出现了两次；请删除一个，或增加“学号”列加以区分"
exercise.roster-size:
  en: "a roster needs 1 to {{.Most}} students; list one on each line"
  zh: "名单应有 1 到 {{.Most}} 名学生；请每行写一名"
exercise.no-number:
  en: "neither its name nor its title gives the number of an exercise; rename it, as in exercise-007.csv"
  zh: "文件名和标题中都没有题号；请改名，例如 exercise-007.csv"
exercise.two-numbers:
  en: "its name and title give both exercise {{.First}} and exercise {{.Second}}; correct the one that is wrong"
  zh: "文件名和标题给出了两个题号：{{.First}} 和 {{.Second}}；请改正错的那个"
exercise.no-such-number:
  en: "there is no exercise {{.Number}}, as the last is {{.Last}}; correct the number"
  zh: "没有第 {{.Number}} 题，最后一题是 {{.Last}}；请改正题号"
exercise.other-student:
  en: "exercise {{.Number}} belongs to {{.Owner}}, but the file is named after {{.Student}}; correct the number or the name"
  zh: "第 {{.Number}} 题属于 {{.Owner}}，但文件名写的是 {{.Student}}；请改正题号或姓名"
exercise.model-is-svm:
  en: "--ask model is the question of a linear SVM, worked to its end; leave out -a, --kernel and --max-steps"
  zh: "--ask model 问的是线性 SVM 的最终解；请去掉 -a、--kernel 和 --max-steps"
exercise.too-large:
  en: "a worksheet holds at most {{.Points}} points and {{.Features}} features; give fewer, or leave DATA out to have them drawn"
  zh: "题纸最多容纳 {{.Points}} 个点、{{.Features}} 个特征；请减少数据，或不给 DATA 以自动生成"
exercise.scaled:
  en: "standardized points cannot be worked exactly by hand; leave out --standardize"
  zh: "标准化后的点无法精确手算；请去掉 --standardize"
exercise.no-steps:
  en: "this run is over before its first step; give other points or another start"
  zh: "这次运行在第一步之前就已结束；请换一组点或换一个起点"
exercise.too-long:
  en: "this run takes more than {{.Most}} steps; ask for its first few, as in --max-steps 6"
  zh: "这次运行超过 {{.Most}} 步；请只要求前几步，例如 --max-steps 6"
exercise.count-with-data:
  en: "DATA makes one exercise; leave out --count, or leave out DATA to have different points drawn"
  zh: "给出 DATA 时只有一道题；请去掉 --count，或去掉 DATA 以生成不同的点"
exercise.count-with-roster:
  en: "the roster has {{.Students}} students, and each gets one exercise; leave out --count"
  zh: "名单中有 {{.Students}} 名学生，每人一题；请去掉 --count"
exercise.own-input:
  en: "{{.Path}} would be replaced by the new exercises; copy it elsewhere first, or choose another folder"
  zh: "{{.Path}} 会被新的练习覆盖；请先把它复制到别处，或另选文件夹"
exercise.number:
  en: "Exercise {{.Number}}"
  zh: "练习 {{.Number}}"
exercise.subject-steps:
  en: "{{.Algorithm}} by hand"
  zh: "手算 {{.Algorithm}}"
exercise.subject-model:
  en: "the widest margin"
  zh: "最大间隔"
exercise.figure:
  en: "The points"
  zh: "样本点"
exercise.hand-in:
  en: "Hand your table in under a name that has this exercise's number, such as {{.Stem}}-answer.csv."
  zh: "提交时文件名须包含本题题号，例如 {{.Stem}}-answer.csv。"
exercise.model-task:
  en: "Find the support vector machine f(x) = {{.Score}} for these points."
  zh: "求这些点的支持向量机 f(x) = {{.Score}}。"
exercise.hard-margin:
  en: "The margin is hard: minimise {{.Objective}}, with y·f(x) ≥ 1 at every point."
  zh: "硬间隔：最小化 {{.Objective}}，且每个点都满足 y·f(x) ≥ 1。"
exercise.soft-margin:
  en: "The margin is soft, with C = {{.Cost}}: minimise {{.Objective}}, with y·f(x) ≥ 1 - ξ and ξ ≥ 0 at every point."
  zh: "软间隔，C = {{.Cost}}：最小化 {{.Objective}}，且每个点都满足 y·f(x) ≥ 1 - ξ，ξ ≥ 0。"
exercise.model-cells:
  en: "Fill in every cell. Name the support vectors as x1, x2 and so on. The width may be a root, or have two decimals."
  zh: "每格都要填写。支持向量写作 x1、x2 等。宽度可写成根式，或保留两位小数。"
exercise.every-cell:
  en: "Fill in every cell of each row that you use. Write - where there is nothing to list."
  zh: "用到的每一行都要填满。没有内容的格写 -。"
exercise.mistakes:
  en: "Under \"misclassified\", list the points that are misclassified after the step."
  zh: "在“误分类点”一列，写出本步之后被误分类的点。"
exercise.take-visit:
  en: "one point and, only if it is a mistake, makes the update"
  zh: "一个点，仅当它被误分类时才更新"
exercise.visit-sweep:
  en: "Visit the points in turn from {{.First}}, and go round again after the last."
  zh: "从 {{.First}} 起依次访问各点，到末尾后从头再来。"
exercise.visit-restart:
  en: "Visit the points in turn from x1, and go back to x1 after each update."
  zh: "从 x1 起依次访问各点，每次更新后回到 x1。"
exercise.no-average:
  en: "a worksheet has no column for the average; leave out --average, and use fit --average for its value"
  zh: "练习表没有平均值一列；请去掉 --average，平均值可用 fit --average 求得"
exercise.visits-in-order:
  en: "a worksheet of visits takes the points in the order that it lists them; leave out --order shuffle"
  zh: "逐点访问的练习按列出的顺序取点；请去掉 --order shuffle"
exercise.how-to-fill:
  en: "Or fill it in on screen, where it is not marked:"
  zh: "也可以在屏幕上填写（不会批改）："
exercise.stamp-damaged:
  en: "the columns that name this answer file's exercise are damaged; open the exercise itself, and name this file with -o"
  zh: "这个答案文件中标明作业的几列已损坏；请打开作业本身，并用 -o 指定这个文件"
exercise.other-data:
  en: "it answers an exercise on other points (fingerprint {{.Fingerprint}}); check it against that exercise"
  zh: "它回答的是另一组点上的作业（指纹 {{.Fingerprint}}）；请对照那份作业批改"
exercise.other-rules:
  en: "it answers an exercise with another {{.Flag}}; check it with {{.Flags}}"
  zh: "它回答的作业使用不同的 {{.Flag}}；请用 {{.Flags}} 批改"
exercise.other-set:
  en: "its fingerprint {{.Fingerprint}} is that of no exercise in this set; it may answer another week's"
  zh: "它的指纹 {{.Fingerprint}} 不属于这套作业中的任何一份；它可能是另一周的答案"
exercise.other-fingerprint:
  en: "it is named as exercise {{.Number}}, but its fingerprint is that of exercise {{.Other}}"
  zh: "文件名表示第 {{.Number}} 份作业，指纹却属于第 {{.Other}} 份"
exercise.unsupported-name:
  en: "exercise {{.Number}}: LaTeX may not print {{.Characters}} in the name {{.Student}}; respell it in the roster, or use Markdown. Chinese names need --lang zh"
  zh: "练习 {{.Number}}：LaTeX 可能无法排出姓名 {{.Student}} 中的 {{.Characters}}；请在名单中改写，或改用 Markdown"
exercise.has-answers:
  en: "{{.Path}} holds a student's answers, so the set is not replaced; move that file, or pass -o with another directory"
  zh: "{{.Path}} 中有学生的答案，因此没有替换这套练习；请移走该文件，或用 -o 指定别的文件夹"
