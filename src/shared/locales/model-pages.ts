import type { ExportFormat } from '../model-file.ts'
import type { OutputFormat } from '../prediction.ts'
import type { ModelSummary } from '../stored-models.ts'
import { counted, formatCount, type Text } from '../text.ts'
import { formatShare } from './models.ts'

export const kindLabels: Record<ModelSummary['kind'], Text> = {
  final: { en: 'Final model', zh: '最终模型' },
  imported: { en: 'Imported', zh: '导入的模型' },
  run: { en: 'Single run', zh: '单次运行' },
}

export const exportFormatLabels: Record<ExportFormat, Text> = {
  python: { en: 'Python (needs only NumPy)', zh: 'Python（仅需 NumPy）' },
  matlab: { en: 'MATLAB or Octave function', zh: 'MATLAB / Octave 函数' },
  xlsx: { en: 'Excel workbook with live formulas', zh: 'Excel 工作簿（含计算公式）' },
  c: { en: 'C (C99)', zh: 'C 语言（C99）' },
  onnx: { en: 'ONNX', zh: 'ONNX' },
  json: { en: 'JSON, to import into another workspace', zh: 'JSON（可导入其他工作区）' },
}

export const outputFormatLabels: Record<OutputFormat, Text> = {
  csv: { en: 'CSV', zh: 'CSV' },
  xlsx: { en: 'Excel (XLSX)', zh: 'Excel（XLSX）' },
}

export const listText = {
  import: { en: 'Import model', zh: '导入模型' },
  none: { en: 'No models yet', zh: '还没有模型' },
  noneHint: {
    en: 'Train one, or import a model that was exported as JSON.',
    zh: '请先训练一个模型，或导入以 JSON 格式导出的模型。',
  },
  noMatch: { en: 'No model matches', zh: '没有匹配的模型' },
  ready: { en: 'Ready to use', zh: '可直接使用' },
  readyHint: {
    en: 'Final models, trained on all rows, and imported ones.',
    zh: '用全部数据训练的最终模型，以及导入的模型。',
  },
  noneReady: {
    en: 'None yet. Open an experiment and choose "Train final model".',
    zh: '暂无。请打开一个实验并点击“训练最终模型”。',
  },
  runs: { en: 'Models of single runs', zh: '单次运行的模型' },
  runsHint: {
    en: 'Newest first. Which run of an experiment erred least is luck, so prefer a final model.',
    zh: '按时间倒序排列。同一实验中哪次运行误差最小纯属偶然，请优先使用最终模型。',
  },
  model: { en: 'Model', zh: '模型' },
  inputs: { en: 'Inputs and training ranges', zh: '输入及训练范围' },
  more: (count: number) => ({ en: `${formatCount(count)} more`, zh: `另有 ${formatCount(count)} 个` }),
}

export const modelText = {
  run: (id: number) => ({ en: `Run ${id}`, zh: `运行 ${id}` }),
  neurons: (count: number, activation: Text) => ({
    en: `${counted(count, 'neuron')} (${activation.en})`,
    zh: `${formatCount(count)} 个隐含层神经元（${activation.zh}）`,
  }),
  export: { en: 'Export', zh: '导出' },
  openExperiment: { en: 'Open experiment', zh: '查看实验' },
  confirmDelete: {
    en: 'Delete this model from the workspace? The file that it came from stays.',
    zh: '从工作区删除此模型？导入时使用的文件不受影响。',
  },
  errorFrom: {
    test: (rows: number) => ({
      en: `Measured on the ${counted(rows, 'test row')} that this model did not learn from.`,
      zh: `基于此模型未参与训练的 ${formatCount(rows)} 行测试数据。`,
    }),
    experiment: (rows: number) => ({
      en: `This model learned from every row. Its error is the median of its experiment's runs, and its intervals come from ${counted(rows, 'row')} that they held out.`,
      zh: `此模型用全部数据训练。误差为所属实验各次运行的中位数，预测区间来自这些运行留出的 ${formatCount(rows)} 行数据。`,
    }),
  },
  notTested: { en: 'This model came without a test error.', zh: '此模型未附带测试误差。' },
  preferFinal: {
    en: 'For real use, train a final model on all rows.',
    zh: '实际使用时，建议用全部数据训练最终模型。',
  },
  target: { en: 'Target', zh: '目标' },

  tabs: {
    forecast: { en: 'Forecast', zh: '预测未来' },
    table: { en: 'Predict a table', zh: '批量预测' },
    row: { en: 'Predict one row', zh: '单条预测' },
    learned: { en: 'What it learned', zh: '模型解释' },
    inputs: { en: 'Inputs', zh: '输入变量' },
  },
  input: { en: 'Input', zh: '输入' },
  range: { en: 'Training range or categories', zh: '训练范围或类别' },
  between: (min: string, max: string) => ({ en: `${min} to ${max}`, zh: `${min} ~ ${max}` }),
  whenMissing: { en: 'A missing cell becomes', zh: '缺失值填补为' },
  ownCategory: { en: 'a category of its own', zh: '单独的一类' },
  noCategory: { en: 'none of the categories', zh: '不属于任何类别' },
  missing: { en: '(missing)', zh: '（缺失）' },
}

