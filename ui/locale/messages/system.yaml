system.missing:
  en: "no such file or folder"
  zh: "文件或文件夹不存在"
system.forbidden:
  en: "permission denied"
  zh: "没有权限"
system.full:
  en: "the disk is full"
  zh: "磁盘已满"
