import type { DateOrder, Decimal, DELIMITERS, ENCODINGS, FileFormat, SampleLayout } from '../reading.ts'
import { counted, formatCount, type Text } from '../text.ts'
import { quotedNames } from './columns.ts'
import { same } from './phrases.ts'

export const importText = {
  importFile: { en: 'Import a file', zh: '导入文件' },
  pastedCells: { en: 'Pasted cells', zh: '粘贴的单元格' },
  title: (name: string) => ({ en: `Import ${name}`, zh: `导入 ${name}` }),
  import: { en: 'Import', zh: '导入' },
  reading: { en: 'Reading…', zh: '正在读取…' },
  storing: { en: 'Storing…', zh: '正在保存…' },
  unreadable: { en: 'This file cannot be read', zh: '无法读取此文件' },
  unreadableThisWay: { en: 'It cannot be read this way', zh: '按当前方式无法读取' },
  ambiguous: { en: 'It can be read in more than one way', zh: '存在不止一种读法' },
  undo: { en: 'Undo', zh: '撤销' },
  preview: { en: 'Preview', zh: '预览' },
  firstRows: (shown: number) => ({ en: `the first ${shown} are shown`, zh: `显示前 ${shown} 行` }),
  testRows: (rows: number) => ({
    en: counted(rows, 'ready-made test row'),
    zh: `另有 ${formatCount(rows)} 行现成的测试集`,
  }),
  kindOf: (name: string) => ({ en: `Kind of ${name}`, zh: `${name} 的类型` }),
  suspectedCode: ({ value, cells, columns }: { value: number; cells: number; columns: string[] }) => {
    const { en, zh } = quotedNames(columns)
    return {
      question: { en: `Does ${value} mean "missing"?`, zh: `${value} 是否表示缺失？` },
      reason: {
        en: `It lies far from the other values, in ${counted(cells, 'cell')} of ${en}.`,
        zh: `它远离其他数值，共出现 ${formatCount(cells)} 次，所在列：${zh}。`,
      },
    }
  },
  isMissing: { en: 'Yes, it is missing', zh: '是，表示缺失' },
  isReal: { en: 'No, it is a real value', zh: '否，是真实数值' },
  imported: { en: 'Imported', zh: '导入完成' },
  alreadyHere: { en: 'You already have this data', zh: '工作区中已有这份数据' },
  reused: (name: string) => ({
    en: `The same cells are stored as "${name}", so that dataset is used.`,
    zh: `相同的内容已保存为“${name}”，将直接使用该数据集。`,
  }),
  withTestRows: {
    en: 'Its ready-made test rows are stored beside it, and training will test on them.',
    zh: '现成的测试集已一并保存，训练时将用它进行测试。',
  },
  viewDataset: { en: 'View the data', zh: '查看数据' },
}

export const choiceLabels = {
  format: { en: 'Format', zh: '格式' },
  sheet: { en: 'Sheet', zh: '工作表' },
  variables: { en: 'Variables', zh: '变量' },
  samplesIn: { en: 'One sample is', zh: '每个样本为' },
  encoding: { en: 'Encoding', zh: '编码' },
  delimiter: { en: 'Delimiter', zh: '分隔符' },
  decimal: { en: 'Decimal mark', zh: '小数点' },
  dateOrder: { en: 'Date order', zh: '日期顺序' },
  headerRow: { en: 'Header row (0: none)', zh: '表头所在行（0 为无）' },
  missing: { en: 'Also means missing', zh: '其他缺失值标记' },
  missingExample: { en: 'e.g. -999', zh: '如 -999' },
  undecided: { en: 'Not decided', zh: '未确定' },
}

export const formatLabels: Record<FileFormat, Text> = {
  text: { en: 'Delimited text', zh: '分隔文本' },
  xlsx: same('Excel (.xlsx)'),
  xls: same('Excel (.xls)'),
  mat5: same('MATLAB (v5–v7)'),
  mat73: same('MATLAB (v7.3)'),
}

export const valueLabels = {
  encoding: {
    'utf-8': same('UTF-8'),
    'utf-16le': same('UTF-16 LE'),
    'utf-16be': same('UTF-16 BE'),
    gb18030: same('GBK'),
    'windows-1252': same('Windows-1252'),
  } satisfies Record<(typeof ENCODINGS)[number], Text>,
  delimiter: {
    ',': { en: 'Comma', zh: '逗号' },
    ';': { en: 'Semicolon', zh: '分号' },
    '\t': { en: 'Tab', zh: '制表符' },
    ' ': { en: 'Spaces', zh: '空格' },
    '|': { en: 'Bar |', zh: '竖线 |' },
    '，': { en: 'Wide comma', zh: '全角逗号' },
    '；': { en: 'Wide semicolon', zh: '全角分号' },
  } satisfies Record<(typeof DELIMITERS)[number], Text>,
  decimal: {
    '.': { en: 'Point (1.5)', zh: '点（1.5）' },
    ',': { en: 'Comma (1,5)', zh: '逗号（1,5）' },
  } satisfies Record<Decimal, Text>,
  dateOrder: {
    dmy: { en: 'Day, month, year', zh: '日、月、年' },
    mdy: { en: 'Month, day, year', zh: '月、日、年' },
    ymd: { en: 'Year, month, day', zh: '年、月、日' },
  } satisfies Record<DateOrder, Text>,
  samplesIn: {
    rows: { en: 'A row', zh: '一行' },
    columns: { en: 'A column', zh: '一列' },
  } satisfies Record<SampleLayout, Text>,
}
