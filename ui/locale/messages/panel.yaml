panel.now:
  en: "now"
  zh: "当前"
panel.pocket-holds:
  en: "The best so far is from update {{.Step}}."
  zh: "迄今最好的是第 {{.Step}} 次更新的权重。"
panel.primal:
  en: "primal"
  zh: "原问题"
panel.dual:
  en: "dual"
  zh: "对偶问题"
panel.gap:
  en: "gap"
  zh: "对偶间隙"
