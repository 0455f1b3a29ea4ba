# Hints on an answer.
lesson.think-again:
  en: "look at the plot and the page once more, and try again"
  zh: "再看看图和这一页的说明，然后再试一次"
lesson.pick-count:
  en: "pick exactly {{.Count}} points"
  one: "pick exactly {{.Count}} point"
  zh: "请恰好选 {{.Count}} 个点"
lesson.pick-more:
  en: "right so far, but {{.Count}} points are missing"
  one: "right so far, but {{.Count}} point is missing"
  zh: "选中的都对，但还差 {{.Count}} 个点"
lesson.pick-stray:
  en: "{{.Point}} does not belong"
  zh: "不该选 {{.Point}}"
lesson.type-number:
  en: "type one number, such as 0.5 or -1/2"
  zh: "请输入一个数，例如 0.5 或 -1/2"
lesson.type-numbers:
  en: "type {{.Count}} numbers with commas between them; 0.5 and 1/2 both work"
  zh: "请输入 {{.Count}} 个数，用逗号隔开；0.5 和 1/2 都可以"
lesson.more-digits:
  en: "close; give more digits, or a fraction"
  zh: "很接近了；请多写几位，或写成分数"
lesson.check-sign:
  en: "the size is right; check the sign"
  zh: "大小对了，再检查一下正负号"
lesson.move-only:
  en: "move {{.Points}} to a new place, and leave the other points as they are"
  zh: "请把 {{.Points}} 移到新的位置，其他点保持不动"

# Progress.
lesson.progress-unreadable:
  en: "cannot read {{.File}}, so progress will not be saved: {{.Cause}}"
  zh: "无法读取 {{.File}}，学习进度不会保存：{{.Cause}}"
lesson.progress-damaged:
  en: "{{.File}} is damaged and is left as it is; delete it to save progress again"
  zh: "{{.File}} 已损坏，不会改动它；删除该文件后才能继续保存进度"
lesson.progress-newer:
  en: "{{.File}} is from a newer hyperplane and is left as it is; upgrade to save progress again"
  zh: "{{.File}} 来自更新版本的 hyperplane，不会改动它；升级后才能继续保存进度"
lesson.progress-unsaved:
  en: "progress was not saved: {{.Cause}}"
  zh: "学习进度未能保存：{{.Cause}}"

# Faults in a lesson's file.
lesson.unknown:
  en: "there is no lesson {{.Name}}; give a file, a number from 1 to {{.Last}}, or one of {{.Names}}"
  zh: "没有名为 {{.Name}} 的课；请给出文件、1 到 {{.Last}} 的编号，或以下名称之一：{{.Names}}"
lesson.unreadable:
  en: "{{.File}}: {{.Cause}}"
  zh: "{{.File}}：{{.Cause}}"
lesson.too-large:
  en: "{{.File}} is over 1 MB, the limit for a lesson; put its data in a file beside it"
  zh: "{{.File}} 超过了课程文件 1 MB 的上限；请把数据另存到它旁边的文件里"
lesson.not-unicode:
  en: "{{.File}} is not Unicode text; save it again as UTF-8"
  zh: "{{.File}} 不是 Unicode 文本；请另存为 UTF-8 编码"
lesson.at:
  en: "{{.File}}:{{.Line}}: {{.Cause}}"
  zh: "{{.File}}:{{.Line}}：{{.Cause}}"
lesson.no-header:
  en: "a lesson starts with its format and title between two lines of ---; see docs/lessons.md"
  zh: "课程文件的开头应是夹在两行 --- 之间的 format 和 title；参见 docs/lessons.md"
lesson.format:
  en: "the header must say \"format: {{.Format}}\"; a later format needs a newer hyperplane"
  zh: "文件头必须写有“format: {{.Format}}”；更高的格式版本需要更新的 hyperplane"
lesson.no-pages:
  en: "the lesson has no page; start each with a line such as \"## Title\""
  zh: "这节课没有任何页面；每一页以“## 标题”这样的一行开始"
lesson.before-page:
  en: "this line is on no page; put a line such as \"## Title\" above it"
  zh: "这一行不属于任何页面；请在它上面加一行“## 标题”"
lesson.open-fence:
  en: "this block never ends; close it with {{.Fence}} on a line of its own"
  zh: "这个代码块没有结束；请用单独一行的 {{.Fence}} 结束它"
lesson.unknown-block:
  en: "{{.Text}} is not a known block; write yaml scene or yaml question"
  zh: "无法识别代码块 {{.Text}}；请写 yaml scene 或 yaml question"
lesson.second-block:
  en: "this page has a {{.Name}} block already; start a new page with \"## Title\""
  zh: "这一页已经有 {{.Name}} 块了；请用“## 标题”另起一页"
