import { defineMessages, type Text } from '../text.ts'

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
})

/** What can be wrong with a model file whose values all have the right type. */
export const damage = {
  length: (expected: number, found: number): Text => ({
    en: `its length is ${found} and should be ${expected}`,
    zh: `长度为 ${found}，应为 ${expected}`,
  }),
  repeated: { en: 'the same name appears twice', zh: '存在重复的名称' },
  range: { en: 'min is above max', zh: 'min 大于 max' },
  empty: { en: 'it has neither neurons nor a linear term', zh: '既没有隐含层神经元，也没有线性项' },
}
