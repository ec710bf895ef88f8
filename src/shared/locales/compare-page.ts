import type { Overlay } from '../comparison/records.ts'
import { counted, formatCount, type Text } from '../text.ts'
import { describeSeed } from './history.ts'
import { paragraph } from './phrases.ts'

export const compareText = {
  choose: { en: 'Choose', zh: '选择对象' },
  chooseHint: {
    en: 'Tick experiments or single runs, from any day, then press Compare.',
    zh: '勾选任意日期的实验或单次运行，然后点击“对比”。',
  },
  nothingYet: { en: 'Nothing to compare yet', zh: '暂无可对比的内容' },
  emptyHint: {
    en: 'Train an experiment first, or loosen the filters.',
    zh: '请先训练一个实验，或放宽筛选条件。',
  },
  against: { en: 'Test against', zh: '比较基准' },
  metrics: { en: 'Metrics', zh: '评价指标' },
  metricsHint: { en: 'On the test rows, as means over the runs', zh: '测试集上各次运行的均值' },
  differences: { en: 'Settings that differ', zh: '不同的设置' },
  noDifferences: { en: 'None: the data and the settings are the same', zh: '无：数据和设置完全相同' },

  run: { en: 'Run', zh: '运行' },
  testErrors: { en: 'Test error', zh: '测试误差' },
  quartiles: (values: string[]): Text => ({
    en: `Quartiles: ${values.join(', ')}`,
    zh: `四分位数：${values.join('、')}`,
  }),
  boxHint: (hasRepeats: boolean): Text =>
    paragraph([
      { en: 'Each marker is a run.', zh: '每个点是一次运行。' },
      hasRepeats && {
        en: 'Boxes show the median and quartiles; whiskers reach up to 1.5 box lengths.',
        zh: '箱体为中位数与四分位数，须线最长为箱长的 1.5 倍。',
      },
    ]),
  convergenceHint: ({ hasRepeats, isMixed }: { hasRepeats: boolean; isMixed: boolean }): Text =>
    paragraph([
      { en: 'The best fitness so far, from training rows alone.', zh: '迄今的最优适应度，只用训练集计算。' },
      hasRepeats && {
        en: 'Lines are medians, and bands the quartiles.',
        zh: '曲线为中位数，色带为四分位区间。',
      },
      isMixed && {
        en: 'The searches minimised different things, so compare shapes, not heights.',
        zh: '各搜索的目标函数不同，只宜比较形状，不宜比较高低。',
      },
    ]),
  overlayHint: (overlay: Overlay, unseen: number): Text =>
    paragraph([
      {
        en: `The test rows of one split (${describeSeed(overlay).en}).`,
        zh: `一次划分（${describeSeed(overlay).zh}）的测试集。`,
      },
      unseen > 0 && {
        en: `Not drawn: ${unseen} with other test rows, or past the first twelve.`,
        zh: `另有 ${unseen} 项因测试样本不同或超过十二项而未绘制。`,
      },
    ]),
  taylor: { en: 'Taylor diagram', zh: '泰勒图' },
  taylorHint: ({ runs, unseen }: { runs: number; unseen: number }): Text =>
    paragraph([
      {
        en: 'Nearer to “Actual” is better: dotted arcs mark the RMSE less its bias.',
        zh: '越靠近“实际值”越好：虚线弧为去除偏差后的 RMSE。',
      },
      runs > 1 && { en: `Medians of up to ${counted(runs, 'run')}.`, zh: `取至多 ${runs} 次运行的中位数。` },
      unseen > 0 && {
        en: `Off the chart or undefined: ${unseen}.`,
        zh: `另有 ${unseen} 项超出范围或无定义。`,
      },
    ]),
  spreadRatio: { en: 'SD / SD of actual', zh: '标准差 / 实际值标准差' },
  centredError: { en: 'Centred RMSE / SD of actual', zh: '中心化 RMSE / 实际值标准差' },
}

export const reportText = {
  pdf: { en: 'PDF report', zh: 'PDF 报告' },
  html: { en: 'HTML', zh: 'HTML' },
  htmlHint: { en: 'The same report as a single web page', zh: '将同一份报告保存为单个网页' },
  title: (name: string): Text => ({ en: `${name}: comparison of methods`, zh: `${name}：方法对比报告` }),
  fileName: (name: string): Text => ({ en: `${name} report`, zh: `${name} 报告` }),
  data: { en: 'Data', zh: '数据' },
  methods: { en: 'Methods', zh: '方法' },
  results: (target: string): Text => ({ en: `Results for ${target}`, zh: `${target} 的结果` }),
  references: { en: 'References', zh: '参考文献' },
  table: (number: number): Text => ({ en: `Table ${number}.`, zh: `表 ${number}.` }),
  figure: (number: number): Text => ({ en: `Figure ${number}.`, zh: `图 ${number}.` }),
  summaryCaption: { en: 'Test error, ranks and paired tests', zh: '测试误差、排名与配对检验' },
  metricsCaption: {
    en: 'Metrics on the test rows, as means over the runs',
    zh: '测试集评价指标（各次运行的均值）',
  },
  splitSizes: (p: { id: number; trainRows: number; testRows: number }): Text => ({
    en: `A typical run of experiment ${p.id} trained on ${counted(p.trainRows, 'sample')} and was tested on ${formatCount(p.testRows)}.`,
    zh: `实验 ${p.id} 的一次典型运行使用 ${formatCount(p.trainRows)} 个训练样本和 ${formatCount(p.testRows)} 个测试样本。`,
  }),
  partOfRuns: (reported: number, planned: number): Text => ({
    en: `This report covers ${formatCount(reported)} of those ${counted(planned, 'run')}.`,
    zh: `本报告包含其中 ${formatCount(reported)} 次运行（共 ${formatCount(planned)} 次）。`,
  }),
  lead: (experiments: Text): Text => ({ en: `${experiments.en}.`, zh: `${experiments.zh}：` }),
  columnsCaption: (p: { name: string; rows: number; shown: number; used: number }): Text => ({
    en: `${p.shown < p.used ? `The first ${p.shown} of the ${formatCount(p.used)}` : 'The'} columns used from ${p.name} (${counted(p.rows, 'row')})`,
    zh: `${p.name}（${formatCount(p.rows)} 行）中用到的${p.shown < p.used ? ` ${formatCount(p.used)} 列的前 ${p.shown} ` : ''}列`,
  }),
  columnHeadings: [
    { en: 'Column', zh: '列' },
    { en: 'Role', zh: '用途' },
    { en: 'Missing', zh: '缺失数' },
    { en: 'Least', zh: '最小值' },
    { en: 'Mean', zh: '均值' },
    { en: 'Greatest', zh: '最大值' },
    { en: 'Levels', zh: '类别数' },
  ],
  target: { en: 'target', zh: '目标' },
  input: { en: 'input', zh: '输入' },
}
