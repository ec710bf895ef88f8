import type { SampleName } from '../samples.ts'
import type { ColumnKind } from '../table.ts'
import { counted, defineMessages, formatCount, type Text } from '../text.ts'
import { quotedNames } from './columns.ts'

export const datasetMessages = defineMessages({
  datasetInUse: ({ name }: { name: string }) => ({
    en: `An experiment on "${name}" is still queued or running. Wait for it, or cancel it, and then delete the dataset.`,
    zh: `使用“${name}”的实验仍在排队或运行。请等待其结束或将其取消，然后再删除数据集。`,
  }),
  notANumericColumn: ({ name }: { name: string }) => ({
    en: `This dataset has no numeric column "${name}".`,
    zh: `此数据集中没有名为“${name}”的数值列。`,
  }),
})

export const kindLabels: Record<ColumnKind, Text> = {
  number: { en: 'Number', zh: '数值' },
  category: { en: 'Category', zh: '类别' },
  date: { en: 'Date', zh: '日期' },
  text: { en: 'Text', zh: '文本' },
}

export const sampleText: Record<SampleName, { name: Text; about: Text }> = {
  reference: {
    name: { en: 'y = x1² + x2²', zh: 'y = x1² + x2²' },
    about: { en: 'The reference problem: smooth, with no noise.', zh: '基准问题：光滑且无噪声。' },
  },
  pump: {
    name: { en: 'Pump power', zh: '水泵功率' },
    about: { en: 'Noisy readings, with a categorical input.', zh: '带噪声的读数，含一个类别输入。' },
  },
  beam: {
    name: { en: 'Cantilever beam', zh: '悬臂梁' },
    about: { en: 'Two targets: deflection and stress.', zh: '两个目标：挠度与应力。' },
  },
  demand: {
    name: { en: 'Daily demand', zh: '日用电量' },
    about: { en: 'A time series with a trend and a weekly cycle.', zh: '带趋势和每周周期的时间序列。' },
  },
}

export const datasetText = {
  size: (rows: number, columns: number) => ({
    en: `${counted(rows, 'row')}, ${counted(columns, 'column')}`,
    zh: `${formatCount(rows)} 行，${formatCount(columns)} 列`,
  }),
  none: { en: 'No datasets yet', zh: '还没有数据集' },
  howToImport: {
    en: 'Drop a CSV, Excel or MATLAB file anywhere on this window, or paste cells from a spreadsheet.',
    zh: '将 CSV、Excel 或 MATLAB 文件拖到窗口任意位置，或直接粘贴电子表格中的单元格。',
  },
  searchHint: { en: 'Search names, notes and columns', zh: '搜索名称、备注和列名' },
  noMatch: { en: 'Nothing matches', zh: '没有匹配的结果' },
  samples: { en: 'Generated samples to try', zh: '内置生成的示例数据' },
  rows: { en: 'Rows', zh: '行数' },
  columns: { en: 'Columns', zh: '列数' },
  importedAt: { en: 'Imported', zh: '导入时间' },
  actions: { en: 'Actions', zh: '操作' },
  actionsOn: (name: string) => ({ en: `More actions on ${name}`, zh: `${name} 的更多操作` }),
  testRowsOf: (name: string) => ({ en: `Test rows of ${name}`, zh: `${name} 的测试集` }),
  readyMadeTest: { en: 'Its ready-made test rows', zh: '现成的测试集' },
  exportCsv: { en: 'Export as CSV', zh: '导出为 CSV' },
  exportXlsx: { en: 'Export as Excel', zh: '导出为 Excel' },
  exporting: { en: 'Exporting…', zh: '正在导出…' },
  notices: (count: number) => ({
    en: `${counted(count, 'remark')} on how it was read`,
    zh: `${formatCount(count)} 条读取说明`,
  }),
}

export const deletionText = {
  title: (name: string) => ({ en: `Delete ${name}?`, zh: `删除 ${name}？` }),
  copyOnly: {
    en: "This removes the workspace's copy for good. The file that it came from is not touched.",
    zh: '这将永久删除工作区中的副本，原始文件不受影响。',
  },
  unused: { en: 'No experiment uses it.', zh: '没有实验使用它。' },
  used: (experiments: number, models: number) => ({
    en: `Used by ${counted(experiments, 'experiment')}, with ${counted(models, 'trained model')}. Runs, charts and models all stay. To train on it again, import the same file.`,
    zh: `有 ${formatCount(experiments)} 个实验使用了它，共 ${formatCount(models)} 个已训练的模型。运行记录、图表和模型都会保留；如需再次训练，请重新导入同一文件。`,
  }),
  testRowsOf: (names: string[]) => ({
    en: `It holds the ready-made test rows of ${quotedNames(names).en}, which will be split like any other dataset.`,
    zh: `它是${quotedNames(names).zh}现成的测试集；删除后，将按普通方式划分训练集与测试集。`,
  }),
}

export const exploreText = {
  table: { en: 'Table', zh: '数据表' },
  columns: { en: 'Columns', zh: '各列概况' },
  correlation: { en: 'Correlation', zh: '相关性' },
  relations: { en: 'Inputs against the target', zh: '输入与目标' },
  working: { en: 'Going through the rows…', zh: '正在统计各行数据…' },
  goToRow: { en: 'Go to row', zh: '跳转到行' },
  findColumn: { en: 'Find a column', zh: '查找列' },
  column: { en: 'Column', zh: '列' },
  kind: { en: 'Kind', zh: '类型' },
  missing: { en: 'Missing', zh: '缺失' },
  range: { en: 'Range', zh: '范围' },
  mean: { en: 'Mean', zh: '均值' },
  histogram: { en: 'Histogram', zh: '直方图' },
  to: { en: 'to', zh: '至' },
  between: (low: string, high: string) => ({ en: `${low} to ${high}`, zh: `${low} 至 ${high}` }),
  labelCount: (count: number) => ({
    en: counted(count, 'different value'),
    zh: `${formatCount(count)} 个不同取值`,
  }),
  leftOut: (reason: Text) => ({
    en: `Not an input by default: ${reason.en}`,
    zh: `默认不作为输入：${reason.zh}`,
  }),
  target: { en: 'Target', zh: '目标' },
  noNumbers: { en: 'This dataset has no numeric column', zh: '此数据集没有数值列' },
  noInputs: { en: 'There is no other column to set against the target', zh: '没有可与目标对照的其他列' },
  pearson: {
    en: "Pearson's r, over the rows that have both values. It sees straight-line relations only.",
    zh: '皮尔逊相关系数 r，按两列均有值的行计算，仅反映线性关系。',
  },
  closest: (shown: number, all: number) => ({
    en: `Of ${formatCount(all)} columns, the ${shown} closest to the target are shown.`,
    zh: `共 ${formatCount(all)} 列，显示与目标最相关的 ${shown} 列。`,
  }),
  thinned: (shown: number, all: number) => ({
    en: `${formatCount(shown)} of ${counted(all, 'row')}`,
    zh: `显示 ${formatCount(all)} 行中的 ${formatCount(shown)} 行`,
  }),
}
