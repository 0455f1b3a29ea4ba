# Tables that cannot be read.
marking.no-headings:
  en: "no row of headings was found; head the columns step, picked, w and b, or as trace does"
  zh: "没有找到表头；请把各列命名为 步、选中的点、w、b，或与 trace 的表头一致"
marking.no-rows:
  en: "the table is empty; fill in a row for each step"
  zh: "表格是空的；请每一步填一行"
marking.needs-smo:
  en: "column \"{{.Column}}\" belongs to an SMO table; add -a smo"
  zh: "“{{.Column}}”列属于 SMO 的表格；请加上 -a smo"
marking.needs-dual:
  en: "column \"{{.Column}}\" holds multipliers, which this algorithm does not keep; add -a dual or -a smo"
  zh: "“{{.Column}}”列是乘子，而当前算法没有乘子；请加上 -a dual 或 -a smo"
marking.no-such-entry:
  en: "there is a column \"{{.Column}}\", but with this data that vector has length {{.Size}}; check that DATA is the data of this table"
  zh: "表中有“{{.Column}}”列，但在这份数据上该向量只有 {{.Size}} 个分量；请确认数据与表格对应"
marking.number-count:
  en: "it needs {{.Count}} numbers and has {{.Found}}; write them with commas between"
  one: "it needs one number and has {{.Found}}; write only the result"
  zh: "这里需要 {{.Count}} 个数，却写了 {{.Found}} 个；多个数请用逗号分隔"
marking.bracketed:
  en: "brackets round one number may mean that it is negative; write it without them, with a minus sign if need be"
  zh: "单个数加括号可能表示负数；请去掉括号，负数写上负号"
marking.too-wide:
  en: "it has more cells than there are headings; put quotes or brackets round a cell that has commas"
  zh: "单元格比表头多；含逗号的单元格请加上引号或括号"
marking.not-a-pair:
  en: "an SMO step takes two points; write the pair as 2, 3"
  zh: "SMO 每步选两个点；请把变量对写成 2, 3"

# Remarks on picks and on the length of a table.
marking.no-mistake:
  en: "{{.Points}} is not misclassified here (y·f = {{.Margin}}), so it calls for no update."
  zh: "此时 {{.Points}} 不是误分类点（y·f = {{.Margin}}），不应当用它更新。"
marking.on-line:
  en: "A point on the line still counts as a mistake here, and f = 0 at {{.Points}}."
  zh: "落在分离超平面上的点在这里也算误分类点，而 {{.Points}} 处 f = 0。"
marking.batch-incomplete:
  en: "A batch step takes every mistake, and this one leaves out {{.Points}}."
  zh: "批量更新要用到全部误分类点，这一步漏掉了 {{.Points}}。"
marking.batch-size:
  en: "This step uses {{.Count}} points, but the batch is {{.Size}} and {{.Mistakes}} are misclassified."
  one: "This step uses one point, but the batch is {{.Size}} and {{.Mistakes}} are misclassified."
  zh: "这一步用了 {{.Count}} 个点，但批大小是 {{.Size}}，而误分类点有 {{.Mistakes}} 个。"
marking.batch-rows:
  en: "A batch is all the mistakes in one fixed slice of {{.Size}} rows."
  zh: "一批应当是固定的 {{.Size}} 行之中的全部误分类点。"
marking.one-point:
  en: "{{.Algorithm}} takes one point a step. For batches, mark with -a mbgd or -a bgd."
  zh: "{{.Algorithm}} 每步只用一个点。若是批量更新，请用 -a mbgd 或 -a bgd 批改。"
marking.pair-stuck:
  en: "The pair {{.Points}} cannot move from here, so the step gains nothing."
  zh: "变量对 {{.Points}} 此时无法移动，这一步没有进展。"
marking.other-order:
  en: "The pick is legal, but {{.Flag}} takes {{.Own}} here."
  zh: "这样选点是合法的，但按 {{.Flag}} 这一步应选 {{.Own}}。"
marking.too-long:
  en: "The run was already over, so the table goes on too long."
  zh: "运行在上一步已经结束，这一行是多余的。"
