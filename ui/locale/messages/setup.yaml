setup.value:
  en: "{{.Flag}} {{.Value}}: {{.Cause}}"
  zh: "{{.Flag}} {{.Value}}：{{.Cause}}"
setup.choice:
  en: "choose one of {{.Choices}}"
  zh: "请从这些值中选一个：{{.Choices}}"
setup.positive:
  en: "it must be greater than 0"
  zh: "必须大于 0"
setup.not-negative:
  en: "it must be 0 or more"
  zh: "不能小于 0"
setup.tolerance:
  en: "it must be at least 1e-12 and below 0.5"
  zh: "必须不小于 1e-12 且小于 0.5"
setup.whole:
  en: "it must be a whole number from {{.Least}} to {{.Most}}"
  zh: "必须是 {{.Least}} 到 {{.Most}} 之间的整数"
setup.one-point:
  en: "name one point, such as 2 or x2"
  zh: "请写一个点，如 2 或 x2"
setup.seed-unused:
  en: "--seed has no effect, since nothing in this run is random; add --order random|shuffle or --pairs random, or use --data-seed for generated data"
  zh: "这次运行没有随机因素，--seed 不起作用；请加上 --order random|shuffle 或 --pairs random，生成数据的种子请用 --data-seed"
setup.excluded:
  en: "{{.Flag}} has no effect with {{.Other}}; leave one of them out"
  zh: "使用 {{.Other}} 时 {{.Flag}} 不起作用；请去掉其中一个"
setup.ignored:
  en: "{{.Flag}} has no effect with {{.Other}} {{.Now}}; leave it out, or use {{.Other}} {{.Values}}"
  zh: "{{.Flag}} 对 {{.Other}} {{.Now}} 不起作用；请去掉它，或改用 {{.Other}} {{.Values}}"
setup.nothing-to-compare:
  en: "with -a, say what to compare, such as --run \"-C 0.1\" --run \"-C 100\"; without it, sgd, bgd and mbgd are compared"
  zh: "用了 -a 就要说明比较什么，如 --run \"-C 0.1\" --run \"-C 100\"；不用 -a 则比较 sgd、bgd 和 mbgd"
setup.pane-count:
  en: "compare takes two to four --run values, not {{.Count}}"
  zh: "compare 需要 2 到 4 个 --run，现在是 {{.Count}} 个"
setup.pane-data:
  en: "all runs share one data set; move the data flags out of --run"
  zh: "所有运行共用同一份数据；请把数据选项移到 --run 之外"
setup.in-pane:
  en: "--run \"{{.Run}}\": {{.Cause}}"
  zh: "--run \"{{.Run}}\"：{{.Cause}}"
setup.not-a-flag:
  en: "\"{{.Text}}\" is not a flag; write flags such as -a bgd --rate 0.5"
  zh: "“{{.Text}}”不是选项；请写成 -a bgd --rate 0.5 这样的形式"
setup.unknown-flag:
  en: "unknown flag {{.Flag}}; --help lists the flags"
  zh: "没有 {{.Flag}} 这个选项；--help 会列出所有选项"
setup.needs-value:
  en: "{{.Flag}} needs a value; --help says which"
  zh: "{{.Flag}} 后面需要一个值；详见 --help"
setup.unreadable-value:
  en: "{{.Flag}} cannot be \"{{.Value}}\"; --help says what it takes"
  zh: "{{.Flag}} 不能是“{{.Value}}”；详见 --help"
setup.unreadable-flags:
  en: "cannot read the flags ({{.Cause}}); --help lists them"
  zh: "无法读取选项（{{.Cause}}）；--help 会列出所有选项"
setup.w0-length:
  en: "--w0 needs one value for each of the {{.Count}} features, and it has {{.Given}}"
  one: "--w0 needs one value for the {{.Count}} feature, and it has {{.Given}}"
  zh: "数据有 {{.Count}} 个特征，--w0 却有 {{.Given}} 个值；请给每个特征一个值"
setup.overflow:
  en: "the polynomial kernel's values are too large for these numbers; use --standardize or a lower --degree"
  zh: "这些数使多项式核的值过大；请用 --standardize 或降低 --degree"
setup.epochs-unused:
  en: "--epochs needs a run that passes over the data in turn; use --order sweep or shuffle, or limit it with --max-steps"
  zh: "--epochs 要求逐轮遍历数据；请用 --order sweep 或 shuffle，或改用 --max-steps"
setup.tol-unused:
  en: "--tol has no effect on a perceptron, which stops when no point is a mistake; leave it out, or use -a smo or --loss"
  zh: "--tol 对感知机无效，感知机在没有误分类点时停止；请去掉它，或使用 -a smo 或 --loss"
