import type { SettingsRequest } from '../settings.ts'
import { counted, defineMessages, formatCount, type Text } from '../text.ts'

export type SettingName = keyof SettingsRequest

/** Each setting's name in the window, and its option on the command line. */
export const settingLabels: Record<SettingName, Text & { option: string }> = {
  targets: { en: 'Target', zh: '目标列', option: '--target' },
  inputs: { en: 'Inputs', zh: '输入列', option: '--input' },
  ignore: { en: 'Ignored columns', zh: '忽略的列', option: '--ignore' },
  methods: { en: 'Methods', zh: '方法', option: '--methods' },
  split: { en: 'Split', zh: '划分方式', option: '--split' },
  time: { en: 'Time column', zh: '时间列', option: '--time' },
  testSize: { en: 'Test size', zh: '测试集大小', option: '--test-size' },
  folds: { en: 'Folds', zh: '交叉验证折数', option: '--folds' },
  group: { en: 'Group column', zh: '分组列', option: '--group' },
  testDataset: { en: 'Test file', zh: '测试集文件', option: '--test-file' },
  lags: { en: 'Lags', zh: '滞后阶数', option: '--lags' },
  horizon: { en: 'Horizon', zh: '预测步长', option: '--horizon' },
  hidden: { en: 'Hidden neurons', zh: '隐含层神经元数', option: '--hidden' },
  activation: { en: 'Activation', zh: '激活函数', option: '--activation' },
  population: { en: 'Wolves', zh: '种群规模', option: '--population' },
  iterations: { en: 'Iterations', zh: '迭代次数', option: '--iterations' },
  ridge: { en: 'Ridge', zh: '岭系数', option: '--ridge' },
  scaling: { en: 'Scaling', zh: '归一化', option: '--scaling' },
  fitness: { en: 'Fitness', zh: '适应度', option: '--fitness' },
  innerFolds: { en: 'Inner folds', zh: '内部折数', option: '--inner-folds' },
  repeats: { en: 'Repeats', zh: '重复次数', option: '--repeats' },
  seed: { en: 'Seed', zh: '随机种子', option: '--seed' },
}

/** "Hidden neurons (--hidden)": one message serves the window and the command line. */
export function named(setting: SettingName): Text {
  const { en, zh, option } = settingLabels[setting]
  return { en: `${en} (${option})`, zh: `${zh}（${option}）` }
}

