import type { ColumnKind, LeftOutReason } from '../table.ts'
import { defineMessages, formatCount, type Text } from '../text.ts'
import { named, type SettingName } from './settings.ts'

export const leftOutLabels: Record<LeftOutReason, Text> = {
  rowNumber: { en: 'row numbers', zh: '行号' },
  identifier: { en: 'identifiers', zh: '编号' },
  date: { en: 'dates', zh: '日期' },
  text: { en: 'free text', zh: '自由文本' },
  constant: { en: 'constant', zh: '常量' },
  empty: { en: 'empty', zh: '空列' },
}

const contents: Record<ColumnKind, Text> = {
  number: { en: 'numbers', zh: '数值' },
  category: { en: 'categories', zh: '类别' },
  date: { en: 'dates', zh: '日期' },
  text: { en: 'text', zh: '文本' },
}

const LISTED = 12

/** A table may have thousands of columns, and a message has a line or two. */
function list(items: Text[]): Text {
  const shown = items.slice(0, LISTED)
  const more = formatCount(items.length - shown.length)
  const isCut = items.length > LISTED
  return {
    en: shown.map(({ en }) => en).join(', ') + (isCut ? ` and ${more} more` : ''),
    zh: shown.map(({ zh }) => zh).join('、') + (isCut ? `及另外 ${more} 列` : ''),
  }
}

export function quotedNames(names: string[]): Text {
  return list(names.map((name) => ({ en: `"${name}"`, zh: `“${name}”` })))
}

export const columnMessages = defineMessages({
  unknownColumn: ({ setting, name, known }: { setting: SettingName; name: string; known: string[] }) => {
    const wanted = name.trim().toLowerCase()
    const close = known.filter((other) => wanted !== '' && other.toLowerCase().includes(wanted))
    const offered = quotedNames(close.length > 0 ? close : known)
    const [en, zh] =
      close.length > 0
        ? [`Did you mean ${offered.en}?`, `是否指${offered.zh}？`]
        : [`The columns are ${offered.en}.`, `现有的列：${offered.zh}。`]
    return {
      en: `${named(setting).en}: there is no column "${name}". ${en}`,
      zh: `${named(setting).zh}：没有名为“${name}”的列。${zh}`,
    }
  },
  unknownKindColumn: ({ name, known }: { name: string; known: string[] }) => ({
    en: `--kind: there is no column "${name}". The columns are ${quotedNames(known).en}.`,
    zh: `--kind：没有名为“${name}”的列。现有的列：${quotedNames(known).zh}。`,
  }),
  twoRoles: ({ name, first, second }: { name: string; first: SettingName; second: SettingName }) => ({
    en: `"${name}" is under both ${named(first).en} and ${named(second).en}. Take it out of one of them.`,
    zh: `“${name}”同时出现在${named(first).zh}和${named(second).zh}中，请从其中一处去掉。`,
  }),
  wrongColumnKind: (p: { setting: SettingName; name: string; kind: ColumnKind; kinds: ColumnKind[] }) => ({
    en: `${named(p.setting).en} must hold ${p.kinds.map((kind) => contents[kind].en).join(' or ')}, but "${p.name}" holds ${contents[p.kind].en}. Choose another column.`,
    zh: `${named(p.setting).zh}必须是${p.kinds.map((kind) => contents[kind].zh).join('或')}列，而“${p.name}”是${contents[p.kind].zh}列。请另选一列。`,
  }),
  columnHasNoValues: ({ name }: { name: string }) => ({
    en: `"${name}" has no values. Choose another column.`,
    zh: `“${name}”列没有任何值，请另选一列。`,
  }),
  noTarget: () => ({
    en: `${named('targets').en}: choose at least one column to predict.`,
    zh: `${named('targets').zh}：请至少选择一个要预测的列。`,
  }),
  noNumericColumn: () => ({
    en: 'No column of numbers is left to predict. Check how the file was read, and which columns are inputs or ignored.',
    zh: '没有可供预测的数值列。请检查文件的读取方式，以及哪些列已被设为输入或被忽略。',
  }),
  noInputs: ({ target }: { target: string }) => ({
    en: `There are no inputs to predict "${target}" from. To forecast it from its own past values, make it a forecast with ${named('lags').en}, such as 14.`,
    zh: `没有可用于预测“${target}”的输入列。若要根据它自身的历史值预测，请改用时序预测并设置${named('lags').zh}，如 14。`,
  }),

  defaultTarget: ({ name }: { name: string }) => ({
    en: `The target is "${name}", the last numeric column. To predict another, set ${named('targets').en}.`,
    zh: `以最后一个数值列“${name}”作为目标。如需预测其他列，请设置${named('targets').zh}。`,
  }),
  targetsFromFile: ({ names }: { names: string[] }) => ({
    en: `The target is the file's output variable: ${quotedNames(names).en}. To predict another, set ${named('targets').en}.`,
    zh: `以文件的输出变量作为目标：${quotedNames(names).zh}。如需预测其他列，请设置${named('targets').zh}。`,
  }),
  columnsLeftOut: ({ columns }: { columns: { name: string; reason: LeftOutReason }[] }) => {
    const { en, zh } = list(
      columns.map(({ name, reason }) => ({
        en: `"${name}" (${leftOutLabels[reason].en})`,
        zh: `“${name}”（${leftOutLabels[reason].zh}）`,
      })),
    )
    return {
      en: `Left out of the inputs: ${en}. To use one, name it under ${named('inputs').en}.`,
      zh: `未用作输入：${zh}。如需使用，请将其加入${named('inputs').zh}。`,
    }
  },
})
