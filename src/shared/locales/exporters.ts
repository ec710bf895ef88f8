import type { Activation, Method } from '../settings.ts'
import { counted, defineMessages, formatCount, type Text } from '../text.ts'

interface FileNameRemedy {
  fileName: string
  suggestion: string
}

interface NetworkSummary {
  method: Method
  neurons: number
  activation: Activation
  linear: boolean
}

export const exporterMessages = defineMessages({
  modelFileNotJson: () => ({
    en: 'This file is not complete JSON in UTF-8, so it is damaged or is not a model file. Export the model as JSON again.',
    zh: '此文件不是完整的 UTF-8 JSON，可能已损坏或并非模型文件。请重新将模型导出为 JSON。',
  }),
  modelFileForeign: () => ({
    en: 'This JSON file is not a GWO-ELM Studio model. Choose a file that was exported in the JSON format.',
    zh: '此 JSON 文件不是 GWO-ELM Studio 模型。请选择以 JSON 格式导出的模型文件。',
  }),
  modelFileNewer: ({ found, known }: { found: number; known: number }) => ({
    en: `This model file has format version ${found}, and this release reads up to version ${known}. Update GWO-ELM Studio to open it.`,
    zh: `此模型文件的格式版本为 ${found}，当前程序最高支持版本 ${known}。请升级 GWO-ELM Studio 后再打开。`,
  }),
  modelFileDamaged: ({ path, reason }: { path: string; reason: Text }) => ({
    en: `This model file is damaged at ${path} (${reason.en}). Export the model again.`,
    zh: `此模型文件的 ${path} 已损坏（${reason.zh}）。请重新导出模型。`,
  }),
  matlabNameInvalid: ({ fileName, suggestion }: FileNameRemedy) => ({
    en: `MATLAB names a function after its file, and cannot call "${fileName}". Use a letter, then up to 62 letters, digits or underscores, then .m, such as ${suggestion}.`,
    zh: `MATLAB 以文件名作为函数名，无法调用“${fileName}”。文件名须以英文字母开头，其后最多 62 个英文字母、数字或下划线，扩展名为 .m，例如 ${suggestion}。`,
  }),
  matlabNameTaken: ({ fileName, suggestion }: FileNameRemedy) => ({
    en: `MATLAB names a function after its file, and the name of "${fileName}" is a keyword or is used inside the function. Choose another, such as ${suggestion}.`,
    zh: `MATLAB 以文件名作为函数名，而“${fileName}”的名称是关键字或已在函数内部使用。请换一个名称，例如 ${suggestion}。`,
  }),
  tooWideForExcel: ({ columns, limit }: { columns: number; limit: number }) => ({
    en: `This model needs ${formatCount(columns)} columns, and an Excel sheet has ${formatCount(limit)}. Export it in another format.`,
    zh: `此模型需要 ${formatCount(columns)} 列，而 Excel 工作表最多只有 ${formatCount(limit)} 列。请改用其他格式导出。`,
  }),
})

/** What can be wrong with a model file whose values all have the right type. */
export const damage = {
  length: (expected: number, found: number): Text => ({
    en: `its length is ${found} and should be ${expected}`,
    zh: `长度为 ${found}，应为 ${expected}`,
  }),
  repeated: { en: 'the same name appears twice', zh: '存在重复的名称' },
  range: { en: 'min is above max', zh: 'min 大于 max' },
  series: { en: 'it does not match the inputs and targets', zh: '与模型的输入和输出不一致' },
  empty: { en: 'it has neither neurons nor a linear term', zh: '既没有隐含层神经元，也没有线性项' },
}