marking.stops-early:
  en: "Still misclassified: {{.Points}}."
  zh: "仍有误分类点：{{.Points}}。"
marking.not-optimal:
  en: "The multipliers are not optimal yet: the pair {{.Pair}} can still improve them."
  zh: "乘子还没有达到最优：变量对 {{.Pair}} 仍能改进。"
marking.closing-advice:
  en: "The last pair's b is not the final one. Reading the model off the support vectors gives b = {{.B}}."
  zh: "最后一个变量对给出的 b 不是最终结果。由支持向量求得 b = {{.B}}。"

# Likely causes of a wrong number.
marking.blank:
  en: "left empty"
  zh: "未填写"
marking.follows:
  en: "This follows from the slip earlier in the row."
  zh: "这是本行前面的错误带来的。"
marking.other-start:
  en: "The run starts from other values."
  zh: "初值与设定的不同。"
marking.other-equation:
  en: "This is not the equation of the row's own w and b."
  zh: "这个方程与本行的 w、b 不符。"
marking.sign-dropped:
  en: "The sign of y was dropped for {{.Points}}: y = -1 there, so the term is subtracted."
  zh: "漏掉了 {{.Points}} 的 y 的符号：那里 y = -1，这一项应当减去。"
marking.subtracted:
  en: "The correction was subtracted. It is added, and y supplies the sign."
  zh: "修正量被减去了。它应当加上，正负由 y 决定。"
marking.left-out:
  en: "{{.Points}} was left out of the sum."
  zh: "求和时漏掉了 {{.Points}}。"
marking.rate-forgotten:
  en: "The rate was forgotten: the correction is multiplied by {{.Rate}}."
  zh: "忘了乘学习率：修正量要乘以 {{.Rate}}。"
marking.mean-for-sum:
  en: "The corrections were averaged. They are summed, without dividing by {{.Size}}."
  zh: "修正量取了平均。这里应当求和，不除以 {{.Size}}。"
marking.sum-for-mean:
  en: "The corrections were summed. They are averaged, so divide by {{.Size}}."
  zh: "修正量只求了和。这里应当取平均，要除以 {{.Size}}。"
marking.not-updated:
  en: "The value was copied from the row before, without the update."
  zh: "这个值照抄了上一行，没有更新。"
marking.b-not-updated:
  en: "b was not updated: it still has its value from the row before."
  zh: "b 没有更新，仍是上一行的值。"
marking.bias-added:
  en: "b was updated, but this run has no bias, so b stays 0."
  zh: "b 被更新了，但这次运行不带偏置，b 始终为 0。"
marking.alpha-signed:
  en: "The multiplier was given y's sign. It only ever grows by the rate."
  zh: "乘子带上了 y 的符号。它每次只增加一个学习率。"
marking.error-negated:
  en: "The error was taken as y - f(x). It is {{.ErrorFormula}}."
  zh: "误差算成了 y - f(x)，应当是 {{.ErrorFormula}}。"
marking.label-forgotten:
  en: "The error was taken as f(x) alone. It is {{.ErrorFormula}}."
  zh: "误差只算了 f(x)，应当是 {{.ErrorFormula}}。"
marking.bounds-swapped:
  en: "The bounds come from the wrong case: equal labels and different labels have different formulas for L and H."
  zh: "上下界用错了公式：两点同类和异类时，L、H 的公式不同。"
marking.eta-negated:
  en: "The curvature has the wrong sign. Here it is {{.CurvatureFormula}}, which is never negative."
  zh: "曲率的符号反了。这里它是 {{.CurvatureFormula}}，不会是负数。"
marking.eta-without-two:
  en: "The 2 is missing from the curvature {{.CurvatureFormula}}."
  zh: "曲率 {{.CurvatureFormula}} 中漏掉了系数 2。"
marking.errors-reversed:
  en: "The step goes the wrong way: E_i - E_j was reversed, or y_j lost its sign."
  zh: "更新方向反了：E_i - E_j 写反了，或漏掉了 y_j 的符号。"
