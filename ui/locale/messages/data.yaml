data.in-file:
  en: "{{.File}}: {{.Cause}}"
  zh: "{{.File}}：{{.Cause}}"
data.in-stdin:
  en: "standard input: {{.Cause}}"
  zh: "标准输入：{{.Cause}}"
data.in-cell:
  en: "row {{.Row}}, column {{.Column}} holds \"{{.Text}}\": {{.Cause}}"
  zh: "第 {{.Row}} 行 {{.Column}} 列是“{{.Text}}”：{{.Cause}}"
data.in-empty-cell:
  en: "row {{.Row}}, column {{.Column}} is empty: {{.Cause}}"
  zh: "第 {{.Row}} 行 {{.Column}} 列为空：{{.Cause}}"
data.unknown:
  en: "no such file or built-in set; the built-in sets are {{.Builtins}}"
  zh: "没有这个文件或内置数据集；内置数据集有 {{.Builtins}}"
data.file.missing:
  en: "no such file; check the name and the folder"
  zh: "文件不存在；请检查文件名和所在文件夹"
data.file.folder:
  en: "this is a folder; name a file inside it"
  zh: "这是一个文件夹；请指定其中的文件"
data.file.forbidden:
  en: "you have no permission to read this file; change its permissions or use a copy"
  zh: "没有读取此文件的权限；请修改权限或改用副本"
data.file.unreadable:
  en: "cannot be read ({{.Cause}}); check the path and try again"
  zh: "无法读取（{{.Cause}}）；请检查路径后重试"
data.encoding.unknown:
  en: "--encoding {{.Encoding}} is not a known encoding; try utf-8, gbk, big5, utf-16 or windows-1252"
  zh: "--encoding {{.Encoding}} 不是已知的编码；可用 utf-8、gbk、big5、utf-16 或 windows-1252"
data.encoding.invalid:
  en: "row {{.Row}} is not valid text in this encoding; saving the file as UTF-8 always works"
  zh: "第 {{.Row}} 行不是当前编码下的有效文本；把文件另存为 UTF-8 总是可行的"
data.flag.generators-only:
  en: "{{.Flag}} only applies to blobs, moons and circles; leave it out"
  zh: "{{.Flag}} 只适用于 blobs、moons 和 circles；请去掉它"
data.flag.encoding:
  en: "--encoding only applies to text files; leave it out"
  zh: "--encoding 只适用于文本文件；请去掉它"
data.flag.sheet:
  en: "--sheet only applies to .xlsx files; leave it out"
  zh: "--sheet 只适用于 .xlsx 文件；请去掉它"
data.generator.n:
  en: "--n must be from 2 to {{.Most}}, so that each class has a point"
  zh: "--n 须在 2 到 {{.Most}} 之间，使每一类都有点"
data.generator.noise:
  en: "--noise must be from 0 to {{.Most}}"
  zh: "--noise 须在 0 到 {{.Most}} 之间"
data.limit.bytes:
  en: "larger than the limit of 256 MB (unpacked, for .xlsx); use a part of the data"
  zh: "超过 256 MB 的上限（.xlsx 按解压后计）；请只取一部分数据"
data.limit.rows:
  en: "more than the limit of 1,000,000 rows; use a sample of them"
  zh: "超过 1,000,000 行的上限；请抽取其中一部分"
data.limit.features:
  en: "more than the limit of 2,000 features; keep fewer columns"
  zh: "超过 2,000 个特征的上限；请减少列数"
data.limit.cells:
  en: "more than the limit of 50,000,000 cells (rows times features); keep fewer rows or columns"
  zh: "超过 50,000,000 个单元格（行数乘特征数）的上限；请减少行数或列数"
data.limit.words:
  en: "column {{.Column}} has too many different words for the limit of {{.Most}} features"
  zh: "{{.Column}} 列的不同取值太多，超过了 {{.Most}} 个特征的上限"
data.no-rows:
  en: "there are no rows of data; each row needs its features and a label, as in 3,3,+1"
  zh: "没有数据行；每行须有特征和标签，如 3,3,+1"
data.no-points:
  en: "there are no points; add one to each class"
  zh: "还没有点；请为每一类各添加一个点"
data.one-point:
  en: "there is only one point; each of the two classes needs at least one"
  zh: "只有一个点；两个类别各需至少一个点"
data.one-class:
  en: "there is only one class, {{.Class}}; add a point of the other class"
  zh: "只有一个类别（{{.Class}}）；请添加另一类的点"
