example.hyperplane:
  en: "hyperplane\nhyperplane lesson\nhyperplane step lihang -a smo -C 10 --fractions\nhyperplane trace passersby -a mbgd"
  zh: "hyperplane\nhyperplane lesson\nhyperplane step lihang -a smo -C 10 --fractions\nhyperplane trace passersby -a mbgd"
example.step:
  en: "hyperplane step passersby -a mbgd --batch 3\nhyperplane step street -a smo\nhyperplane step marks.csv --label passed --standardize"
  zh: "hyperplane step passersby -a mbgd --batch 3\nhyperplane step street -a smo\nhyperplane step 成绩.csv --label 及格 --standardize"
example.compare:
  en: "hyperplane compare\nhyperplane compare outlier -a smo --run \"-C 0.1\" --run \"-C 100\"\nhyperplane compare iris --format markdown"
  zh: "hyperplane compare\nhyperplane compare outlier -a smo --run \"-C 0.1\" --run \"-C 100\"\nhyperplane compare iris --format markdown"
example.lesson:
  en: "hyperplane lesson\nhyperplane lesson smo\nhyperplane lesson my.md --verify"
  zh: "hyperplane lesson\nhyperplane lesson smo\nhyperplane lesson 我的一课.md --verify"
example.open:
  en: "hyperplane open lecture.yaml"
  zh: "hyperplane open 第三讲.yaml"
example.trace:
  en: "hyperplane trace passersby --rate 0.1\nhyperplane trace lihang -a smo -C 10 --picks 2,3/1,2/1,3 --explain --fractions\nhyperplane trace and --mistake zero-positive --format latex"
  zh: "hyperplane trace passersby --rate 0.1\nhyperplane trace lihang -a smo -C 10 --picks 2,3/1,2/1,3 --explain --fractions\nhyperplane trace and --mistake zero-positive --format latex"
example.fit:
  en: "hyperplane fit lihang-5 -a smo -C inf\nhyperplane fit iris --repeat 200\nhyperplane fit train.dat -a pocket --test test.dat --format json"
  zh: "hyperplane fit lihang-5 -a smo -C inf\nhyperplane fit iris --repeat 200\nhyperplane fit train.dat -a pocket --test test.dat --format json"
example.predict:
  en: "hyperplane predict passersby --point bald,skirt\nhyperplane predict train.csv -a smo --points new.csv --format csv"
  zh: "hyperplane predict passersby --point 光头,裙子\nhyperplane predict train.csv -a smo --points new.csv --format csv"
example.plot:
  en: "hyperplane plot passersby --step 5\nhyperplane plot street -a smo -o street.svg\nhyperplane plot lihang --step all -o lihang.svg"
  zh: "hyperplane plot passersby --step 5\nhyperplane plot street -a smo -o street.svg\nhyperplane plot lihang --step all -o lihang.svg"
example.data:
  en: "hyperplane data\nhyperplane data marks.xlsx --sheet Autumn\nhyperplane data moons --n 200 --format csv"
  zh: "hyperplane data\nhyperplane data 成绩.csv --encoding gbk\nhyperplane data moons --n 200 --format csv"
example.completion:
  en: "source <(hyperplane completion bash)"
  zh: "source <(hyperplane completion bash)"
example.check:
  en: "hyperplane check passersby table.md -a mbgd\nhyperplane check homework answers -o marks.xlsx --feedback reports"
  zh: "hyperplane check passersby 作业.md -a mbgd\nhyperplane check 作业 提交 -o 成绩.xlsx --feedback 反馈"
example.exercise:
  en: "hyperplane exercise --roster class.csv --seed 7 -o homework\nhyperplane exercise --ask model --count 30 -o exam --format latex\nhyperplane exercise lihang -a dual -o quiz"
  zh: "hyperplane exercise --roster 名单.csv --seed 7 -o 作业\nhyperplane exercise --ask model --count 30 -o 考试 --format latex\nhyperplane exercise lihang -a dual -o 测验"
example.practice:
  en: "hyperplane practice pair\nhyperplane practice lihang -a dual -o table.csv\nhyperplane practice week3/handouts/exercise-007/exercise-007.csv"
  zh: "hyperplane practice pair\nhyperplane practice lihang -a dual -o table.csv\nhyperplane practice week3/handouts/exercise-007/exercise-007.csv"
example.link:
  en: "hyperplane link lecture.yaml --base https://example.org/hyperplane/\nhyperplane link week3/handouts/exercise-007/exercise-007.csv --base https://example.org/hyperplane/"
  zh: "hyperplane link lecture.yaml --base https://example.org/hyperplane/\nhyperplane link week3/handouts/exercise-007/exercise-007.csv --base https://example.org/hyperplane/"
