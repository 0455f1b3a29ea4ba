key.next:
  en: "next step"
  zh: "下一步"
key.back:
  en: "step back"
  zh: "上一步"
key.start:
  en: "go to the start"
  zh: "回到开始"
key.end:
  en: "go to the end"
  zh: "跳到结束"
key.next-stage:
  en: "next stage of a step"
  zh: "下一阶段"
key.last-stage:
  en: "stage before"
  zh: "上一阶段"
key.play:
  en: "play or pause"
  zh: "播放或暂停"
key.faster:
  en: "play faster"
  zh: "加快播放"
key.slower:
  en: "play slower"
  zh: "减慢播放"
key.go-to:
  en: "go to a step"
  zh: "跳到某一步"
key.algorithm:
  en: "choose the algorithm"
  zh: "选择算法"
key.data:
  en: "choose the data"
  zh: "选择数据"
key.options:
  en: "options"
  zh: "选项"
key.less-cost:
  en: "smaller rate or C"
  zh: "减小学习率或 C"
key.more-cost:
  en: "larger rate or C"
  zh: "增大学习率或 C"
key.try:
  en: "try a new point"
  zh: "试一个新的点"
key.edit:
  en: "edit the points"
  zh: "编辑数据点"
key.zoom:
  en: "enlarge the plot"
  zh: "放大图像"
key.features:
  en: "a slice's features"
  zh: "选择切片的特征"
key.save:
  en: "save the scene"
  zh: "保存场景"
key.export:
  en: "export a table or plot"
  zh: "导出表格或图片"
key.pick:
  en: "pick the next points"
  zh: "自己选下一步的点"
key.next-panel:
  en: "next panel"
  zh: "下一个面板"
key.last-panel:
  en: "panel before"
  zh: "上一个面板"
key.zoom-panel:
  en: "enlarge the panel"
  zh: "放大面板"
key.view:
  en: "side view, or features"
  zh: "切换侧视图"
key.scroll-down:
  en: "scroll down"
  zh: "向下滚动"
key.scroll-up:
  en: "scroll up"
  zh: "向上滚动"
key.overlay:
  en: "all lines on one plot"
  zh: "把各条线叠在一张图上"
key.clock:
  en: "clock: updates, points examined or epochs"
  zh: "计数方式：更新次数、检查点数或轮数"
key.measure:
  en: "chart mistakes, or loss"
  zh: "曲线：误分类数或损失"
key.next-pane:
  en: "choose the next pane"
  zh: "选中下一个窗格"
key.last-pane:
  en: "the pane before"
  zh: "选中上一个窗格"
key.open-pane:
  en: "open the pane in Step"
  zh: "在单步界面打开窗格"
key.add-pane:
  en: "add a pane"
  zh: "添加窗格"
key.remove-pane:
  en: "remove the pane"
  zh: "移除窗格"
key.stepper:
  en: "Step"
  zh: "单步"
key.compare:
  en: "Compare"
  zh: "对比"
key.lessons:
  en: "Lessons"
  zh: "课程"
key.fractions:
  en: "fractions, or decimals"
  zh: "分数或小数"
key.language:
  en: "Chinese, or English"
  zh: "中文或 English"
key.cancel:
  en: "stop, or go back"
  zh: "停止或返回"
key.help:
  en: "list the keys"
  zh: "列出按键"
key.quit:
  en: "quit"
  zh: "退出"
key.cursor:
  en: "move the cursor"
  zh: "移动光标"
key.take-typed:
  en: "take the typed point; if none, keep the point and close"
  zh: "确认输入的点；没有输入则保留该点并关闭"
key.close:
  en: "close"
  zh: "关闭"
key.next-point:
  en: "next point"
  zh: "下一个点"
key.last-point:
  en: "point before"
  zh: "上一个点"
key.select:
  en: "select the point, or let it go"
  zh: "选中或取消该点"
key.use-points:
  en: "use the selected or typed points"
  zh: "使用选中或输入的点"
key.undo:
  en: "undo"
  zh: "撤销"
key.check:
  en: "check the answer"
  zh: "检查答案"
key.add-positive:
  en: "add a positive point"
  zh: "加一个正类点"
key.add-negative:
  en: "add a negative point"
  zh: "加一个负类点"
key.grab:
  en: "pick a point up, or put it down"
  zh: "拿起或放下一个点"
key.flip:
  en: "flip its class"
  zh: "切换类别"
key.delete:
  en: "delete it"
  zh: "删除该点"
key.blank:
  en: "start from a blank page"
  zh: "从空白页开始"
key.save-csv:
  en: "save as CSV"
  zh: "保存为 CSV"
key.done:
  en: "leave the editor"
  zh: "结束编辑"
key.next-lesson:
  en: "next lesson"
  zh: "下一课"
key.last-lesson:
  en: "lesson before"
  zh: "上一课"
key.open-lesson:
  en: "open the lesson"
  zh: "打开这一课"
key.next-page:
  en: "next page"
  zh: "下一页"
key.last-page:
  en: "page before"
  zh: "上一页"
key.open-scene:
  en: "explore the scene"
  zh: "探索这个场景"
key.list:
  en: "list of lessons"
  zh: "回到课程列表"
key.next-choice:
  en: "next choice"
  zh: "下一个选项"
key.last-choice:
  en: "choice before"
  zh: "上一个选项"
key.answer:
  en: "give the answer"
  zh: "提交答案"
key.weights:
  en: "weight space on or off"
  zh: "显示或隐藏权重空间"
key.move-start:
  en: "move the starting point"
  zh: "移动起点"
key.click-next:
  en: "next step, or stage after ↓"
  zh: "下一步；按过 ↓ 后为下一阶段"
key.click-back:
  en: "the same, backwards"
  zh: "同上，向后退"
key.layers:
  en: "hide parts of the plot"
  zh: "隐藏部分图层"
key.practice:
  en: "practise: make the steps yourself"
  zh: "练习：自己做每一步"
key.practise-here:
  en: "make the next steps yourself"
  zh: "从这一步起自己做"
key.skills:
  en: "back to the list of skills"
  zh: "回到技能列表"
key.next-skill:
  en: "next skill"
  zh: "下一项技能"
key.last-skill:
  en: "previous skill"
  zh: "上一项技能"
key.open-skill:
  en: "practise the skill"
  zh: "练习这项技能"
key.return:
  en: "return to your own run or homework"
  zh: "回到你的运行或作业"
key.more-help:
  en: "more help: the formula, its numbers, and after two misses the working"
  zh: "更多提示：公式、代入的数；错两次后给出过程"
key.next-problem:
  en: "another problem"
  zh: "换一道题"
key.practise-lesson:
  en: "practise what the lesson taught"
  zh: "练习本课的内容"
key.raise:
  en: "raise the number"
  zh: "调大"
key.lower:
  en: "lower the number"
  zh: "调小"
key.next-knob:
  en: "the next number to move"
  zh: "换一个数来调"
key.glossary:
  en: "glossary and formula sheet"
  zh: "术语表和公式表"
key.link:
  en: "copy a link to this moment"
  zh: "复制当前画面的链接"
key.enter-cell:
  en: "enter the answer, and go to the next cell"
  zh: "填入答案，并转到下一格"
key.next-cell:
  en: "the next cell"
  zh: "下一格"
key.previous-cell:
  en: "the cell before"
  zh: "上一格"
key.next-row:
  en: "the row below"
  zh: "下一行"
key.previous-row:
  en: "the row above"
  zh: "上一行"
key.clear-cell:
  en: "clear the cell"
  zh: "清空这一格"
key.homework:
  en: "return to the homework"
  zh: "回到作业"