marking.no-clipping:
  en: "The new multiplier was not clipped to [L, H]."
  zh: "新的乘子没有剪辑到 [L, H] 之内。"
marking.partner-kept:
  en: "Only the second multiplier moved. The first must make up for it, to keep the constraint."
  zh: "只更新了第二个乘子。第一个乘子也要相应改变，才能保持等式约束。"
marking.partner-reversed:
  en: "The first multiplier moved the wrong way: it changes by -y_i·y_j times the change of the second."
  zh: "第一个乘子的方向反了：它的改变量是第二个乘子改变量的 -y_i·y_j 倍。"
marking.b-rule:
  en: "b was taken as {{.Taken}}. Take b1 if the first multiplier is strictly between 0 and C, else b2 if the second is, else their mean."
  zh: "b 取成了 {{.Taken}}。第一个乘子严格介于 0 和 C 之间时取 b1，否则第二个如此时取 b2，都不是才取平均。"
marking.pair-b-kept:
  en: "This is the last pair's b. The final b is read off the support vectors."
  zh: "这是最后一个变量对给出的 b。最终的 b 要由支持向量求得。"

# Feedback.
marking.should-be:
  en: ": you wrote {{.Wrote}}, and it should be {{.Right}}"
  zh: "：你写的是 {{.Wrote}}，应为 {{.Right}}"
marking.could-be:
  en: ": you took {{.Wrote}}, where {{.Right}} would do"
  zh: "：你选的是 {{.Wrote}}，可以改选 {{.Right}}"
marking.equation:
  en: "equation"
  zh: "方程"
marking.arithmetic:
  en: "Worked from the row before:"
  zh: "从上一行算起："
marking.convention:
  en: "The whole table is right under another convention. If that is your course's, mark it with {{.Flags}}"
  zh: "换一种约定，整张表都是对的。如果你的课程用的是这种约定，请加上 {{.Flags}} 重新批改"
marking.unfinished:
  en: "The table stops too early. "
  zh: "表格结束得太早。"
marking.score:
  en: "Rows right: {{.Right}} of {{.Rows}}. Each row is marked from the one that you wrote before it."
  zh: "共 {{.Rows}} 行，对了 {{.Right}} 行。每一行都是接着你写的上一行批改的。"
marking.all-right:
  en: "Every row is right."
  zh: "每一行都对。"
marking.ignored:
  en: "Columns that were not marked: {{.Columns}}"
  zh: "未批改的列：{{.Columns}}"
marking.right-with:
  en: "right with {{.Flags}}"
  zh: "加上 {{.Flags}} 则全对"
marking.column-file:
  en: "file"
  zh: "文件"
marking.column-correct:
  en: "correct"
  zh: "全对"
marking.column-right:
  en: "rows right"
  zh: "正确行数"
marking.column-rows:
  en: "rows"
  zh: "总行数"
marking.column-wrong:
  en: "wrong steps"
  zh: "出错的步"
marking.column-causes:
  en: "causes"
  zh: "原因"
marking.column-note:
  en: "note"
  zh: "备注"
marking.no-optimum:
  en: "this run reaches no optimal line, so there is no model to ask for; if the classes overlap, give a finite -C"
  zh: "这次运行得不到最优的分离超平面，因此没有可问的模型；若两类有重叠，请给出有限的 -C"
marking.not-scaled:
  en: "This is the right direction at the wrong scale. Scale w and b so that y·f = 1 on the margin."
  zh: "方向对了，但比例不对。应缩放 w 和 b，使间隔边界上 y·f = 1。"
marking.b-from-bound:
  en: "b was read off {{.Points}}, whose multiplier is C. Such a point may lie inside the margin: use one strictly between 0 and C."
  zh: "b 是由 {{.Points}} 求出的，但它的乘子等于 C，可能落在间隔之内。应使用乘子严格介于 0 和 C 之间的点。"
marking.bound-left-out:
  en: "Points whose multiplier is C are support vectors too: {{.Points}}."
  zh: "乘子等于 C 的点也是支持向量：{{.Points}}。"
