import type { UndefinedReason } from '../metrics.ts'
import type { Settings } from '../settings.ts'
import { counted, formatCount, type Text } from '../text.ts'
import { listed, spaced } from './phrases.ts'

/** "2.4", "310", "12,000". */
function roughly(value: number): string {
  const rounded = Number(value.toPrecision(2))
  return rounded >= 1e9 ? rounded.toExponential() : rounded >= 100 ? formatCount(rounded) : String(rounded)
}

const NOTHING: Text = { en: '', zh: '' }

/** A model that memorises has a training error of rounding alone, and the ratio to that means little. */
const LARGEST_RATIO = 1000

/** "2.4", "2.4 to 3.1", "over 1,000". */
function spanOf(ratios: number[]): Text {
  const words = (ratio: number): Text =>
    ratio > LARGEST_RATIO
      ? { en: `over ${roughly(LARGEST_RATIO)}`, zh: `${roughly(LARGEST_RATIO)}+` }
      : { en: roughly(ratio), zh: roughly(ratio) }
  const [least, most] = [words(Math.min(...ratios)), words(Math.max(...ratios))]
  return least.en === most.en ? least : { en: `${least.en} to ${most.en}`, zh: `${least.zh} 至 ${most.zh}` }
}

export const findingText = {
  /** Each ratio is a method's test RMSE over its training RMSE. */
  overfits(methods: Text[], ratios: number[], isOrdered: boolean, hasRemedy: boolean): Text {
    const times = spanOf(ratios)
    const [verb, its] = methods.length === 1 ? ['overfits', 'its'] : ['overfit', 'their']
    const drift = isOrdered
      ? { en: ', or the later rows differ from the earlier ones', zh: '，或后段数据与前段不同' }
      : NOTHING
    const remedy = hasRemedy
      ? {
          en: ' Try fewer hidden neurons, a ridge or cross-validated fitness.',
          zh: '可尝试减少隐含层神经元、设置岭系数，或改用交叉验证适应度。',
        }
      : NOTHING
    return spaced({
      en: `${listed(methods).en} ${verb}${drift.en}: ${its} test error is ${times.en} times ${its} training error.${remedy.en}`,
      zh: `${listed(methods).zh} 过拟合${drift.zh}：测试误差是训练误差的 ${times.zh} 倍。${remedy.zh}`,
    })
  },
  noBetter: (methods: Text[], baseline: 'linear' | 'persistence'): Text =>
    spaced({
      en: `${listed(methods).en} ${methods.length === 1 ? 'does' : 'do'} no better on the test rows than ${baseline === 'linear' ? 'the linear model' : 'repeating the last value'}, which is simpler.`,
      zh: `${listed(methods).zh} 在测试集上并不优于更简单的${baseline === 'linear' ? '线性模型' : '持续性预测（重复最后一个值）'}。`,
    }),
  worseThanMean: (methods: Text[]): Text =>
    spaced({
      en: `${listed(methods).en} ${methods.length === 1 ? 'predicts' : 'predict'} the test rows worse than their own mean would (R² is below 0).`,
      zh: `${listed(methods).zh} 对测试集的预测还不如直接取其均值（R² 小于 0）。`,
    }),
  /** `ratio` is this run's test RMSE over the plain ELM's. */
  gain(ratio: number): Text {
    const percent = `${roughly(100 * Math.abs(1 - ratio))}%`
    const [en, zh] =
      ratio <= 0.1
        ? [`${roughly(1 / ratio)} times lower than`, `仅为普通 ELM 的 1/${roughly(1 / ratio)}`]
        : ratio >= 2
          ? [`${roughly(ratio)} times`, `是普通 ELM 的 ${roughly(ratio)} 倍`]
          : ratio === 1
            ? ['the same as', '与普通 ELM 相同']
            : [
                `${percent} ${ratio < 1 ? 'lower' : 'higher'} than`,
                `比普通 ELM ${ratio < 1 ? '低' : '高'} ${percent}`,
              ]
    return {
      en: `On the same test rows, its RMSE is ${en} the plain ELM's.`,
      zh: `在同一测试集上，其 RMSE ${zh}。`,
    }
  },
}

