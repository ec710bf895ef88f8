import { FLAGS, NAMED_INPUTS, type Flag, type RowFlags, type Score, type TableFlags } from '../prediction.ts'
import type { SampleLayout } from '../reading.ts'
import { counted, defineMessages, formatCount, formatNumber, type Language, type Text } from '../text.ts'
import { quotedNames } from './columns.ts'
import { formatShare } from './models.ts'

const flagLabels: Record<Flag, Text> = {
  outside: { en: 'outside the training range', zh: '超出训练范围' },
  missing: { en: 'missing value filled in', zh: '缺失值已填补' },
  unseen: { en: 'unseen category', zh: '未见过的类别' },
}

/** "outside the training range: x1, x2; unseen category: grade". */
export function describeFlags(flags: RowFlags, language: Language): string {
  const [colon, comma, semicolon] = language === 'zh' ? '：、；' : [': ', ', ', '; ']
  const listed = (names: string[]): string =>
    names.slice(0, NAMED_INPUTS).join(comma) + (names.length > NAMED_INPUTS ? '…' : '')
  return FLAGS.filter((flag) => flags[flag].length > 0)
    .map((flag) => flagLabels[flag][language] + colon + listed(flags[flag]))
    .join(semicolon)
}

/** The names of the columns that a saved prediction adds. */
export const predictionColumns = {
  predicted: (target: string): Text => ({ en: `${target}_predicted`, zh: `${target}_预测值` }),
  lower: (target: string, level: number): Text => ({
    en: `${target}_lower_${formatShare(level).slice(0, -1)}`,
    zh: `${target}_${formatShare(level)}下限`,
  }),
  upper: (target: string, level: number): Text => ({
    en: `${target}_upper_${formatShare(level).slice(0, -1)}`,
    zh: `${target}_${formatShare(level)}上限`,
  }),
  flags: { en: 'flags', zh: '标记' },
}

export const predictionMessages = defineMessages({
  inputsAbsent: ({ absent, present }: { absent: string[]; present: string[] }) => ({
    en: `The model needs the ${absent.length === 1 ? 'column' : 'columns'} ${quotedNames(absent).en}, which the table lacks. Columns match by name, and it has ${quotedNames(present).en}.`,
    zh: `表中缺少模型所需的列${quotedNames(absent).zh}。列按名称匹配，表中现有${quotedNames(present).zh}。`,
  }),
  countDoesNotFit: ({ columns, inputs }: { columns: number; inputs: string[] }) => ({
    en: `The table has no header and ${counted(columns, 'column')}, but the model takes ${formatCount(inputs.length)}: ${quotedNames(inputs).en}. Add a row of column names, or give exactly these in this order.`,
    zh: `表格没有表头，共 ${formatCount(columns)} 列，而模型需要 ${formatCount(inputs.length)} 列：${quotedNames(inputs).zh}。请添加一行列名，或严格按此顺序提供这些列。`,
  }),
  seriesNeedsForecast: () => ({
    en: 'This model continues a time series from its past values. Use "gwo-elm forecast" instead.',
    zh: '此模型根据历史值预测时间序列，请改用“gwo-elm forecast”。',
  }),
  unknownOutputFormat: ({ name }: { name: string }) => ({
    en: `Predictions are saved as .csv or .xlsx, so "${name}" needs one of these endings.`,
    zh: `预测结果只能保存为 .csv 或 .xlsx，请修改“${name}”的扩展名。`,
  }),
  heldOutRunsDeleted: () => ({
    en: 'A final model has no test rows of its own, and the runs of its experiment that had some were deleted.',
    zh: '最终模型没有自己的测试集，而所属实验中带有测试集的运行已被删除。',
  }),

  variablesPredicted: (p: { variables: string[]; samplesIn: SampleLayout; testVariables?: string[] }) => ({
    en:
      `Read ${quotedNames(p.variables).en} with one sample in each ${p.samplesIn === 'rows' ? 'row' : 'column'}.` +
      (p.testVariables
        ? ` To predict ${quotedNames(p.testVariables).en} instead, pass --variable for each.`
        : ''),
    zh:
      `已读取${quotedNames(p.variables).zh}，每${p.samplesIn === 'rows' ? '行' : '列'}为一个样本。` +
      (p.testVariables
        ? `如需改为预测${quotedNames(p.testVariables).zh}，请选择这些变量（--variable）。`
        : ''),
  }),
  matchedByPosition: ({ inputs }: { inputs: string[] }) => ({
    en: `The table has no header, so its columns were taken in order as ${quotedNames(inputs).en}.`,
    zh: `表格没有表头，各列依次视为${quotedNames(inputs).zh}。`,
  }),
  rowsFlagged: ({ counts, rows }: { counts: TableFlags['counts']; rows: number }) => {
    const raised = FLAGS.filter((flag) => counts[flag] > 0)
    const parts = (language: Language): string[] =>
      raised.map(
        (flag) =>
          `${flagLabels[flag][language]}${language === 'zh' ? '：' : ': '}${formatCount(counts[flag])}`,
      )
    return {
      en: `Flagged ${formatCount(counts.any)} of ${counted(rows, 'row')} (${parts('en').join('; ')}). Such predictions can be far off, intervals included.`,
      zh: `${formatCount(rows)} 行中有 ${formatCount(counts.any)} 行被标记（${parts('zh').join('；')}）。这些行的预测值及区间可能严重偏离。`,
    }
  },
})

export const predictText = {
  score({ target, rows, metrics, coverage }: Score): Text {
    const figures = `RMSE ${formatNumber(metrics.rmse)}, MAE ${formatNumber(metrics.mae)}, R² ${formatNumber(metrics.r2)}`
    const share = coverage === null ? null : formatShare(coverage)
    return {
      en: `Against "${target}" in ${counted(rows, 'row')}: ${figures}${share ? `; ${share} inside the interval` : ''}.`,
      zh: `与 ${formatCount(rows)} 行“${target}”的实际值相比：${figures}${share ? `；${share} 落在区间内` : ''}。`,
    }
  },
}