marking.half-for-whole:
  en: "This is 1/‖w‖, from the line to one side. The whole width is {{.WidthFormula}}."
  zh: "这是 1/‖w‖，即分离超平面到一侧的距离。整个宽度是 {{.WidthFormula}}。"
marking.whole-for-half:
  en: "This is the whole width, {{.WidthFormula}}. From the line to one side it is 1/‖w‖."
  zh: "这是整个宽度 {{.WidthFormula}}。分离超平面到一侧的距离是 1/‖w‖。"
marking.stale-error:
  en: "{{.Error}} was kept from the step before. The model has moved since, so work it out again."
  zh: "{{.Error}} 沿用了上一步的值。模型已经变了，应重新计算。"
marking.no-closing:
  en: "The last row, with no pair and the final model, is missing."
  zh: "缺少最后一行：它没有变量对，写最终模型。"
marking.unreadable:
  en: "The cell cannot be read."
  zh: "这个单元格无法读取。"
marking.b-per-feature:
  en: "b was updated once for each feature. It is updated once for each point."
  zh: "b 按每个特征各更新了一次。每个点只应更新一次。"
marking.no-such-point:
  en: "no point of the data has these coordinates; check them against the question"
  zh: "数据中没有这个坐标的点；请与题目核对"
marking.not-carried:
  en: "The row does not start from where the row before ended."
  zh: "这一行的起点与上一行的结果不一致。"
marking.yes-or-no:
  en: "it should say whether there is an update; write yes or no"
  zh: "这里应写是否更新；请写“是”或“否”"
marking.is-mistake:
  en: "{{.Points}} is misclassified here (y·f = {{.Margin}}), so it calls for an update."
  zh: "此时 {{.Points}} 被误分类（y·f = {{.Margin}}），应当更新。"
marking.left-empty:
  en: ": left empty, and it should be {{.Right}}"
  zh: "：未填写，应为 {{.Right}}"
marking.cannot-read:
  en: ": \"{{.Text}}\" cannot be read: {{.Why}}"
  zh: "：“{{.Text}}”无法读取：{{.Why}}"
marking.extra:
  en: "past the last heading"
  zh: "表头之外"
marking.update:
  en: "update"
  zh: "更新"
marking.answer:
  en: "the answer"
  zh: "答案"
marking.no-update:
  en: "no update"
  zh: "不更新"
marking.missing:
  en: "No column was found for {{.Columns}}. Add what is missing, or head it so."
  zh: "没有找到这些列：{{.Columns}}。请补上，或改用这样的表头。"
marking.remark:
  en: "Passed over as a remark: {{.Text}}"
  zh: "作为备注略过：{{.Text}}"
marking.marks:
  en: "Marks: {{.Score}} of {{.OutOf}} ({{.Verdict}})"
  zh: "得分：{{.Score}} / {{.OutOf}}（{{.Verdict}}）"
marking.nothing-handed-in:
  en: "nothing was handed in"
  zh: "没有交作业"
marking.lacks:
  en: "no column for {{.Columns}}"
  zh: "缺少列：{{.Columns}}"
marking.unknown:
  en: "unknown headings: {{.Columns}}"
  zh: "无法识别的表头：{{.Columns}}"
marking.wrong-cells:
  en: "mistakes in {{.Columns}}"
  zh: "有错的列：{{.Columns}}"
marking.empty-cells:
  en: "empty cells in {{.Columns}}"
  zh: "有空格的列：{{.Columns}}"
marking.stops-short:
  en: "stops too early"
  zh: "过早结束"
marking.several-files:
  en: "one of {{.Count}} files for this student"
  zh: "该生共有 {{.Count}} 个文件，这是其中之一"
marking.column-verdict:
  en: "verdict"
  zh: "结论"
marking.column-score:
  en: "score"
  zh: "得分"
marking.column-out-of:
  en: "out_of"
  zh: "满分"
marking.column-id:
  en: "id"
  zh: "学号"
marking.column-student:
  en: "student"
  zh: "姓名"