lesson.yaml:
  en: "this is not valid YAML ({{.Detail}}); check the indentation, and put quotes round text that has a colon or starts with a mark"
  zh: "这不是有效的 YAML（{{.Detail}}）；请检查缩进，并给含冒号或以符号开头的文字加上引号"
lesson.needs-keys:
  en: "expected lines of the form \"key: value\" here"
  zh: "这里应是“键: 值”形式的内容"
lesson.needs-text:
  en: "expected plain text here; put quotes round text that has a colon or starts with a mark"
  zh: "这里应是普通文字；含冒号或以符号开头的文字请加上引号"
lesson.key-twice:
  en: "{{.Key}} is given twice; keep one"
  zh: "{{.Key}} 写了两次；请只保留一个"
lesson.unknown-key:
  en: "{{.Key}} is not a key here; the keys are {{.Keys}}"
  zh: "这里不能用 {{.Key}}；可用的键有 {{.Keys}}"
lesson.missing-key:
  en: "the key {{.Key}} is missing; add it"
  zh: "缺少键 {{.Key}}；请补上"
lesson.one-of:
  en: "{{.Text}} is not possible here; use one of {{.Choices}}"
  zh: "这里不能用 {{.Text}}；请从以下选一个：{{.Choices}}"
lesson.whole:
  en: "expected a whole number from 0, not \"{{.Text}}\""
  zh: "这里应是非负整数，而不是“{{.Text}}”"
lesson.one-language:
  en: "this text has one language, but the lesson's title has two; add the other"
  zh: "这段文字只有一种语言，而课程标题有两种；请补上另一种"
lesson.open-blank:
  en: "a blank is not closed; end it with two closing braces on the same line"
  zh: "有一处填空没有结束；请在同一行用两个右花括号结束它"
lesson.no-data:
  en: "the first page needs a yaml scene block with data or table"
  zh: "第一页需要一个写有 data 或 table 的 yaml scene 块"
lesson.data-twice:
  en: "both data and table are given; keep one"
  zh: "data 和 table 都写了；请只保留一个"
lesson.not-beside:
  en: "\"{{.Name}}\" is neither built-in data nor a file in the lesson's folder; copy the file there"
  zh: "“{{.Name}}”既不是内置数据，也不是课程所在文件夹里的文件；请把文件复制过去"
lesson.test-differs:
  en: "test data takes flags only to draw more of the scene's own built-in set, not standardised; remove them"
  zh: "只有从场景所用的内置数据（未标准化）再抽样时，测试数据才能带 flags；请删去它们"
lesson.stage:
  en: "a stage is a number from 1 to {{.Last}}, of step 1 or later"
  zh: "stage 应是 1 到 {{.Last}} 的数，且 step 至少为 1"
lesson.untrue:
  en: "the engine finds that {{.Formula}} is false; correct the check, and the text that relies on it"
  zh: "实际计算表明 {{.Formula}} 不成立；请改正这条 check 以及依赖它的文字"

# Faults in a question.
lesson.one-kind:
  en: "a question needs exactly one of choose, pick, type, reach and tune"
  zh: "每道题必须恰好有 choose、pick、type、reach、tune 中的一个"
lesson.stray-key:
  en: "a key does not suit this question: any goes with pick, move with reach, and choose has a hint on each choice instead of slips"
  zh: "有一个键不适用于这道题：any 只配 pick，move 只配 reach，choose 的提示写在各选项里而不用 slips"
lesson.right-choices:
  en: "a question needs two or more choices of which exactly one is right; the number of right ones is {{.Count}}"
  zh: "选择题至少要有两个选项，且恰好一个正确；现在正确的有 {{.Count}} 个"
lesson.same-choices:
  en: "two choices both read \"{{.Text}}\"; change one"
  zh: "有两个选项都是“{{.Text}}”；请改掉一个"
lesson.too-few-points:
  en: "there must be at least one point to pick, and no fewer than any asks for; the formula gives {{.Count}}"
  zh: "至少要有一个点可选，且不能少于 any 要求的个数；公式给出了 {{.Count}} 个"
lesson.no-wrong-answer:
  en: "every point is a right answer; ask something narrower"
  zh: "每个点都是正确答案；请把问题问得更具体"
lesson.solution-fails:
  en: "the question's own answer is marked wrong; for reach, give places under move that meet the goal"
  zh: "这道题自己的答案被判为错误；若是 reach，请在 move 下给出能达到目标的位置"
lesson.already-reached:
  en: "the goal holds before any point moves; change the goal or the data"
  zh: "还没移动任何点，目标就已达成；请修改目标或数据"
lesson.slip-passes:
  en: "this slip gives the right answer; remove it, or ask at another step"
  zh: "这种错法得到的正是正确答案；请删去它，或换一步来提问"
lesson.slip-hidden:
  en: "this slip's hint can never show, since an earlier slip has the same answer or it has the wrong size; remove or change it"
  zh: "这条提示永远不会显示：前面已有答案相同的错法，或答案的个数不对；请删去或修改"

