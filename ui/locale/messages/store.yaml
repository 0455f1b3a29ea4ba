store.exists:
  en: "{{.Path}} already exists and was left as it is; choose another name"
  zh: "{{.Path}} 已存在，未作改动；请换一个文件名"
store.not-a-file:
  en: "{{.Path}} is a folder or a device; name a file to write"
  zh: "{{.Path}} 是文件夹或设备；请指定要写入的文件"
store.read-only-file:
  en: "{{.Path}} is read-only and was left as it is; choose another name"
  zh: "{{.Path}} 是只读文件，未作改动；请换一个文件名"
store.no-folder:
  en: "cannot write {{.Path}}: there is no folder {{.Folder}}; create it or choose another"
  zh: "无法写入 {{.Path}}：文件夹 {{.Folder}} 不存在；请先创建或另选文件夹"
store.read-only:
  en: "cannot write {{.Path}}: the folder {{.Folder}} is read-only; choose another"
  zh: "无法写入 {{.Path}}：文件夹 {{.Folder}} 是只读的；请另选文件夹"
store.failed:
  en: "cannot write {{.Path}} ({{.Cause}}); check the name and the free space, or choose another folder"
  zh: "无法写入 {{.Path}}（{{.Cause}}）；请检查文件名和剩余空间，或另选文件夹"
store.not-restored:
  en: "{{.Cause}}; the earlier files are in {{.Path}}"
  zh: "{{.Cause}}；原有文件在 {{.Path}}"
