region.outside:
  en: "outside"
  zh: "间隔带外"
region.on-margin:
  en: "on the margin"
  zh: "间隔边界上"
region.inside:
  en: "in the margin"
  zh: "间隔带内"
region.wrong:
  en: "misclassified"
  zh: "误分类"