data.no-features:
  en: "no column is left for the features, besides the label {{.Column}}; each row needs its features and a label, with commas between"
  zh: "除标签列 {{.Column}} 外没有可作特征的列；每行都要有特征和标签，用逗号分隔"
data.quote:
  en: "row {{.Row}} has a quotation mark out of place or never closed; put quotes round the whole cell, and double any inside it"
  zh: "第 {{.Row}} 行的引号位置不对或没有闭合；请用引号括住整个单元格，其中的引号要写两次"
data.row.short:
  en: "row {{.Row}} (\"{{.Text}}\") stops before column {{.Column}}, with {{.Found}} of {{.Expected}} cells; complete the row or delete it"
  zh: "第 {{.Row}} 行（“{{.Text}}”）缺少 {{.Column}} 列，应有 {{.Expected}} 格，只有 {{.Found}} 格；请补全或删除该行"
data.row.long:
  en: "row {{.Row}} (\"{{.Text}}\") has {{.Found}} cells, but the table has {{.Expected}} columns; remove the extra cell, or look for a comma inside a number or a name"
  zh: "第 {{.Row}} 行（“{{.Text}}”）有 {{.Found}} 格，而表格只有 {{.Expected}} 列；请删去多余的单元格，或检查数字、名称中是否有逗号"
data.number.missing:
  en: "the value is missing, and needs filling in"
  zh: "缺少取值，需要补上"
data.number.ambiguous:
  en: "the mark could be a decimal mark or could group thousands"
  zh: "这个符号既可能是小数点，也可能是千位分隔符"
data.number.dressed:
  en: "write a plain number such as 1234.5, with no currency or percent sign"
  zh: "请写成 1234.5 这样的普通数字，不要带货币符号或百分号"
data.word.unknown:
  en: "that word has no code; the column's words are {{.Words}}"
  zh: "这个词没有对应的编码；该列的取值有 {{.Words}}"
data.column.unknown:
  en: "{{.Flag}} names {{.Column}}, which is not a column; the columns are {{.Columns}}"
  zh: "{{.Flag}} 指定的 {{.Column}} 列不存在；现有的列是 {{.Columns}}"
data.column.twice:
  en: "{{.Flag}} names column {{.Column}} twice; name it once"
  zh: "{{.Flag}} 两次指定了 {{.Column}} 列；每列只能写一次"
data.column.is-label:
  en: "column {{.Column}} is the label, so it cannot be a feature or be ignored; take it off that list, or name another column as the label"
  zh: "{{.Column}} 列是标签，不能同时用作特征或被略去；请把它从列表中去掉，或另选一列作标签"
data.encode.unreadable:
  en: "cannot read --encode \"{{.Text}}\"; give each word one number, as in hair=bald:0,short:0.5,long:1"
  zh: "无法理解 --encode“{{.Text}}”；请给每个词一个数，如 头发=光头:0,短发:0.5,长发:1"
data.encode.unused:
  en: "--encode names column {{.Column}}, which --features leaves out; add it to --features"
  zh: "--encode 指定了 {{.Column}} 列，但 --features 没有选它；请把它加入 --features"
data.label.missing:
  en: "the label is missing, and needs filling in"
  zh: "缺少标签，需要补上"
data.label.one-class:
  en: "column {{.Column}} has only one class, {{.Class}}, and two are needed"
  zh: "{{.Column}} 列只有 {{.Class}} 这一类，需要两类"
data.label.many-classes:
  en: "column {{.Column}} has {{.Count}} classes ({{.Classes}}), and two are needed"
  zh: "{{.Column}} 列有 {{.Count}} 类（{{.Classes}}），需要两类"
data.label.stray:
  en: "column {{.Column}} has 3 classes ({{.Classes}}), and \"{{.Class}}\" is only in row {{.Row}}; correct that cell if it is a slip"
  zh: "{{.Column}} 列有 3 类（{{.Classes}}），其中“{{.Class}}”只出现在第 {{.Row}} 行；如果是笔误，请改正"
data.label.not-classes:
  en: "column {{.Column}} was taken as the label, but has {{.Count}} different values ({{.Classes}}); the label must be a column of classes"
  zh: "{{.Column}} 列被当作标签，但它有 {{.Count}} 个不同的值（{{.Classes}}）；标签应是表示类别的列"
