dialog.unsaved:
  en: "The edited points are not saved; s would save them. Lose the edits?"
  zh: "编辑过的点还没有保存（按 s 可保存）。要放弃这些修改吗？"
dialog.sure:
  en: "Are you sure?"
  zh: "请确认"
dialog.yes-or-no:
  en: "Press y for yes, or n for no."
  zh: "按 y 确定，按 n 取消。"
dialog.replace:
  en: "{{.Path}} exists already. Replace it?"
  zh: "{{.Path}} 已存在。要覆盖它吗？"
dialog.algorithm:
  en: "Algorithm"
  zh: "算法"
dialog.go-to:
  en: "Go to ({{.Clock}})"
  zh: "跳转到（{{.Clock}}）"
dialog.across:
  en: "The feature across"
  zh: "横轴的特征"
dialog.up:
  en: "The feature up"
  zh: "纵轴的特征"
dialog.new-pane:
  en: "New pane"
  zh: "新窗格"
dialog.options:
  en: "Options"
  zh: "选项"
dialog.automatic:
  en: "automatic"
  zh: "自动"
dialog.keys:
  en: "Keys"
  zh: "按键"
dialog.data:
  en: "Data"
  zh: "数据"
dialog.file:
  en: "a file…"
  zh: "文件……"
dialog.file-about:
  en: "CSV, TSV, Markdown, Excel, ARFF, LIBSVM or a scene"
  zh: "CSV、TSV、Markdown、Excel、ARFF、LIBSVM 或场景"
dialog.blank:
  en: "a blank page"
  zh: "空白页"
dialog.blank-about:
  en: "place the points yourself"
  zh: "自己摆放各点"
dialog.reading:
  en: "settings…"
  zh: "设置……"
dialog.reading-about:
  en: "this data's label, classes, features or size"
  zh: "当前数据的标签、类别、特征或点数"
dialog.browse:
  en: "Open a file: choose one, or type its path"
  zh: "打开文件：选择一个，或输入路径"
dialog.no-match:
  en: "No file here starts like that."
  zh: "这里没有以此开头的文件。"
dialog.save-scene:
  en: "Save the scene as"
  zh: "场景另存为"
dialog.save-csv:
  en: "Save the points as"
  zh: "数据另存为"
dialog.export:
  en: "Export"
  zh: "导出"
dialog.table:
  en: "the table"
  zh: "表格"
dialog.arithmetic:
  en: "all the arithmetic"
  zh: "全部算式"
dialog.picture:
  en: "this picture"
  zh: "当前的图"
dialog.scene:
  en: "a saved scene"
  zh: "保存的场景"
dialog.other-way:
  en: "choose the columns and classes yourself"
  zh: "自己选择列和类别"
dialog.hidden:
  en: "hidden"
  zh: "已隐藏"
dialog.layers:
  en: "Layers"
  zh: "图层"
dialog.glossary:
  en: "Glossary and formulas"
  zh: "术语和公式"
dialog.unsaved-answers:
  en: "Some answers are not saved. Lose them?"
  zh: "有些答案尚未保存。要放弃它们吗？"
