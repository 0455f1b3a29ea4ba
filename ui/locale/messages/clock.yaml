clock.updates:
  en: "updates"
  zh: "更新次数"
clock.examined:
  en: "points examined"
  zh: "检查点数"
clock.epochs:
  en: "epochs"
  zh: "轮数"
