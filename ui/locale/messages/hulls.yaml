hulls.separable:
  en: "Separable. This boundary proves it:"
  zh: "线性可分。下面的分离超平面就是证明："
hulls.apart:
  en: "The classes' convex hulls do not touch."
  zh: "两类的凸包互不相交。"
hulls.overlap:
  en: "Not separable. "
  zh: "线性不可分。"
hulls.common:
  en: "{{.Point}} is in both classes' convex hulls:"
  zh: "{{.Point}} 同时在两类的凸包中："
hulls.origin:
  en: "Not separable through the origin, which is inside the hull of the y·x:"
  zh: "过原点线性不可分，因为原点在各 y·x 的凸包之内："