/** The header that opens every export. */
export const headerWords = {
  title: { en: 'A regression model from GWO-ELM Studio', zh: 'GWO-ELM Studio 导出的回归模型' },
  origin: (name: string, version: string): Text => ({
    en: `${name}, exported by version ${version}.`,
    zh: `${name}，由 ${version} 版导出。`,
  }),
  network: ({ method, neurons, activation, linear }: NetworkSummary): Text =>
    neurons === 0
      ? { en: `Method: ${method}, with no hidden layer.`, zh: `方法：${method}，无隐含层。` }
      : {
          en: `Method: ${method}, with ${counted(neurons, `${activation} neuron`)}${linear ? ' and a linear term' : ''}.`,
          zh: `方法：${method}，${neurons} 个 ${activation} 隐含层神经元${linear ? '，另有线性项' : ''}。`,
        },
  inputs: {
    en: 'Inputs, in this order, unscaled and in the units of the training data:',
    zh: '输入（按此顺序，无需归一化，单位与训练数据相同）：',
  },
  outputs: { en: 'Outputs, in the units of the training data:', zh: '输出（单位与训练数据相同）：' },
  range: (min: string, max: string): Text => ({
    en: `trained on ${min} to ${max}`,
    zh: `训练范围 ${min} 至 ${max}`,
  }),
  fill: (value: string): Text => ({ en: `; ${value} if missing`, zh: `；缺失时取 ${value}` }),
  category: (hasMissingLevel: boolean): Text =>
    hasMissingLevel
      ? { en: 'a category; missing is a level of its own', zh: '类别变量；缺失值自成一类' }
      : { en: 'a category; missing counts as unseen', zh: '类别变量；缺失值视为未见过的类别' },
  error: {
    test: (rmse: string): Text => ({ en: `; test RMSE ${rmse}`, zh: `；测试集 RMSE ${rmse}` }),
    experiment: (rmse: string): Text => ({
      en: `; held-out RMSE of its experiment ${rmse}`,
      zh: `；所属实验的留出 RMSE ${rmse}`,
    }),
  },
  series: [
    {
      en: 'This is a forecast: [t] is the last known step, [t-1] the one before, and the outputs follow [t].',
      zh: '这是时间序列预测模型：[t] 为最后一个已知时刻，[t-1] 为其前一时刻，输出为 [t] 之后的值。',
    },
    {
      en: 'The app bridges a short gap with the last known value; do the same before passing the inputs.',
      zh: '本软件用最近的已知值填补较短的缺口；传入数据前请做同样的处理。',
    },
  ],
  passMissing: (spelling: Text): Text => ({
    en: `Pass a missing value as ${spelling.en}.`,
    zh: `缺失值请用 ${spelling.zh} 表示。`,
  }),
  missingCodes: (codes: string): Text => ({
    en: `The training file wrote it as ${codes}, which is not recognised here.`,
    zh: `训练文件中的缺失值写作 ${codes}，此处不能识别这种写法。`,
  }),
  passCategories: {
    codes: { en: 'Pass a category as its number above.', zh: '类别请用上面对应的数字表示。' },
    labels: {
      en: 'Pass a category as its label, spelled as above.',
      zh: '类别请用标签表示，写法与上面一致。',
    },
    either: {
      en: 'Pass a category as its label (a string) or as its number above.',
      zh: '类别可用标签（字符串）或上面对应的数字表示。',
    },
  },
  unseen: {
    en: 'Any other value is an unseen category, which switches every level off.',
    zh: '其他取值均视为未见过的类别，其独热编码全为 0。',
  },
  extrapolation: {
    en: 'Inputs are not clipped: outside the training ranges a prediction can be far off.',
    zh: '输入不会被截断：超出训练范围时，预测值可能严重偏离。',
  },
  example: { en: 'Example:', zh: '示例：' },
  exampleResult: (outputs: string): Text => ({ en: `This gives ${outputs}.`, zh: `结果为 ${outputs}。` }),
}

export const missingSpellings = {
  nan: { en: 'NaN', zh: 'NaN' },
  c: { en: 'NAN', zh: 'NAN' },
  python: { en: 'None or NaN', zh: 'None 或 NaN' },
  cell: { en: 'an empty cell', zh: '空单元格' },
}

export const workbookWords = {
  sheets: {
    predict: { en: 'Predict', zh: '预测' },
    about: { en: 'About', zh: '说明' },
    model: { en: 'Model', zh: '模型' },
  },
  instruction: {
    en: 'Type or paste inputs into the yellow cells; the blue cells predict. For more rows, fill the whole last row down.',
    zh: '在黄色单元格中输入或粘贴数据，蓝色单元格即为预测值。需要更多行时，请将最后一整行向下填充。',
  },
  example: (row: number): Text => ({
    en: `Row ${row} of the first sheet comes filled in; type over it.`,
    zh: `第一个工作表的第 ${row} 行已填入示例，可直接覆盖。`,
  }),
  trained: { min: { en: 'Training min', zh: '训练最小值' }, max: { en: 'Training max', zh: '训练最大值' } },
  scaled: (name: string): Text => ({ en: `${name}, scaled`, zh: `${name}（归一化）` }),
  missing: { en: '(missing)', zh: '（缺失）' },
  notes: {
    heading: { en: 'Notes', zh: '提示' },
    outside: { en: 'Outside the training range.', zh: '超出训练范围。' },
    filled: { en: 'Missing value filled in.', zh: '已填补缺失值。' },
    unseen: { en: 'Unseen category.', zh: '未见过的类别。' },
    text: { en: 'A number is stored as text.', zh: '有数字以文本形式存储。' },
    notNumber: { en: 'An input is not a number.', zh: '有输入不是数字。' },
  },
  parameters: {
    name: { en: 'Column', zh: '列' },
    level: { en: 'Level', zh: '类别' },
    fill: { en: 'If missing', zh: '缺失填补值' },
    origin: { en: 'Log origin', zh: '对数原点' },
    width: { en: 'Log width', zh: '对数宽度' },
    offset: { en: 'Offset', zh: '偏移量' },
    scale: { en: 'Scale', zh: '缩放系数' },
  },
  linearTerm: (target: string): Text => ({ en: `Linear term of ${target}`, zh: `${target} 的线性项` }),
  neuron: (number: number): Text => ({ en: `Neuron ${number}`, zh: `神经元 ${number}` }),
  bias: { en: 'Bias', zh: '偏置' },
}