data.class.unknown:
  en: "{{.Flag}} names {{.Class}}, which is not in column {{.Column}}; its classes are {{.Classes}}"
  zh: "{{.Flag}} 指定的 {{.Class}} 不在 {{.Column}} 列中；该列的类别有 {{.Classes}}"
data.class.pair:
  en: "--classes takes two different classes with a comma between; choose from {{.Classes}}"
  zh: "--classes 需要两个不同的类别，以逗号分隔；可选 {{.Classes}}"
data.class.positive-unused:
  en: "--positive names {{.Class}}, which --classes leaves out; name one of those two"
  zh: "--positive 指定的 {{.Class}} 不在 --classes 之中；请从那两类中选一个"
data.class.untrained:
  en: "the training data has no such class; its classes are {{.Positive}} and {{.Negative}}"
  zh: "训练数据中没有这个类别；其类别是 {{.Positive}} 和 {{.Negative}}"
data.further.column:
  en: "there is no column {{.Column}}, which the model needs; this file's columns are {{.Columns}}; name them as in the training data"
  zh: "缺少模型所需的 {{.Column}} 列；此文件的列是 {{.Columns}}；请使用与训练数据相同的列名"
data.further.width:
  en: "its rows have {{.Found}} cells, which do not line up with the {{.Count}} that the model needs ({{.Columns}}); give just those, or add a header row with their names"
  zh: "每行有 {{.Found}} 个单元格，与模型需要的 {{.Count}} 列（{{.Columns}}）对不上；请只给出这些列，或加一行表头写明列名"
data.further.label:
  en: "there is no label column to test against; add one, or use predict --points for points without labels"
  zh: "没有可供检验的标签列；请添加标签列，或用 predict --points 预测无标签的点"
data.point.count:
  en: "the point \"{{.Text}}\" needs {{.Count}} values with commas between: {{.Columns}}"
  one: "the point \"{{.Text}}\" needs {{.Count}} value: {{.Columns}}"
  zh: "点“{{.Text}}”需要 {{.Count}} 个值，以逗号分隔：{{.Columns}}"
data.point.value:
  en: "\"{{.Text}}\" is no value for {{.Column}}: {{.Cause}}"
  zh: "“{{.Text}}”不能作为 {{.Column}} 的值：{{.Cause}}"
data.libsvm.item:
  en: "row {{.Row}} holds \"{{.Text}}\"; a LIBSVM row is a label and then index:value pairs, each index once, as in +1 1:0.5 3:2"
  zh: "第 {{.Row}} 行有“{{.Text}}”；LIBSVM 格式的每行先写标签，再写“序号:值”，每个序号只出现一次，如 +1 1:0.5 3:2"
data.libsvm.index:
  en: "row {{.Row}} holds \"{{.Text}}\", an index past the limit of 2,000 features; keep fewer features and number them from 1"
  zh: "第 {{.Row}} 行的“{{.Text}}”序号超过 2,000 个特征的上限；请减少特征并从 1 起编号"
data.xlsx.damaged:
  en: "this workbook or archive is damaged; save the table again as .xlsx or CSV"
  zh: "这个工作簿或压缩包已损坏；请把表格重新保存为 .xlsx 或 CSV"
data.xlsx.sheet:
  en: "there is no sheet {{.Sheet}}; the sheets are {{.Sheets}}"
  zh: "没有名为 {{.Sheet}} 的工作表；现有的工作表是 {{.Sheets}}"
data.read.csv:
  en: "Format: CSV, with \"{{.Separator}}\" between cells"
  zh: "格式：CSV，以“{{.Separator}}”分隔"
data.read.tabs:
  en: "Format: tabs between cells (TSV)"
  zh: "格式：以制表符分隔（TSV）"
data.read.spaces:
  en: "Format: spaces between cells"
  zh: "格式：以空格分隔"
data.read.markdown:
  en: "Format: Markdown table"
  zh: "格式：Markdown 表格"
data.read.libsvm:
  en: "Format: LIBSVM; a value that is not listed is 0"
  zh: "格式：LIBSVM；未列出的值为 0"
data.read.sheet:
  en: "Format: Excel workbook, sheet {{.Sheet}}"
  zh: "格式：Excel 工作簿，工作表 {{.Sheet}}"
data.read.sheets:
  en: "Sheets: {{.Sheets}}"
  zh: "工作表：{{.Sheets}}"