export const predictingText = {
  level: { en: 'Interval level', zh: '置信水平' },
  interval: (level: number) => ({
    en: `${formatShare(level)} interval`,
    zh: `${formatShare(level)} 预测区间`,
  }),
  start: { en: 'Drop a file here, or paste cells', zh: '拖入文件，或粘贴单元格' },
  needs: (names: Text) => ({
    en: `It needs the columns ${names.en}, in any order. Other columns are kept, and a target is compared with its predictions.`,
    zh: `表中需包含${names.zh}列，顺序不限。其他列会原样保留；若含目标列，将给出误差评估。`,
  }),
  chooseFile: { en: 'Choose a file', zh: '选择文件' },
  anotherFile: { en: 'Another file', zh: '更换文件' },
  howRead: { en: 'How it is read', zh: '读取设置' },
  apply: { en: 'Predict', zh: '预测' },
  failed: { en: 'This table could not be predicted', zh: '无法预测此表格' },
  save: { en: 'Save predictions', zh: '保存预测结果' },
  fileName: (source: string) => ({ en: `${source}_predicted`, zh: `${source}_预测结果` }),
  rows: (count: number) => ({ en: counted(count, 'row'), zh: `${formatCount(count)} 行` }),
  onlyFlagged: { en: 'Only flagged rows', zh: '仅显示被标记的行' },
  firstShown: (shown: number, total: number) => ({
    en: `The first ${formatCount(shown)} of ${counted(total, 'row')}. The saved file has them all.`,
    zh: `仅显示 ${formatCount(total)} 行中的前 ${formatCount(shown)} 行，保存的文件包含全部行。`,
  }),
  row: { en: 'Row', zh: '行号' },
  flags: { en: 'Flags', zh: '标记' },
  against: { en: 'Against the values in the table', zh: '与表中的实际值对比' },
  inside: { en: 'Inside the interval', zh: '区间覆盖率' },
  drawnFrom: (count: number) => ({
    en: `Drawn from ${formatCount(count)} evenly spaced rows.`,
    zh: `图中为等间隔抽取的 ${formatCount(count)} 行。`,
  }),
  reset: { en: 'Typical values', zh: '恢复典型值' },
  notANumber: { en: 'Type a number, such as 12.5', zh: '请输入数字，例如 12.5' },
  mendFields: { en: 'Correct the marked fields to see a prediction.', zh: '请先修改标红的输入。' },
  distrust: { en: 'This prediction can be far off.', zh: '此预测值可能严重偏离。' },
}

export const learnedText = {
  importance: { en: 'Permutation importance', zh: '置换重要性' },
  importanceHint: {
    en: 'How much worse the test rows are predicted when an input is shuffled. Correlated inputs share the credit.',
    zh: '打乱某个输入后测试集误差的增量。相互关联的输入会分摊重要性。',
  },
  borrowed: (runs: number) => ({
    en: `A final model has no test rows, so this comes from ${counted(runs, 'run')} of its experiment, on the rows that each held out.`,
    zh: `最终模型没有测试集，此结果来自所属实验的 ${runs} 次运行及其各自留出的数据。`,
  }),
  largest: (shown: number, total: number) => ({
    en: `The largest ${shown} of ${formatCount(total)}; the chart's CSV has them all.`,
    zh: `图中为 ${formatCount(total)} 个输入中最重要的 ${shown} 个，导出的 CSV 包含全部。`,
  }),
  increase: (target: string) => ({ en: `Increase in the RMSE of ${target}`, zh: `${target} 的 RMSE 增量` }),
  needsRows: {
    en: 'Importance is measured on test rows, and a model file holds none.',
    zh: '重要性需在测试集上计算，而模型文件不含数据。',
  },
  dependence: { en: 'Partial dependence', zh: '部分依赖图' },
  averaged: {
    en: 'The mean prediction as one input moves through its range: the model, not cause and effect.',
    zh: '某个输入在其范围内变化时，训练样本的平均预测值。它反映的是模型的行为，而非因果关系。',
  },
  heldTypical: {
    en: 'The training rows are not here to average over, so the other inputs are held at their medians and first categories.',
    zh: '没有可用于求平均的训练数据，因此其他输入固定为中位数或第一个类别。',
  },
  findInput: { en: 'Find an input', zh: '查找输入' },
}
