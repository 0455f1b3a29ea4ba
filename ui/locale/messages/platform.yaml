platform.roster-header:
  en: "no name or id column was recognized among {{.Columns}}; rename the columns to name and id"
  zh: "在 {{.Columns}} 中未识别出姓名列或学号列；请把列名改为“姓名”和“学号”"
platform.invalid-archive:
  en: "the zip archive is damaged or uses an unsupported compression method; download it again"
  zh: "zip 文件已损坏或使用了不支持的压缩方式；请重新下载"
platform.archive-too-large:
  en: "the archive exceeds {{.Entries}} entries or {{.Gigabytes}} GB uncompressed; extract it and pass the directory"
  zh: "压缩包超过 {{.Entries}} 个条目，或解压后超过 {{.Gigabytes}} GB；请解压后给出文件夹"
platform.unknown-uploader:
  en: "{{.Platform}} user {{.ID}} does not match exactly one student on the roster; pass this assignment's sheet as --gradebook, or check the file separately"
  zh: "{{.Platform}} 用户 {{.ID}} 无法唯一对应名单中的学生；请用 --gradebook 给出本次作业的成绩表，或单独批改此文件"
platform.two-students:
  en: "the path matches both {{.First}} and {{.Second}}; rename the file with one student's id"
  zh: "路径同时对应 {{.First}} 和 {{.Second}}；请用一名学生的学号重新命名"
platform.not-gradebook:
  en: "expected Canvas's grade book or Moodle's grading worksheet as UTF-8 CSV; export it again and pass it unedited"
  zh: "应为 UTF-8 CSV 格式的 Canvas 成绩册或 Moodle 评分表；请重新导出，不要编辑"
platform.no-assignment:
  en: "the sheet has no assignment column with a numeric grade; create the assignment and export the sheet again"
  zh: "表中没有按分数计分的作业列；请先创建作业，再重新导出"
platform.choose-column:
  en: "{{.Count}} assignments have no grades; pass --column with one of: {{.Columns}}"
  zh: "有 {{.Count}} 项作业尚无成绩；请用 --column 指定其中之一：{{.Columns}}"
platform.unknown-column:
  en: "--column {{.Column}} does not match exactly one assignment; pass one of: {{.Columns}}"
  zh: "--column {{.Column}} 无法唯一对应一项作业；请指定其中之一：{{.Columns}}"
platform.no-maximum:
  en: "the column {{.Column}} has no positive maximum grade; set the assignment's points and export the sheet again"
  zh: "{{.Column}} 列没有大于零的满分；请设置作业分值后重新导出"
platform.needs-gradebook:
  en: "--column requires --gradebook; pass the platform's sheet"
  zh: "--column 需要与 --gradebook 同用；请给出平台的成绩表"
platform.needs-roster:
  en: "--gradebook requires a directory written by exercise --roster; pass that directory"
  zh: "--gradebook 需要由 exercise --roster 生成的文件夹；请给出该文件夹"
platform.needs-output:
  en: "--gradebook requires a CSV output path; pass -o import.csv"
  zh: "--gradebook 需要 CSV 输出路径；请加上 -o import.csv"
platform.feedback-is-input:
  en: "--feedback {{.Path}} would overwrite submissions; pass another path"
  zh: "--feedback {{.Path}} 会覆盖学生提交的文件；请另选路径"
platform.filled:
  en: "grades written to {{.Column}}: {{.Count}}"
  zh: "已在 {{.Column}} 列填入 {{.Count}} 个成绩"
platform.no-row:
  en: "to review: {{.Student}} has a score, but no unique row in --gradebook"
  zh: "待复核：{{.Student}} 已有得分，但在 --gradebook 中没有唯一对应的行"
platform.review-several:
  en: "to review: {{.Student}} submitted {{.Count}} files"
  zh: "待复核：{{.Student}} 提交了 {{.Count}} 个文件"
platform.review-unreadable:
  en: "to review: the file of {{.Student}} cannot be graded"
  zh: "待复核：{{.Student}} 的文件无法批改"
platform.review-file:
  en: "to review: {{.File}}"
  zh: "待复核：{{.File}}"
platform.awaits-review:
  en: "No grade has been recorded. The instructor will review this submission."
  zh: "尚未登记成绩，教师将复核这份作业。"
platform.feedback-title:
  en: "Feedback"
  zh: "反馈"