export const settingsMessages = defineMessages({
  settingOutOfRange: (p: {
    setting: SettingName
    value: number
    min: number
    max: number
    whole: boolean
  }) => ({
    en: `${named(p.setting).en} must be a ${p.whole ? 'whole ' : ''}number from ${p.min} to ${formatCount(p.max)}, not ${p.value}.`,
    zh: `${named(p.setting).zh}必须是 ${p.min} 到 ${formatCount(p.max)} 之间的${p.whole ? '整数' : '数'}，不能是 ${p.value}。`,
  }),
  unknownChoice: (p: { setting: SettingName; value: string; known: readonly string[] }) => ({
    en: `${named(p.setting).en} cannot be "${p.value}". Choose from ${p.known.join(', ')}.`,
    zh: `${named(p.setting).zh}不能是“${p.value}”。可选值：${p.known.join('、')}。`,
  }),
  nothingChosen: ({ setting }: { setting: SettingName }) => ({
    en: `${named(setting).en}: choose at least one value.`,
    zh: `${named(setting).zh}：请至少选择一项。`,
  }),
  conflictingSettings: ({ first, second }: { first: SettingName; second: SettingName }) => ({
    en: `${named(first).en} and ${named(second).en} cannot be used together. Keep one of them.`,
    zh: `${named(first).zh}与${named(second).zh}不能同时使用，请只保留一项。`,
  }),
  populationTooSmallForDe: ({ population, min }: { population: number; min: number }) => ({
    en: `${named('population').en} must be at least ${min} for differential evolution (de), not ${population}.`,
    zh: `差分进化（de）要求${named('population').zh}至少为 ${min}，不能是 ${population}。`,
  }),
  badTestSize: ({ testSize }: { testSize: number }) => ({
    en: `${named('testSize').en} must be a whole number of rows, or a fraction between 0 and 1 such as 0.2, not ${testSize}.`,
    zh: `${named('testSize').zh}必须是行数（正整数）或 0 到 1 之间的比例（如 0.2），不能是 ${testSize}。`,
  }),
  testSizeTooLarge: ({ testSize, rows, most }: { testSize: number; rows: number; most: number }) => ({
    en: `${named('testSize').en} of ${testSize} leaves too few of the ${counted(rows, 'row')} to train on. Use at most ${counted(most, 'row')}, or a fraction such as 0.2.`,
    zh: `${named('testSize').zh}为 ${testSize} 时，${formatCount(rows)} 行数据中剩下的训练行太少。请最多取 ${formatCount(most)} 行，或使用 0.2 这样的比例。`,
  }),
  tooManyFolds: ({ folds, rows }: { folds: number; rows: number }) => ({
    en: `${named('folds').en}: ${counted(rows, 'row')} cannot be split into ${folds} folds with enough to train on. Change the number of folds, or add rows.`,
    zh: `${named('folds').zh}：${formatCount(rows)} 行数据分成 ${folds} 折后没有足够的训练行。请调整折数或增加数据。`,
  }),
  tooFewRows: ({ rows, needed }: { rows: number; needed: number }) => ({
    en: `The table has ${counted(rows, 'row')} with a target. Training and testing take at least ${needed}.`,
    zh: `表中只有 ${rows} 行含目标值，而训练和测试至少需要 ${needed} 行。`,
  }),
  testFileIsTrainingFile: () => ({
    en: `${named('testDataset').en} holds the same rows as the training data, so it would test nothing. Choose another file, or a test size.`,
    zh: `${named('testDataset').zh}与训练数据完全相同，起不到测试作用。请另选文件，或改用测试集大小。`,
  }),
  seriesTooShort: (p: { rows: number; needed: number; lags: number; horizon: number }) => ({
    en: `The series has ${counted(p.rows, 'value')}, but ${counted(p.lags, 'lag')} and a horizon of ${p.horizon} need at least ${formatCount(p.needed)} with this split. Lower ${named('lags').en} or ${named('horizon').en}, or use a longer series.`,
    zh: `序列只有 ${formatCount(p.rows)} 个值，而按当前划分，${p.lags} 阶滞后、预测 ${p.horizon} 步至少需要 ${formatCount(p.needed)} 个。请减小${named('lags').zh}或${named('horizon').zh}，或使用更长的序列。`,
  }),
  testSizeBelowHorizon: ({ testSize, horizon }: { testSize: number; horizon: number }) => ({
    en: `${named('testSize').en} must be at least the horizon of ${horizon} steps, not ${testSize}.`,
    zh: `${named('testSize').zh}不能小于预测步长 ${horizon}，不能是 ${testSize}。`,
  }),
  randomSplitOfSeries: ({ setting }: { setting: SettingName }) => ({
    en: `A random split (--split random) would train on the future, so it cannot go with ${named(setting).en}. Use an ordered split.`,
    zh: `随机划分（--split random）会把未来的数据用于训练，不能与${named(setting).zh}同时使用。请按顺序划分。`,
  }),
  horizonNeedsLags: () => ({
    en: `${named('horizon').en} applies to a time series. Say how many past values to use with ${named('lags').en}.`,
    zh: `${named('horizon').zh}只适用于时间序列。请用${named('lags').zh}指定使用多少个历史值。`,
  }),
  persistenceNeedsLags: () => ({
    en: `The method persistence repeats the last value of a time series. Set ${named('lags').en}, or leave it out.`,
    zh: `持续性预测（persistence）重复时间序列的最后一个值。请设置${named('lags').zh}，或不选此方法。`,
  }),

  splitInDateOrder: ({ name }: { name: string }) => ({
    en: `The rows are in order of "${name}", so the latest ones are the test rows. A random split (--split random) shuffles them instead.`,
    zh: `各行按“${name}”排序，因此以时间最晚的行作为测试集。如需打乱，请选择随机划分（--split random）。`,
  }),
  defaultTime: ({ name }: { name: string }) => ({
    en: `Rows are put in order by "${name}". To use another column, set ${named('time').en}.`,
    zh: `各行按“${name}”排序。如需使用其他列，请设置${named('time').zh}。`,
  }),
  readyMadeTestRows: () => ({
    en: 'The test rows are the ones that came with the file.',
    zh: '使用文件自带的测试集。',
  }),
  oneLag: () => ({
    en: `A model sees its lags relative to the last value, so one lag tells it nothing about the target. Set ${named('lags').en} to 2 or more.`,
    zh: `模型看到的是各滞后值相对最后一个值的差，只有一阶滞后时得不到目标的任何信息。请将${named('lags').zh}设为 2 或更大。`,
  }),
  moreNeuronsThanRows: ({ neurons, trainingRows }: { neurons: number; trainingRows: number }) => ({
    en: `${counted(neurons, 'hidden neuron')} can memorise ${counted(trainingRows, 'training row')}, so expect a poor test error.`,
    zh: `${neurons} 个隐含层神经元足以记住 ${trainingRows} 行训练数据，测试误差可能很大。`,
  }),
})