export const undefinedReasons: Record<UndefinedReason, Text> = {
  zeroActual: { en: 'an actual value is zero', zh: '有实际值为 0' },
  constantActual: { en: 'the actual values are all the same', zh: '实际值全部相同' },
  constantPrediction: { en: 'the predictions are all the same', zh: '预测值全部相同' },
  zeroError: { en: 'the error is exactly zero', zh: '误差恰好为 0' },
  overflow: { en: 'it is too large for a number to hold', zh: '数值过大，超出可表示的范围' },
}

/** "random split, 20% test". */
export function describeSplit({ split, testSize, folds, group }: Settings): Text {
  const size = testSize ?? 0
  const share = `${Number((100 * size).toPrecision(6))}%`
  const [order, orderZh] = split === 'random' ? ['random', '随机'] : ['ordered', '按顺序']
  const kind =
    folds !== null
      ? { en: `${folds} ${order} folds`, zh: `${orderZh} ${folds} 折交叉验证` }
      : testSize === null
        ? { en: 'separate test file', zh: '独立测试集文件' }
        : {
            en: `${order} split, ${size < 1 ? `${share} test` : counted(size, 'test row')}`,
            zh: `${orderZh}划分，测试集 ${size < 1 ? share : `${formatCount(size)} 行`}`,
          }
  return group === null
    ? kind
    : { en: `${kind.en}, grouped by "${group}"`, zh: `${kind.zh}，按“${group}”分组` }
}

