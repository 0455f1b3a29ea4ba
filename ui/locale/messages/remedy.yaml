remedy.first:
  en: ". Use {{.Flag}} to {{.Why}}"
  zh: "。可用 {{.Flag}} {{.Why}}"
remedy.next:
  en: ", or {{.Flag}} to {{.Why}}"
  zh: "，或用 {{.Flag}} {{.Why}}"
remedy.skip-missing:
  en: "leave out the rows that lack a value"
  zh: "略去有缺失值的行"
remedy.ignore:
  en: "leave that column out"
  zh: "略去这一列"
remedy.label:
  en: "take that column as the label"
  zh: "把那一列作为标签"
remedy.features:
  en: "learn from that column"
  zh: "把这一列用作特征"
remedy.row-numbers:
  en: "leave it out, if it numbers the rows"
  zh: "略去它（如果它是编号）"
remedy.keep-first:
  en: "learn from it, if it is a feature"
  zh: "保留它（如果它是特征）"
remedy.point:
  en: "read 1.234 as a decimal and 1,234 as 1234"
  zh: "把 1.234 读作小数，1,234 读作 1234"
remedy.comma:
  en: "read 1,234 as a decimal and 1.234 as 1234"
  zh: "把 1,234 读作小数，1.234 读作 1234"
remedy.gbk:
  en: "read a file from Chinese Windows"
  zh: "读取中文 Windows 的文件"
remedy.western:
  en: "read a file from Western Windows"
  zh: "读取西文 Windows 的文件"
remedy.classes:
  en: "keep just those two classes"
  zh: "只保留这两类"
remedy.positive:
  en: "set that class against the rest"
  zh: "把这一类与其余各类分开"
remedy.other-columns:
  en: "learn from the other columns only"
  zh: "只用其余各列作特征"
