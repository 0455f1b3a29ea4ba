opening.sgd:
  en: "The perceptron finds one misclassified point, moves the line towards fixing it, and looks again."
  zh: "感知机每次找一个误分类点，把分离超平面朝纠正它的方向移动，然后再找。"
opening.bgd:
  en: "Batch descent finds every misclassified point, combines their corrections, and moves the line once."
  zh: "批量梯度下降每次找出全部误分类点，把它们的修正合在一起，再移动一次分离超平面。"
opening.mbgd:
  en: "Mini-batch descent takes a few misclassified points at a time, and combines their corrections."
  zh: "小批量梯度下降每次取几个误分类点，把它们的修正合在一起。"
opening.dual:
  en: "The dual form keeps no w. It counts each point's corrections in α, and scores through the Gram matrix."
  zh: "对偶形式不保存 w，而是用 α 记下每个点被修正的次数，并通过 Gram 矩阵计算得分。"
opening.pocket:
  en: "Pocket runs the perceptron, and keeps the weights with the fewest mistakes so far in its pocket."
  zh: "口袋算法照常运行感知机，同时把迄今误分类最少的权重放进口袋。"
opening.smo:
  en: "SMO looks for the widest margin. Each point has a multiplier α, at first 0. One step improves two of them, and leaves the rest alone."
  zh: "SMO 要找最宽的间隔带。每个点有一个乘子 α，起初都是 0。每一步只优化其中两个，其余不动。"
opening.margin:
  en: "A point is a mistake when y·f ≤ 0, where f is its score."
  zh: "设 f 为点的得分，y·f ≤ 0 的点就是误分类点。"
opening.zero-positive:
  en: "A mistake is a wrong prediction, with sign(0) = +1."
  zh: "预测错误的点是误分类点，约定 sign(0) = +1。"
opening.zero-negative:
  en: "A mistake is a wrong prediction, with sign(0) = -1."
  zh: "预测错误的点是误分类点，约定 sign(0) = -1。"
opening.kernel:
  en: "Under a kernel the numbers are rounded, not exact, and there is no proof of separability."
  zh: "使用核函数时，数值经过舍入而非精确值，也没有可分性的证明。"
opening.visits:
  en: "The perceptron visits the points in turn. Where one is misclassified, it moves the line towards fixing it."
  zh: "感知机依次访问各点，遇到误分类点就更新。"
