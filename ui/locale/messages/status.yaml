status.converged:
  en: "converged"
  zh: "已收敛"
status.cycling:
  en: "cycling"
  zh: "循环"
status.step-limit:
  en: "step limit"
  zh: "达到步数上限"
status.infeasible:
  en: "infeasible"
  zh: "无解"
status.imprecise:
  en: "out of precision"
  zh: "精度耗尽"
status.epoch-limit:
  en: "epoch limit"
  zh: "轮数用完"
status.diverged:
  en: "diverged"
  zh: "发散"
status.far-from-best:
  en: "no answer"
  zh: "未得到结果"
