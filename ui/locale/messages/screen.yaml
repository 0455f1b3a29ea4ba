screen.step:
  en: "Step"
  zh: "单步"
screen.compare:
  en: "Compare"
  zh: "对比"
screen.lessons:
  en: "Lessons"
  zh: "课程"
screen.too-small:
  en: "The window is too small. Make it at least {{.Width}}x{{.Height}}; nothing is lost."
  zh: "窗口太小。请放大到至少 {{.Width}}x{{.Height}}；当前内容不会丢失。"
screen.working:
  en: "Working… esc stops."
  zh: "正在计算……按 esc 停止。"
screen.per-second:
  en: "{{.Speed}}/s"
  zh: "{{.Speed}} 步/秒"
screen.speed:
  en: "Speed: {{.Speed}} steps a second. Press p to play."
  zh: "速度：每秒 {{.Speed}} 步。按 p 播放。"
screen.examined:
  en: "{{.Count}} points examined"
  one: "{{.Count}} point examined"
  zh: "已检查 {{.Count}} 个点"
screen.opening:
  en: "The start"
  zh: "开始"
screen.press:
  en: "Press → for a step, or ↓ to take it in stages."
  zh: "按 → 走一步，或按 ↓ 分阶段看。"
screen.arithmetic:
  en: "This step"
  zh: "这一步"
screen.stage:
  en: "Stage {{.Stage}} of {{.Stages}}"
  zh: "阶段 {{.Stage}}/{{.Stages}}"
screen.summary:
  en: "So far"
  zh: "到目前为止"
screen.updates:
  en: "{{.Count}} updates"
  one: "{{.Count}} update"
  zh: "更新 {{.Count}} 次"
screen.wrong:
  en: "{{.Count}} mistakes"
  one: "{{.Count}} mistake"
  zh: "{{.Count}} 个误分类点"
screen.not-a-step:
  en: "write a whole number, 0 or more"
  zh: "请输入不小于 0 的整数"
screen.one-view:
  en: "With one feature, the number line shows everything."
  zh: "只有一个特征时，数轴已经显示了全部信息。"
screen.slice:
  en: "This is a slice, so a point may look to be on the wrong side. V chooses its two features."
  zh: "这是切片，点看上去所在的一侧未必真实。按 V 选择两个特征。"
screen.most-panes:
  en: "four panes is the most; r removes one"
  zh: "最多四个窗格；按 r 可移除一个"
screen.fewest-panes:
  en: "a comparison needs two panes; enter opens one alone"
  zh: "对比至少需要两个窗格；按 enter 可单独打开一个"
screen.in-scene:
  en: "{{.Path}}: {{.Cause}}"
  zh: "{{.Path}}：{{.Cause}}"
screen.saved:
  en: "Saved {{.Path}}"
  zh: "已保存 {{.Path}}"
screen.needs-name:
  en: "type a name for the file"
  zh: "请输入文件名"
screen.too-long:
  en: "this run has over {{.Most}} steps; set max steps with o, or export it with hyperplane trace"
  zh: "这次运行超过 {{.Most}} 步；请按 o 设置步数上限，或用 hyperplane trace 导出"
screen.cannot-leave:
  en: "{{.Cause}}; or press u to undo"
  zh: "{{.Cause}}；或按 u 撤销"
screen.bad-field:
  en: "the field {{.Field}} is damaged; correct it, or delete its line"
  zh: "{{.Field}} 字段已损坏；请改正它，或删去这一行"
screen.nothing-to-pick:
  en: "the run has ended; step back with ← to pick differently"
  zh: "运行已经结束；请按 ← 退回去再选"
screen.in-the-stepper:
  en: "Stages and picks are in the stepper: enter opens this pane there."
  zh: "分阶段和手动选点在单步界面中：按 enter 打开当前窗格。"
screen.about:
  en: "{{.Name}}: {{.About}}"
  zh: "{{.Name}}：{{.About}}"
screen.picks-dropped:
  en: "Your picks ({{.Picks}}) belonged to the old run, so the algorithm chooses now."
  zh: "手动选点（{{.Picks}}）属于原来的运行，现在改由算法选点。"
screen.ends-sooner:
  en: "Saved at step {{.Saved}}, but the run now ends sooner, at {{.Last}}. This is its end."
  zh: "保存时在第 {{.Saved}} 步，但现在运行到第 {{.Last}} 步就结束了。这里是终点。"
screen.late-picks:
  en: "This run now goes another way, so some of your later picks were left out."
  zh: "这次运行的路径已经不同，所以略去了你后面的一些手动选点。"
screen.no-weight-space:
  en: "weight space needs a run that learns w directly: press a and choose sgd, bgd, mbgd or pocket"
  zh: "权重空间只适用于直接学习 w 的算法：请按 a 选择 sgd、bgd、mbgd 或 pocket"
screen.start-again:
  en: "This is weight space. Press {{.Key}} again to move the starting point."
  zh: "这是权重空间。再按一次 {{.Key}} 可移动起点。"
screen.epoch:
  en: "epoch {{.Epoch}}"
  zh: "第 {{.Epoch}} 轮"
screen.seen:
  en: "{{.Count}} examined"
  zh: "检查 {{.Count}} 点"
screen.goal-from:
  en: "The goal is a straight line that parts "
  zh: "目标是找一条直线，把 "
screen.goal-to:
  en: " from "
  zh: " 和 "
screen.goal-end:
  en: ". Each step moves the line to help one point marked !."
  zh: " 分开。每一步都为一个标有 ! 的误分类点移动直线。"
screen.lessons-are:
  en: "New to this? Press 3 for the lessons."
  zh: "初次学习？按 3 打开课程。"
screen.practice:
  en: "Practice"
  zh: "练习"
screen.downloaded:
  en: "{{.Path}} was sent to the browser's downloads."
  zh: "{{.Path}} 已交给浏览器下载。"
screen.storage-refused:
  en: "This browser refuses storage, so a reload would lose your work. Key s downloads a scene."
  zh: "此浏览器禁用了存储，刷新会丢失当前的内容。按 s 可以下载场景。"
screen.storage-full:
  en: "This browser's storage is full, so a reload would lose your work. Key s downloads a scene."
  zh: "此浏览器的存储已满，刷新会丢失当前的内容。按 s 可以下载场景。"
screen.not-restored:
  en: "the last moment of this link could not be restored: {{.Cause}}"
  zh: "无法恢复这个链接上次的画面：{{.Cause}}"
screen.download-blocked:
  en: "the frame round this page blocks downloads; copy the text that the page shows, or open the page in its own tab"
  zh: "嵌入本页的框架禁止下载；请复制页面显示的文本，或在单独的标签页中打开本页"