data.read.title:
  en: "Skipped: the title or comments above row {{.Row}} (\"{{.Text}}\")"
  zh: "已跳过：第 {{.Row}} 行之前的标题或注释（“{{.Text}}”）"
data.read.header:
  en: "Header: row {{.Row}}"
  zh: "表头：第 {{.Row}} 行"
data.read.no-header:
  en: "Header: none, so the columns are called f1, f2 and so on"
  zh: "表头：无，各列依次称为 f1、f2 等"
data.read.decimal-commas:
  en: "Decimal commas: 0,5 is read as 0.5"
  zh: "逗号作小数点：0,5 读作 0.5"
data.read.label:
  en: "Label: column {{.Column}}"
  zh: "标签：{{.Column}} 列"
data.read.classes:
  en: "Classes: {{.Positive}} is positive, {{.Negative}} is negative"
  zh: "类别：{{.Positive}} 为正类，{{.Negative}} 为负类"
data.read.other-classes:
  en: "Left out: {{.Count}} rows of other classes"
  one: "Left out: {{.Count}} row of another class"
  zh: "未使用：其他类别的 {{.Count}} 行"
data.read.names:
  en: "Names of the points: column {{.Column}}"
  zh: "点的名称：{{.Column}} 列"
data.read.left-out:
  en: "Columns left out: {{.Columns}}"
  zh: "未使用的列：{{.Columns}}"
data.read.codes:
  en: "Codes for {{.Column}}: {{.Codes}}"
  zh: "{{.Column}} 的编码：{{.Codes}}"
data.read.one-hot:
  en: "Column {{.Column}} gives one 0/1 feature for each of {{.Words}}"
  zh: "{{.Column}} 列的每个取值各成一个 0/1 特征：{{.Words}}"
data.read.standardized:
  en: "Standardised: each feature has mean 0 and standard deviation 1, to six decimal places"
  zh: "已标准化：每个特征的均值为 0、标准差为 1，保留六位小数"
data.label.elsewhere:
  en: "{{.Cause}}. Column {{.Likely}} ({{.Classes}}) may be the label"
  zh: "{{.Cause}}。{{.Likely}} 列（{{.Classes}}）可能才是标签"
data.column.range:
  en: "{{.Flag}} has the range {{.Range}}, but the columns run from 1 to {{.Count}}"
  zh: "{{.Flag}} 中的范围是 {{.Range}}，但列号只有 1 到 {{.Count}}"
data.first-column:
  en: "column 1 ({{.Values}}, …) has no heading, and could number the rows or be a feature"
  zh: "第 1 列（{{.Values}}，…）没有表头，既可能是编号，也可能是特征"
data.further.ambiguous:
  en: "its last column could be a label or a feature; add a header row that names the columns ({{.Columns}})"
  zh: "最后一列既可能是标签，也可能是特征；请加一行表头写明列名（{{.Columns}}）"
data.arff.header:
  en: "row {{.Row}} (\"{{.Text}}\") is not an ARFF attribute that can be read; write @attribute NAME numeric, or @attribute NAME {a,b}"
  zh: "第 {{.Row}} 行（“{{.Text}}”）不是可读取的 ARFF 属性；请写成 @attribute 名称 numeric 或 @attribute 名称 {a,b}"
data.arff.sparse:
  en: "row {{.Row}} (\"{{.Text}}\") is not a sparse ARFF row; write {0 1.5, 3 yes}, with attributes counted from 0"
  zh: "第 {{.Row}} 行（“{{.Text}}”）不是 ARFF 稀疏行；请写成 {0 1.5, 3 yes}，属性从 0 数起"
data.xlsx.formula:
  en: "cell {{.Cell}} holds the formula ={{.Formula}} with no stored value; open the workbook in Excel or LibreOffice and save it, which works the values out"
  zh: "单元格 {{.Cell}} 是公式 ={{.Formula}}，但没有保存计算结果；请用 Excel 或 WPS 打开并保存一次"
data.foreign.matlab:
  en: "this is a MATLAB file ({{.Ending}}); load it in MATLAB or Octave, and write a CSV with csvwrite('data.csv', [X y])"
  zh: "这是 MATLAB 文件（{{.Ending}}）；请在 MATLAB 或 Octave 中载入，再用 csvwrite('data.csv', [X y]) 写出 CSV"
