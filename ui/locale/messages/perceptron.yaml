perceptron.overlap:
  en: "no plane separates the classes, so there is no margin and no bound; try -a pocket or the soft margin, -a smo"
  zh: "两类不是线性可分的，因此没有间隔，也没有误分类次数的上界；可改用 -a pocket 或软间隔 -a smo"
perceptron.right:
  en: "{{.Point}} is not a mistake: y = {{.Y}} and f = {{.F}}, so y·f = {{.Margin}} > 0; choose a misclassified point"
  zh: "{{.Point}} 不是误分类点：y = {{.Y}}，f = {{.F}}，所以 y·f = {{.Margin}} > 0；请选一个误分类点"
perceptron.right-on-line:
  en: "{{.Point}} is not a mistake: f = 0, and here sign(0) = {{.Y}}, which is its label; choose a misclassified point, or use --mistake margin"
  zh: "{{.Point}} 不是误分类点：f = 0，而当前约定 sign(0) = {{.Y}}，与它的标签相同；请选一个误分类点，或改用 --mistake margin"
perceptron.too-many:
  one: "a step takes one point here, not {{.Chosen}}; choose one, or use -a mbgd with a larger --batch"
  en: "a step takes at most {{.Count}} points here, not {{.Chosen}}; choose fewer, or raise --batch"
  zh: "这里每步最多用 {{.Count}} 个点，而你选了 {{.Chosen}} 个；请少选一些，或用 -a mbgd 并加大 --batch"
perceptron.finished:
  en: "no point is misclassified at step {{.Step}}, so nothing is left to fix; choose at an earlier step"
  zh: "第 {{.Step}} 步已没有误分类点，无需再更新；请在更早的步骤选点"
perceptron.limit:
  en: "the run has reached its step limit, {{.Limit}}; raise --max-steps to go on"
  zh: "已达到步数上限 {{.Limit}}；要继续，请加大 --max-steps"
perceptron.visits-in-turn:
  en: "visits take the points in turn; to choose points, use --steps updates"
  zh: "逐点访问时按顺序取点；要自选点，请用 --steps updates"
