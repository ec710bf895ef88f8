import type { Method } from '../settings.ts'
import { counted, defineMessages, formatCount } from '../text.ts'

/** "90%", "99.5%". */
export function formatShare(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`
}

export const modelMessages = defineMessages({
  runHasNoModel: ({ id }: { id: number }) => ({
    en: `Run ${id} has not finished, so it has no model.`,
    zh: `运行 ${id} 尚未完成，因此没有模型。`,
  }),
  noSuchImportedModel: ({ id }: { id: number }) => ({
    en: `This workspace has no imported model ${id}.`,
    zh: `当前工作区没有编号为 ${id} 的导入模型。`,
  }),
  experimentUnderWay: ({ id }: { id: number }) => ({
    en: `Experiment ${id} is still training. A final model takes its error estimate from it, so wait until it ends.`,
    zh: `实验 ${id} 仍在训练。最终模型的误差估计来自该实验，请等待其结束。`,
  }),
  methodNotTested: ({ id, method, methods }: { id: number; method: Method; methods: Method[] }) =>
    methods.includes(method)
      ? {
          en: `Experiment ${id} has no finished run of ${method}, so its error is unknown. Run the experiment again.`,
          zh: `实验 ${id} 中没有已完成的 ${method} 运行，无法估计其误差。请重新运行该实验。`,
        }
      : {
          en: `Experiment ${id} did not test ${method}, so its error is unknown. Choose one of: ${methods.join(', ')}.`,
          zh: `实验 ${id} 未测试 ${method}，无法估计其误差。请从以下方法中选择：${methods.join('、')}。`,
        },
  chooseMethod: ({ id, methods }: { id: number; methods: Method[] }) => ({
    en: `Experiment ${id} tested several methods. Choose one with --method: ${methods.join(', ')}.`,
    zh: `实验 ${id} 测试了多种方法。请用 --method 选择其一：${methods.join('、')}。`,
  }),
  chooseFormat: ({ formats }: { formats: readonly string[] }) => ({
    en: `The output's ending names no format. Choose one with --format: ${formats.join(', ')}.`,
    zh: `无法根据输出文件的扩展名确定格式。请用 --format 选择：${formats.join('、')}。`,
  }),
  tooFewForInterval: ({ level, rows, needed }: { level: number; rows: number; needed: number }) => ({
    en: `No ${formatShare(level)} interval is given: it takes at least ${counted(needed, 'test row')}, and this model has ${formatCount(rows)}. Lower the level, or train with more test rows or with folds.`,
    zh: `未给出 ${formatShare(level)} 预测区间：至少需要 ${formatCount(needed)} 行测试数据，而此模型只有 ${formatCount(rows)} 行。请降低置信水平，或用更大的测试集或交叉验证重新训练。`,
  }),
})

export const finalText = {
  train: { en: 'Train final model', zh: '训练最终模型' },
  open: { en: 'Open final model', zh: '打开最终模型' },
  why: {
    en: 'The runs of this experiment set rows aside to measure the error. The final model learns from every row, and keeps that measurement for its error estimate and its prediction intervals.',
    zh: '本实验的各次运行都留出了部分数据用于评估误差。最终模型使用全部数据训练，并沿用该评估结果作为误差估计和预测区间的依据。',
  },
  method: { en: 'Method', zh: '方法' },
  trained: { en: 'already trained', zh: '已训练' },
  start: { en: 'Train on all rows', zh: '用全部数据训练' },
}
