hint.next:
  en: "next"
  zh: "下一步"
hint.back:
  en: "back"
  zh: "后退"
hint.stages:
  en: "stage"
  zh: "分阶段"
hint.play:
  en: "play"
  zh: "播放"
hint.algorithm:
  en: "algorithm"
  zh: "算法"
hint.data:
  en: "data"
  zh: "数据"
hint.options:
  en: "options"
  zh: "选项"
hint.try:
  en: "try"
  zh: "预测"
hint.edit:
  en: "edit"
  zh: "编辑"
hint.pick:
  en: "pick"
  zh: "选点"
hint.panel:
  en: "panel"
  zh: "面板"
hint.overlay:
  en: "overlay"
  zh: "叠加"
hint.clock:
  en: "clock"
  zh: "计数"
hint.pane:
  en: "pane"
  zh: "窗格"
hint.open:
  en: "open"
  zh: "打开"
hint.add:
  en: "add"
  zh: "添加"
hint.remove:
  en: "remove"
  zh: "移除"
hint.help:
  en: "help"
  zh: "帮助"
hint.quit:
  en: "quit"
  zh: "退出"
hint.cancel:
  en: "cancel"
  zh: "取消"
hint.yes:
  en: "yes"
  zh: "是"
hint.no:
  en: "no"
  zh: "否"
hint.ok:
  en: "OK"
  zh: "确定"
hint.choose:
  en: "choose"
  zh: "选择"
hint.next-field:
  en: "next"
  zh: "下一项"
hint.change:
  en: "change"
  zh: "更改"
hint.apply:
  en: "apply"
  zh: "应用"
hint.scroll:
  en: "scroll"
  zh: "滚动"
hint.close:
  en: "close"
  zh: "关闭"
hint.arrows:
  en: "arrows"
  zh: "方向键"
hint.move:
  en: "move"
  zh: "移动"
hint.next-point:
  en: "next point"
  zh: "下一个点"
hint.select:
  en: "select"
  zh: "选中"
hint.undo:
  en: "undo"
  zh: "撤销"
hint.check:
  en: "check"
  zh: "检查"
hint.add-positive:
  en: "add ●"
  zh: "加 ●"
hint.add-negative:
  en: "add ▲"
  zh: "加 ▲"
hint.grab:
  en: "hold"
  zh: "拿起"
hint.save:
  en: "save"
  zh: "保存"
hint.done:
  en: "done"
  zh: "完成"
hint.skip:
  en: "skip"
  zh: "跳过"
hint.next-page:
  en: "next page"
  zh: "下一页"
hint.last-page:
  en: "previous"
  zh: "上一页"
hint.explore:
  en: "explore"
  zh: "探索"
hint.list:
  en: "list"
  zh: "列表"
hint.answer:
  en: "answer"
  zh: "作答"
hint.drop:
  en: "put down"
  zh: "放下"
hint.weights:
  en: "weights"
  zh: "权重"
hint.switch:
  en: "hide or show"
  zh: "隐藏或显示"
hint.return:
  en: "your table"
  zh: "你的表格"
hint.more-help:
  en: "hint"
  zh: "提示"
hint.next-problem:
  en: "next problem"
  zh: "下一题"
hint.practise:
  en: "practise"
  zh: "练习"
hint.raise:
  en: "raise"
  zh: "调大"
hint.lower:
  en: "lower"
  zh: "调小"
hint.clear:
  en: "clear"
  zh: "清空"
hint.homework:
  en: "homework"
  zh: "作业"
