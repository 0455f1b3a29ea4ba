scene.in-file:
  en: "{{.File}}: {{.Cause}}"
  zh: "{{.File}}：{{.Cause}}"
scene.empty:
  en: "the file is empty; save the scene again with key s"
  zh: "文件是空的；请按 s 键重新保存场景"
scene.foreign:
  en: "this is not a saved scene; key s saves one, and a data file opens with hyperplane step"
  zh: "这不是保存的场景；按 s 键可保存场景，数据文件请用 hyperplane step 打开"
scene.newer:
  en: "this scene is in format version {{.Version}}, from a newer hyperplane, and this one reads version {{.Known}}; update hyperplane"
  zh: "此场景的格式版本为 {{.Version}}，来自较新的 hyperplane，本程序只能读取版本 {{.Known}}；请升级 hyperplane"
scene.damaged:
  en: "the scene is damaged; use another copy, or save it again"
  zh: "场景文件已损坏；请改用其他副本或重新保存"
scene.damaged-line:
  en: "the scene is damaged near line {{.Line}}; correct that line, or save it again"
  zh: "场景文件在第 {{.Line}} 行附近损坏；请改正该行或重新保存"
scene.damaged-field:
  en: "the scene is damaged, with a wrong or missing \"{{.Field}}\"; correct that, or save it again"
  zh: "场景文件已损坏，“{{.Field}}”有误或缺失；请改正或重新保存"
scene.damaged-point:
  en: "the scene is damaged at point {{.Point}}; its line needs a number for each feature, then +1 or -1"
  zh: "场景文件中的点 {{.Point}} 已损坏；该行须依次写出各特征的值，最后是 +1 或 -1"
scene.cut-short:
  en: "the scene is damaged or cut short, with {{.Found}} points where it counts {{.Expected}}; use another copy, or correct \"count\""
  zh: "场景文件已损坏或不完整，应有 {{.Expected}} 个点，实有 {{.Found}} 个；请改用其他副本或改正“count”"
scene.too-large:
  en: "the scene would be larger than the limit of 256 MB; use fewer points"
  zh: "场景将超过 256 MB 的上限；请减少点数"
scene.too-complex:
  en: "it has far more fields than a scene can have (100 in one mapping, or 50,000 besides the names of its points); save it again with key s"
  zh: "它的字段远多于场景所能有的数量（每个映射 100 个，点的名称之外共 50,000 个）；请按 s 重新保存"
