column.step:
  en: "step"
  zh: "步"
column.picked:
  en: "picked"
  zh: "选中的点"
column.pair:
  en: "pair"
  zh: "变量对"
column.misclassified:
  en: "misclassified"
  zh: "误分类点"
column.unclipped:
  en: "unclipped"
  zh: "未剪辑"
column.point:
  en: "point"
  zh: "点"
column.verdict:
  en: "verdict"
  zh: "判定"
column.feature:
  en: "feature"
  zh: "特征"
column.original:
  en: "in file units"
  zh: "原始单位"
column.mistakes:
  en: "mistakes"
  zh: "误分类数"
column.loss:
  en: "loss"
  zh: "损失"
column.region:
  en: "region"
  zh: "区域"
column.run:
  en: "run"
  zh: "运行"
column.updates:
  en: "updates"
  zh: "更新次数"
column.examined:
  en: "examined"
  zh: "检查点数"
column.margin:
  en: "margin"
  zh: "几何间隔"
column.ending:
  en: "ending"
  zh: "结果"
column.support:
  en: "support vectors"
  zh: "支持向量"
column.width:
  en: "width 2/‖w‖"
  zh: "间隔宽度 2/‖w‖"
column.pocket:
  en: "pocket"
  zh: "口袋"
column.epoch:
  en: "epoch"
  zh: "轮"
column.prediction:
  en: "prediction"
  zh: "预测"
column.is-mistake:
  en: "mistake?"
  zh: "是否误分类"
