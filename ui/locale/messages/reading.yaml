reading.as:
  en: "Read as: {{.Parts}}."
  zh: "读法：{{.Parts}}。"
reading.updates:
  en: "a row for each update"
  zh: "每次更新一行"
reading.after:
  en: "the model from after the step"
  zh: "模型取本步之后的值"
reading.visits:
  en: "a row for each point looked at"
  zh: "每看一个点一行"
reading.before:
  en: "the model from before the step"
  zh: "模型取本步之前的值"
reading.b-first:
  en: "b as the first part of w"
  zh: "b 是 w 的第一个分量"
reading.b-last:
  en: "b as the last part of w"
  zh: "b 是 w 的最后一个分量"
reading.mistake-is-pick:
  en: "the misclassified point as the pick"
  zh: "误分类点即选中的点"
reading.mistakes-before:
  en: "the mistakes from before the step"
  zh: "误分类点取本步之前的"
reading.model:
  en: "the final model, with no steps"
  zh: "最终模型，不含步骤"
reading.half-margin:
  en: "the margin as 1/‖w‖"
  zh: "间隔为 1/‖w‖"
reading.whole-margin:
  en: "the margin as 2/‖w‖"
  zh: "间隔为 2/‖w‖"
reading.zero-based:
  en: "points counted from 0"
  zh: "点从 0 开始编号"
reading.epochs:
  en: "a row for each epoch"
  zh: "每轮一行"
reading.approximate:
  en: "the model to within --tol"
  zh: "模型按 --tol 的精度比较"
