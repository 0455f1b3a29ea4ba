pick.empty:
  en: "no point is picked; name at least one"
  zh: "还没有选点；请至少选一个点"
pick.unknown:
  en: "there is no point {{.Point}}; the points are x1 to {{.Last}}"
  zh: "没有 {{.Point}} 这个点；点的编号是 x1 到 {{.Last}}"
pick.twice:
  en: "{{.Point}} is named twice; name each point once"
  zh: "{{.Point}} 出现了两次；每个点只能写一次"
pick.unreadable:
  en: "cannot read \"{{.Text}}\" as points; write their numbers, such as 4 or 2,3,8"
  zh: "无法把“{{.Text}}”读作点；请写点的编号，如 4 或 2,3,8"
pick.too-late:
  en: "there is a pick for step {{.Step}}, but the run ends at step {{.Last}}; leave it out"
  zh: "第 {{.Step}} 步指定了点，但运行在第 {{.Last}} 步就结束了；请去掉它"
pick.at-step:
  en: "--picks, step {{.Step}}: {{.Cause}}"
  zh: "--picks 第 {{.Step}} 步：{{.Cause}}"