export const resultText = {
  experiment: (id: number) => ({ en: `Experiment ${id}`, zh: `实验 ${id}` }),
  run: (id: number) => ({ en: `Run ${id}`, zh: `运行 ${id}` }),
  repeats: (count: number) => ({ en: counted(count, 'repeat'), zh: `重复 ${formatCount(count)} 次` }),
  predicts: (target: string) => ({ en: `target ${target}`, zh: `目标列 ${target}` }),
  neurons: (count: number) => ({ en: counted(count, 'hidden neuron'), zh: `${count} 个隐含层神经元` }),
  runsHint: { en: 'Each with all its metrics and charts', zh: '查看每次运行的全部指标和图表' },
  errors: { en: 'Errors', zh: '误差' },
  oneSplit: { en: 'Single split', zh: '单次划分' },
  repeatIt: { en: 'Repeat it', zh: '多次重复' },
  medians: { en: 'Medians over the finished runs', zh: '已完成运行的中位数' },
  someDeleted: (count: number) => ({
    en: `${counted(count, 'run')} of this experiment ${count === 1 ? 'was' : 'were'} deleted, and these figures leave that out.`,
    zh: `本实验有 ${formatCount(count)} 次运行已被删除，未计入这些结果。`,
  }),
  onlyModelsLeft: {
    en: 'The runs of this experiment were deleted. Its final models were kept.',
    zh: '本实验的运行已被删除，最终模型已保留。',
  },
  cancelled: {
    en: 'This was cancelled. The runs that had finished are kept.',
    zh: '已取消，已完成的运行均已保留。',
  },
  interrupted: {
    en: 'The app or the command stopped before this finished. The runs that had finished are kept.',
    zh: '程序或命令在完成前已退出，已完成的运行均已保留。',
  },
  runUnderWay: { en: 'This run has yet to finish.', zh: '此运行尚未结束。' },
  train: { en: 'Training', zh: '训练集' },
  test: { en: 'Test', zh: '测试集' },
  rowsOf: { train: { en: 'Training rows', zh: '训练集' }, test: { en: 'Test rows', zh: '测试集' } },
  side: { en: 'Side', zh: '数据' },
  rows: { en: 'Rows', zh: '行数' },
  trainMse: { en: 'Train MSE', zh: '训练 MSE' },
  testMse: { en: 'Test MSE', zh: '测试 MSE' },
  testMae: { en: 'Test MAE', zh: '测试 MAE' },
  undefined: { en: 'undefined', zh: '无定义' },
  undefinedBecause: (metric: Text, reason: Text) => ({
    en: `${metric.en} is undefined where ${reason.en}.`,
    zh: `${metric.zh} 无定义的原因：${reason.zh}。`,
  }),
  finalRun: {
    en: 'A final model trains on every row, so it has no test errors of its own.',
    zh: '最终模型用全部数据训练，因此没有自己的测试误差。',
  },
  openModel: { en: 'Predict or export', zh: '预测或导出' },
  saveRows: { en: 'Save rows', zh: '保存逐行结果' },

  convergence: { en: 'Convergence', zh: '收敛曲线' },
  curveOf: {
    train: { en: 'The best fitness so far, on the training rows.', zh: '训练集上迄今的最优适应度。' },
    cv: {
      en: 'The best fitness so far, cross-validated inside the training rows.',
      zh: '训练集内交叉验证得到的迄今最优适应度。',
    },
  },
  refinement: { en: 'Refinement of GWO-ELM+', zh: 'GWO-ELM+ 的精调过程' },
  refinementHint: {
    en: 'The least error so far on held-out training rows. The mean alone scores 1.',
    zh: '训练集内留出样本上迄今的最小误差；只用均值预测时为 1。',
  },
  curveBands: {
    en: 'Median and quartiles of the runs.',
    zh: '各次运行的中位数及四分位区间。',
  },
  bySample: { en: 'Actual and predicted', zh: '实际值与预测值' },
  parity: { en: 'Predicted against actual', zh: '预测值对实际值' },
  parityHint: { en: 'A perfect model lies on the 1:1 line.', zh: '完美的模型落在 1:1 线上。' },
  testParityHint: {
    en: 'Test rows. A perfect model lies on the 1:1 line.',
    zh: '测试集。完美的模型落在 1:1 线上。',
  },
  testRowsOf: (split: Text) => ({ en: `Test rows of ${split.en}.`, zh: `测试集（${split.zh}）。` }),
  residuals: { en: 'Residuals', zh: '残差' },
  residualsHint: {
    en: 'A pattern here is something that the model missed.',
    zh: '若残差呈现规律，说明模型有所遗漏。',
  },
  histogram: { en: 'Error histogram', zh: '误差直方图' },
  histogramHint: { en: 'Narrow and centred on zero is best.', zh: '越窄、越以 0 为中心越好。' },
  actual: (target: string) => ({ en: `Actual ${target}`, zh: `实际值 ${target}` }),
  predicted: (target: string) => ({ en: `Predicted ${target}`, zh: `预测值 ${target}` }),
  error: { en: 'Predicted − actual', zh: '预测值 − 实际值' },
  from: { en: 'From', zh: '下限' },
  to: { en: 'To', zh: '上限' },

  sweep: { en: 'Sweep', zh: '结构搜索' },
  sweepHint: {
    en: 'Ranked by the error on held-out training rows. The test rows had no say.',
    zh: '按训练集中留出行的误差排序，测试集不参与选择。',
  },
  heldOutRmse: { en: 'Held-out RMSE (scaled)', zh: '留出 RMSE（归一化）' },
  rank: { en: 'Rank', zh: '名次' },
  chosen: { en: 'chosen', zh: '已选用' },

  record: { en: 'Settings and record', zh: '设置与记录' },
  recordHint: { en: 'All that it takes to repeat this', zh: '重复本实验所需的全部信息' },
  datasetHash: { en: 'Dataset hash', zh: '数据集哈希' },
  testHash: { en: 'Test file hash', zh: '测试集文件哈希' },
  evaluations: { en: 'Evaluations', zh: '适应度评估次数' },
  version: { en: 'App version', zh: '程序版本' },
  started: { en: 'Started', zh: '开始时间' },
  deletedDataset: { en: 'deleted', zh: '已删除' },
}
