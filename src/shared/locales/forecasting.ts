import { counted, type Text } from '../text.ts'
import { listed, spaced } from './phrases.ts'
import { formatShare } from './models.ts'

export const seriesFormText = {
  title: { en: 'Forecast', zh: '时序预测' },
  enable: { en: 'Predict the target from its own past', zh: '根据目标的历史值预测其未来' },
  offerForDates: {
    en: 'This table has dates, so it may be a time series.',
    zh: '此表含有日期，可能是时间序列。',
  },
  offerForOneColumn: {
    en: 'This table has no other inputs, so it looks like a time series.',
    zh: '此表没有其他输入列，看起来是时间序列。',
  },
  offerForAny: { en: 'For rows that follow one another in time.', zh: '适用于按时间先后排列的数据。' },
  enabled: {
    en: 'Inputs that you tick above lend their past values too.',
    zh: '上方勾选的输入列也会提供其历史值。',
  },
  lagsHint: {
    en: 'How many past values the model sees. Cover a season if there is one.',
    zh: '模型使用多少个历史值。有周期时应覆盖一个完整周期。',
  },
  horizonHint: { en: 'How many steps ahead it predicts at once.', zh: '一次预测未来多少步。' },
}

export const forecastText = {
  title: { en: 'Forecast', zh: '预测结果' },
  step: { en: 'step', zh: '步' },
  steps: { en: 'Steps ahead', zh: '预测步数' },
  byStep: { en: 'Step by step', zh: '各步预测值' },
  known: { en: 'Known', zh: '已知值' },
  predicted: { en: 'Forecast', zh: '预测值' },
  lower: (level: number): Text => ({
    en: `lower ${formatShare(level)} (approx.)`,
    zh: `${formatShare(level)} 下限（近似）`,
  }),
  upper: (level: number): Text => ({
    en: `upper ${formatShare(level)} (approx.)`,
    zh: `${formatShare(level)} 上限（近似）`,
  }),
  approximate: (level: number): Text => ({
    en: `The ${formatShare(level)} intervals are approximate: they assume that errors stay as they were in the test period.`,
    zh: `${formatShare(level)} 预测区间是近似的：它假定今后的误差与测试期相同。`,
  }),
  ownSeries: { en: 'The series that it was trained on', zh: '训练所用的序列' },
  useOwnSeries: { en: 'Use the training series', zh: '使用训练序列' },
  chooseFile: { en: 'Continue a file…', zh: '选择序列文件…' },
  start: { en: 'Continue a series', zh: '预测序列的未来值' },
  needs: (lags: number, names: Text): Text => ({
    en: `Drop a file or paste cells with at least the last ${counted(lags, 'value')} of ${names.en}.`,
    zh: `拖入文件或粘贴单元格，其中至少要有${names.zh}的最后 ${lags} 个值。`,
  }),
  failed: { en: 'The series could not be continued', zh: '无法预测该序列的未来值' },
  aheadOfPersistence(winners: { name: Text; ratio: number }[]): Text {
    const { en, zh } = listed(
      winners.map(({ name, ratio }) => {
        const gain = Math.floor(100 * (1 - ratio))
        return { en: `${name.en} (${gain}% lower RMSE)`, zh: `${name.zh}（RMSE 低 ${gain}%）` }
      }),
    )
    return spaced({
      en: `On these test rows, ${en} ${winners.length === 1 ? 'beats' : 'beat'} persistence, which repeats the last value.`,
      zh: `在这批测试样本上，${zh}优于持续性预测（重复最后一个值）。`,
    })
  },
  errorByStep: { en: 'Error by step ahead', zh: '各预测步的误差' },
  errorByStepHint: {
    en: 'A model is of use at the steps where it lies below persistence.',
    zh: '模型的曲线低于持续性预测的那些步，才是它有用的范围。',
  },
}
