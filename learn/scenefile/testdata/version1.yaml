hyperplane-scene: 1
run: [-a, smo, --picks, '1,2/1,3']
step: 2
compare: true
panes: [[-a, smo, -C, "0.1"], [-a, smo, -C, inf]]
clock: examined
time: 7
overlay: true
view: side
stage: 2
panel: kkt
zoom: plot
point: 0 1/3 0 1
fractions: true
beta: true
data:
  name: weather.csv
  edited: true
  positive: "yes"
  negative: "no"
  columns:
    - name: wind
      words: [calm, gale]
      codes: 0 10
    - name: sky
      words: [fog, rain, sun]
      codes: 0 1 2
      one-hot: true
  mean: 5 0 0 0
  scale: 5 1 1 1
  names: [Mon, Tue, Wed]
  count: 3
  points: |
    -1 0 0 1 +1
    1 0 1 0 -1
    1/3 1 0 0 -1