marking.column-exercise:
  en: "exercise"
  zh: "题号"
marking.sheet:
  en: "Marks"
  zh: "成绩"
marking.book-name:
  en: "{{.Path}} is no name for a grade book; end it in .xlsx or .csv"
  zh: "{{.Path}} 不能用作成绩册的文件名；请以 .xlsx 或 .csv 结尾"
marking.no-files:
  en: "there is no file to mark in {{.Path}}; name the answers, or the folder that holds them"
  zh: "{{.Path}} 中没有可批改的文件；请给出答案文件或其所在的文件夹"
marking.earlier-reports:
  en: "passed over {{.Count}} earlier reports, such as {{.Path}}"
  one: "passed over the earlier report {{.Path}}"
  zh: "略过了 {{.Count}} 份以前的反馈，例如 {{.Path}}"
marking.book-is-answer:
  en: "{{.Path}} is one of the answers; give the grade book another name"
  zh: "{{.Path}} 是一份答案；请给成绩册另取名字"
marking.semicolon:
  en: "; "
  zh: "；"
marking.row-count:
  en: "this step takes {{.Count}} rows"
  one: "this step takes {{.Count}} row"
  zh: "这一步应取 {{.Count}} 行"
marking.rows-in-turn:
  en: "gradient descent takes the rows in turn, misclassified or not, so this step takes {{.Own}}"
  zh: "梯度下降按顺序取行，不论是否误分类，所以这一步应取 {{.Own}}"
marking.uphill:
  en: "you went up the slope: the gradient is subtracted, w ← {{.UpdateFormula}}"
  zh: "方向反了：应当减去梯度，w ← {{.UpdateFormula}}"
marking.hinge-corner:
  en: "at y·f = 1 exactly, the slope here is -y, not 0"
  zh: "y·f 恰好等于 1 时，这里取导数为 -y，而不是 0"
marking.hinge-margin:
  en: "the hinge has a slope wherever {{.HingeConditionFormula}}, even at a point that is classified rightly"
  zh: "只要 {{.HingeConditionFormula}}，合页损失就有导数，即使该点分类正确"
marking.hinge-flat:
  en: "where y·f > 1 the hinge is flat, so g = 0"
  zh: "y·f > 1 时合页损失是平的，g = 0"
marking.exponent-sign:
  en: "the exponent has the wrong sign: g = {{.LogisticSlopeFormula}}"
  zh: "指数的符号错了：g = {{.LogisticSlopeFormula}}"
marking.half-forgotten:
  en: "the loss is {{.SquaredLossFormula}}, so the 2 cancels and g = {{.SquaredSlopeFormula}}"
  zh: "损失是 {{.SquaredLossFormula}}，系数 2 被约掉，g = {{.SquaredSlopeFormula}}"
marking.sign-taken:
  en: "g = {{.SquaredSlopeFormula}} uses the score itself, not its sign"
  zh: "g = {{.SquaredSlopeFormula}} 用的是得分本身，不是它的符号"
marking.penalty-forgotten:
  en: "the penalty adds {{.PenaltyGradientFormula}} to the gradient, even where g = 0"
  zh: "正则项给梯度加上 {{.PenaltyGradientFormula}}，g = 0 时也要加"
marking.b-penalised:
  en: "b is not penalised: its gradient has no λ·b"
  zh: "b 不参与正则化：它的梯度里没有 λ·b"
marking.decay-forgotten:
  en: "the rate decays: at this step it is {{.Rate}}"
  zh: "学习率会衰减：这一步是 {{.Rate}}"
marking.more-steps:
  en: "The run goes on to step {{.Count}}."
  zh: "应当一直做到第 {{.Count}} 步。"
marking.rounded-too-far:
  en: "That is the right value, rounded too far. Keep four decimals."
  zh: "这是正确的值，但舍入过多。请保留四位小数。"
marking.type-points:
  en: "Type points by their numbers, such as 2 or 1,3. A pair has two."
  zh: "请输入点的编号，如 2 或 1,3。变量对要两个点。"