# Faults in a formula.
lesson.in-formula:
  en: "in {{.Formula}}: {{.Cause}}"
  zh: "公式 {{.Formula}}：{{.Cause}}"
lesson.long-formula:
  en: "it is longer than {{.Most}} characters; name its parts under let"
  zh: "长度超过 {{.Most}} 个字符；请在 let 下给各部分起名"
lesson.syntax:
  en: "it cannot be read; use names, numbers, brackets and + - * / == != < <= > >= && || !"
  zh: "无法解析；只能使用名称、数、括号和 + - * / == != < <= > >= && || !"
lesson.unknown-name:
  en: "{{.Name}} means nothing here; docs/lessons.md lists the names"
  zh: "名称 {{.Name}} 没有定义；可用的名称见 docs/lessons.md"
lesson.arguments:
  en: "{{.Name}} takes {{.Count}} values in brackets"
  one: "{{.Name}} takes {{.Count}} value in brackets"
  zh: "{{.Name}} 的括号里应有 {{.Count}} 个值"
lesson.no-arguments:
  en: "{{.Name}} takes one or more values in brackets"
  zh: "{{.Name}} 的括号里至少要有一个值"
lesson.needs-number:
  en: "a number is needed here; to multiply two vectors use dot(u, v)"
  zh: "这里需要一个数；两个向量相乘请用 dot(u, v)"
lesson.needs-vector:
  en: "a vector is needed here, such as w, x4 or vec(0, 1)"
  zh: "这里需要一个向量，例如 w、x4 或 vec(0, 1)"
lesson.needs-points:
  en: "points are needed here, such as x4, mistakes or points(x1, x2)"
  zh: "这里需要点，例如 x4、mistakes 或 points(x1, x2)"
lesson.needs-one-point:
  en: "exactly one point is needed here, such as x4"
  zh: "这里需要恰好一个点，例如 x4"
lesson.needs-truth:
  en: "a condition is needed here, such as f(x4) > 0 or true"
  zh: "这里需要一个条件，例如 f(x4) > 0 或 true"
lesson.needs-step:
  en: "a step is needed before the dot, such as next, end or at(3)"
  zh: "点号前面应是某一步，例如 next、end 或 at(3)"
lesson.needs-quotes:
  en: "text in double quotes is needed here, as in with(\"-C 10\") or working(\"eta\")"
  zh: "这里需要带双引号的文字，例如 with(\"-C 10\") 或 working(\"eta\")"
lesson.no-working:
  en: "this step has no such number; an SMO step on a pair has ei, ej, low, high, eta, unclipped, alpha-j, alpha-i, b1 and b2"
  zh: "这一步没有这个量；SMO 每对点的一步里有 ei、ej、low、high、eta、unclipped、alpha-j、alpha-i、b1 和 b2"
lesson.with-data:
  en: "with runs on the scene's data, so it takes no data flags; put those under flags"
  zh: "with 使用场景本身的数据，不能带数据选项；请把它们写在 flags 里"
lesson.unlike:
  en: "two values differ in kind or in length; compare or add like with like"
  zh: "两个值的类型或长度不同；只有同类的值才能比较或相加"
lesson.undefined:
  en: "it has no value in this scene, as with a division by 0, the margin of w = 0 or a probe that is not set"
  zh: "它在这个场景里没有值，例如除以 0、w = 0 时的间隔，或没有设置 probe"
lesson.no-w:
  en: "a model with a kernel has no w; use f or alpha"
  zh: "使用核函数的模型没有 w；请改用 f 或 alpha"
lesson.out-of-range:
  en: "there is no step, run or part number {{.Number}}; steps count from 0, the others from 1"
  zh: "没有编号为 {{.Number}} 的步、运行或分量；步从 0 数起，其余从 1 数起"
lesson.nested:
  en: "where and sum cannot be inside one another; name the inner one under let"
  zh: "where 和 sum 不能互相嵌套；请在 let 下给里面的那个起名"
lesson.no-weight-space:
  en: "view: weights needs a run that learns w directly: sgd, bgd, mbgd or pocket"
  zh: "view: weights 只适用于直接学习 w 的算法：sgd、bgd、mbgd 或 pocket"
lesson.too-many:
  en: "there may be from 1 to {{.Most}} of these"
  zh: "这里只能有 1 到 {{.Most}} 种"
lesson.page-too-large:
  en: "this text is too large to lay out (the limits are 20,000 bytes and 1,000 Markdown marks); split it into pages"
  zh: "这段文字太长，无法排版（上限为 20,000 字节和 1,000 个 Markdown 标记）；请分成几页"
lesson.progress-not-imported:
  en: "{{.File}} is not a file of exported progress that this version can read; nothing was changed"
  zh: "{{.File}} 不是本版本能读取的学习进度文件；没有作任何改动"