data.foreign.numpy:
  en: "this is a NumPy file ({{.Ending}}); open it with numpy.load, and write a CSV with numpy.savetxt('data.csv', array, fmt='%s', delimiter=',')"
  zh: "这是 NumPy 文件（{{.Ending}}）；请用 numpy.load 打开，再用 numpy.savetxt('data.csv', array, fmt='%s', delimiter=',') 写出 CSV"
data.foreign.xls:
  en: "this is an old Excel file ({{.Ending}}) or a workbook with a password; save it as CSV, or as .xlsx without a password"
  zh: "这是旧版 Excel 文件（{{.Ending}}）或带密码的工作簿；请另存为 CSV 或不带密码的 .xlsx"
data.foreign.ods:
  en: "this is an OpenDocument spreadsheet ({{.Ending}}); open it in LibreOffice and save it as CSV or .xlsx"
  zh: "这是 OpenDocument 表格（{{.Ending}}）；请用 LibreOffice 或 WPS 另存为 CSV 或 .xlsx"
data.foreign.pdf:
  en: "this is a PDF ({{.Ending}}); copy its table into a spreadsheet, and save that as CSV"
  zh: "这是 PDF 文件（{{.Ending}}）；请把其中的表格复制到电子表格，再保存为 CSV"
data.foreign.document:
  en: "this is a document ({{.Ending}}); copy its table into a spreadsheet, and save that as CSV"
  zh: "这是文档（{{.Ending}}）；请把其中的表格复制到电子表格，再保存为 CSV"
data.foreign.html:
  en: "this is a web page ({{.Ending}}); download the raw CSV file that it shows, or copy its table into a spreadsheet and save that as CSV"
  zh: "这是网页（{{.Ending}}）；请下载它所显示的原始 CSV 文件，或把表格复制到电子表格再保存为 CSV"
data.foreign.archive:
  en: "this is a compressed archive ({{.Ending}}); unpack it, and name the CSV or other table inside"
  zh: "这是压缩包（{{.Ending}}）；请先解压，再指定其中的 CSV 或其他表格文件"
data.foreign.other:
  en: "this is a {{.Ending}} file, which is not a table that can be read; export it as CSV from the program that made it"
  zh: "这是 {{.Ending}} 文件，不是可读取的表格；请用生成它的程序导出为 CSV"
data.read.arff:
  en: "Format: Weka ARFF"
  zh: "格式：Weka ARFF"
data.read.change:
  en: " (change with {{.Flag}})"
  zh: "（可用 {{.Flag}} 更改）"
data.read.hidden:
  en: "Hidden rows were read too: {{.Rows}} ({{.Count}} in all)"
  zh: "隐藏的行也已读入：{{.Rows}}（共 {{.Count}} 行）"
data.read.gaps:
  en: "Left out for missing values: {{.Count}} rows ({{.Rows}})"
  one: "Left out for a missing value: {{.Count}} row (row {{.Rows}})"
  zh: "因缺失值略去 {{.Count}} 行：{{.Rows}}"
data.read.thousands:
  en: "Thousands marks: {{.Text}} is read as {{.Value}}"
  zh: "千位分隔符：{{.Text}} 读作 {{.Value}}"
data.read.unseen:
  en: "It has features that the training data lacks; they count only in the distance under the rbf kernel"
  zh: "其中有训练数据里没有的特征；它们只计入 rbf 核的距离"
data.read.header-by-place:
  en: "The first row ({{.Text}}) is taken as a header, and the columns are matched by place"
  zh: "第一行（{{.Text}}）被当作表头，各列按位置对应"
data.point.ambiguous:
  en: "it could be a decimal or could group thousands; write it with no mark, as in 12500, or with another digit, as in 12.5000"
  zh: "它既可能是小数，也可能带千位分隔符；请去掉符号（如 12500），或多写一位（如 12.5000）"
data.foreign.unknown:
  en: "this file is not text; export it as CSV from the program that made it"
  zh: "这不是文本文件；请用生成它的程序导出为 CSV"
data.arff.weight:
  en: "row {{.Row}} has the instance weight {{.Weight}}, but every point counts once here; remove the weight, or repeat the row"
  zh: "第 {{.Row}} 行带有样本权重 {{.Weight}}，而这里每个点都只算一次；请删去权重，或重复该行"
data.limit.answer:
  en: "an answer may have 2 MB of text (20 MB as a workbook), 20,000 rows and 200,000 cells; hand in the table alone"
  zh: "答案最多只能有 2 MB 文本（工作簿 20 MB）、20,000 行和 200,000 个单元格；请只提交表格本身"