marking.type-number:
  en: "Type a number, a fraction or a sum."
  zh: "请输入数、分数或算式。"
marking.slack-negative:
  en: "Slack is never negative: a point beyond its margin boundary has ξ = 0."
  zh: "松弛变量不会是负数：间隔边界之外的点 ξ = 0。"
marking.not-a-distance:
  en: "That is a distance. This one is not divided by ‖w‖."
  zh: "那是距离。这里不用除以 ‖w‖。"
marking.look-again:
  en: "Look again at {{.Points}}, where y·f = {{.Margin}}."
  zh: "再看看 {{.Points}}：那里 y·f = {{.Margin}}。"
marking.gave-up:
  en: "marking stopped after more than 1,000 wrong rows"
  zh: "错误超过 1,000 行，已停止批改"
marking.date-cell:
  en: "the cell {{.Text}} under {{.Column}} is a date; a spreadsheet probably converted a fraction. Retype it as (2/9), or in a cell formatted as text"
  zh: "{{.Column}} 列中的 {{.Text}} 是日期，多半是电子表格把分数转换成的。请改写成 (2/9)，或先把单元格设为文本格式"
marking.stale-gradient:
  en: "The gradient at the start was used again. Calculate it anew from the current w and b at every step."
  zh: "又用了初值处的梯度。每一步都要用当前的 w 和 b 重新计算梯度。"
marking.not-simultaneous:
  en: "The weights were updated one after another, so later ones saw the new values of earlier ones. Calculate the whole gradient first, and then update them all."
  zh: "各个权重是逐个更新的，后面的用到了前面的新值。应当先算出整个梯度，再同时更新。"
marking.b-twice:
  en: "b was stepped twice. If b is a part of w, as with a column of ones, do not update it again, and leave it out of the penalty."
  zh: "b 被更新了两次。如果 b 已并入 w（例如添加了全 1 列），就不要再单独更新它，也不要把它计入惩罚项。"
marking.targets-0-1:
  en: "The targets were taken as 0 and 1. In this run the labels are -1 and +1."
  zh: "目标值取成了 0 和 1，而这里的标签是 -1 和 +1。"
marking.bias-unsigned:
  en: "y was applied to w·x but not to b. It multiplies the whole score."
  zh: "只给 w·x 乘了 y，没有给 b 乘。y 要乘整个得分。"
marking.lost:
  en: "Marks lost: {{.Parts}}."
  zh: "失分：{{.Parts}}。"
marking.lost-cells:
  en: "{{.Points}} for wrong or empty cells"
  zh: "写错或留空的格 {{.Points}} 分"
marking.lost-columns:
  en: "{{.Points}} for missing columns"
  zh: "缺少的列 {{.Points}} 分"
marking.lost-steps:
  en: "{{.Points}} for steps that are missing"
  zh: "缺少的步骤 {{.Points}} 分"
marking.lost-errors:
  en: "{{.Points}} more in rows with too many separate errors, which earn nothing"
  zh: "独立错误过多的行整行不得分，另扣 {{.Points}} 分"
marking.lost-unchanged:
  en: "{{.Points}} more in rows that make no step"
  zh: "没有实际更新的行，另扣 {{.Points}} 分"
marking.lost-closing:
  en: "{{.Points}} for the closing row, which counts only after complete steps"
  zh: "收尾行须在各步完成之后才计分，扣 {{.Points}} 分"
marking.rows-right:
  en: "The first {{.Count}} rows are right."
  one: "The first row is right."
  zh: "前 {{.Count}} 行正确。"
marking.later-rows:
  en: "Wrong rows among the {{.Rows}} after it: {{.Wrong}}. Correct this one first; --format json lists them all."
  zh: "其后 {{.Rows}} 行中有 {{.Wrong}} 行出错。请先改正这一行；--format json 会列出全部错行。"
marking.epoch:
  en: "epoch {{.Step}}"
  zh: "第 {{.Step}} 轮"
marking.log-updates:
  en: "To find the very step that goes wrong, log a row after each update."
  zh: "要找出究竟是哪一步出错，请在每次更新后打印一行。"
