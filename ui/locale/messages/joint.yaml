joint.why:
  en: "Joint step"
  zh: "联合步"
joint.zigzag-gist:
  en: "the pairs were zigzagging"
  zh: "变量对在来回折返"
joint.zigzag:
  en: "The pairs were zigzagging: {{.Count}} of them each moved two α a little, like short steps from side to side along a narrow valley."
  zh: "变量对在来回折返：有 {{.Count}} 步都只把两个 α 挪动了一点，好比在狭长的山谷里左右小步前行。"
joint.stuck-gist:
  en: "the pairs had zigzagged to a halt"
  zh: "变量对已折返到走不动"
joint.stuck:
  en: "The pairs have zigzagged to a halt: the next one would move α by less than float64 can show."
  zh: "变量对已折返到走不动：下一对的移动量小到 float64 无法表示。"
joint.solve:
  en: "Solve together"
  zh: "联立求解"
joint.together:
  en: "So the free α (0 < α < C), with those of the points that disagree most about b, are solved together to put their points on the margin: {{.Alphas}}. One that reaches 0 or C stops there."
  zh: "因此把满足 0 < α < C 的 α连同对 b 的要求分歧最大的两点的 α 联立求解，让这些点同时落在间隔边界上：{{.Alphas}}。到达 0 或 C 的乘子就停在那里。"
joint.subset:
  en: "With so many points, only those in the working set take part."
  zh: "点很多，所以只有工作集中的点参与。"
joint.result:
  en: "Result"
  zh: "结果"
joint.dual:
  en: "dual: {{.Old}} → {{.New}}"
  zh: "对偶目标：{{.Old}} → {{.New}}"
joint.b:
  en: "KKT for these points gives "
  zh: "由这些点的 KKT 条件得 "
joint.next:
  en: "If any point still breaks KKT, pairs go on from here."
  zh: "若仍有点违反 KKT 条件，接下来继续用变量对处理。"
joint.no-top-gist:
  en: "the dual has no top"
  zh: "对偶目标没有上界"
joint.no-top:
  en: "These α can grow for ever while the dual keeps rising. That proves that no boundary of this kernel separates their points."
  zh: "这些 α 可以无限增大，对偶目标也随之无限上升。这证明该核函数下没有任何超平面能分开这些点。"
joint.so-many:
  en: "{{.Count}} α solved together"
  zh: "联立求解 {{.Count}} 个 α"
joint.no-pair:
  en: "This step solves several α together, so it has no one pair to draw. The KKT panel lists them."
  zh: "这一步联立求解多个 α，没有单独的变量对可画。KKT 面板列出了它们。"
joint.gist:
  en: "{{.Count}} of the α"
  zh: "其中 {{.Count}} 个 α"
