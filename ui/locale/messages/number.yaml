number.invalid:
  en: "that is not a number; write it like 2, -0.5 or 1/3"
  zh: "这不是一个数；请写成 2、-0.5 或 1/3 这样的形式"
number.range:
  en: "a number may have up to 50 digits and an exponent within ±100; round or rescale it"
  zh: "数最多 50 位，指数须在 ±100 以内；请先舍入或缩放"
