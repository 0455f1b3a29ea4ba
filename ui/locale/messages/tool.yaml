tool.try:
  en: "Try a point"
  zh: "试一个新的点"
tool.type:
  en: "Type {{.Columns}}: "
  zh: "输入 {{.Columns}}："
tool.pick:
  en: "Your pick"
  zh: "由你来选"
tool.picked:
  en: "Selected: "
  zh: "已选："
tool.legal:
  en: "You can pick: "
  zh: "可选："
tool.pick-mistakes:
  en: "Pick the mistakes for the next update: space selects, enter uses them."
  one: "Pick a mistake for the next update."
  zh: "为下一次更新选择误分类点：空格选中，enter 确定。"
tool.pick-pair:
  en: "Pick the next pair: i, then j."
  zh: "选择下一个变量对：先 i，后 j。"
tool.edit:
  en: "Edit the points"
  zh: "编辑数据"
tool.cursor:
  en: "Cursor "
  zh: "光标 "
tool.needs-both:
  en: "Add a point of each class."
  zh: "请给每一类至少加一个点。"
tool.edit-how:
  en: "Arrows move; + and - add a point. On a point, space holds it, f flips it, x deletes it."
  zh: "方向键移动，+ 或 - 加点。在点上按空格拿起，f 切换类别，x 删除。"
tool.edit-mouse:
  en: "Mouse: drag, click to add ●, right-click to add ▲ or flip."
  zh: "鼠标：拖动点；左键加 ●，右键加 ▲ 或切换类别。"
tool.picks-dropped:
  en: "Your picks were for the old points, so the algorithm chooses now. Undo brings them back."
  zh: "手动选点针对的是原来的数据，现在改由算法选点；撤销可以恢复。"
tool.held:
  en: "held"
  zh: "已拿起"
tool.type-points:
  en: "Or type point numbers: "
  zh: "也可以输入编号："
tool.start:
  en: "Move the start"
  zh: "移动起点"
tool.start-how:
  en: "Use the arrows, or drag on the hill. The run is made again from each place."
  zh: "用方向键或在图上拖动。每到一处都会重新运行。"
