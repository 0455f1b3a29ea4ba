svm.not-a-pair:
  en: "SMO moves two points at a time, not {{.Count}}; name a pair, such as 1,3"
  zh: "SMO 每步更新两个点，而不是 {{.Count}} 个；请指定一对点，例如 1,3"
svm.ended:
  en: "the run has no pair step after step {{.Step}}; pick at an earlier step"
  zh: "第 {{.Step}} 步之后不再有变量对更新；请在更早的步骤选点"
svm.no-room:
  en: "{{.I}} and {{.J}} cannot move: L = H = {{.Bound}}, so the constraints leave the multiplier of {{.J}} no room; pick another pair"
  zh: "{{.I}} 和 {{.J}} 无法更新：L = H = {{.Bound}}，约束条件使 {{.J}} 的乘子无法变动；请另选一对点"
svm.clipped-back:
  en: "{{.I}} and {{.J}} cannot move: the multiplier of {{.J}} would go to {{.Unclipped}}, but is clipped back to {{.Old}}, where it is already; pick another pair"
  zh: "{{.I}} 和 {{.J}} 无法更新：{{.J}} 的乘子未经剪辑的解是 {{.Unclipped}}，剪辑后又回到原值 {{.Old}}；请另选一对点"
svm.no-gain:
  en: "{{.I}} and {{.J}} cannot move: with errors {{.Ei}} and {{.Ej}}, no change to this pair raises the dual; pick another pair"
  zh: "{{.I}} 和 {{.J}} 无法更新：两点的误差为 {{.Ei}} 和 {{.Ej}}，改变这一对乘子不能增大对偶目标函数；请另选一对点"
