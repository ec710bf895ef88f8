import type { RerunCheck } from '../history.ts'
import type { Status } from '../records.ts'
import { counted, defineMessages, formatCount, type Text } from '../text.ts'

export const historyMessages = defineMessages({
  tooLateToUndo: () => ({
    en: 'It is too late to undo: the deleted runs have been erased.',
    zh: '已无法撤销：被删除的运行已彻底清除。',
  }),
  trainingElsewhere: ({ id }: { id: number }) => ({
    en: `Experiment ${id} is training in a terminal or another window. Stop it there, then delete it.`,
    zh: `实验 ${id} 正在终端或另一个窗口中训练。请先在那里停止，再删除。`,
  }),
  runUnderWay: ({ id }: { id: number }) => ({
    en: `Run ${id} has yet to finish. Cancel its experiment first, or delete the whole experiment.`,
    zh: `运行 ${id} 尚未结束。请先取消所属实验，或删除整个实验。`,
  }),
  rowsNotKept: ({ id }: { id: number }) => ({
    en: `The rows that run ${id} trained on are not stored. Predict from a file with its model instead.`,
    zh: `未保存运行 ${id} 的训练行。请改用其模型对文件进行预测。`,
  }),
  testFileDeleted: ({ id }: { id: number }) => ({
    en: `The test file of experiment ${id} was deleted. Import the same file again to repeat it.`,
    zh: `实验 ${id} 的测试集文件已被删除。重新导入同一文件后即可重跑。`,
  }),
})

export const statusNames: Record<Status, Text> = {
  queued: { en: 'Queued', zh: '排队中' },
  running: { en: 'Running', zh: '运行中' },
  done: { en: 'Done', zh: '已完成' },
  failed: { en: 'Failed', zh: '失败' },
  cancelled: { en: 'Cancelled', zh: '已取消' },
  interrupted: { en: 'Interrupted', zh: '已中断' },
}

export function rerunVerdict(check: RerunCheck, version: string): Text {
  const { original, compared, identical, largestChange, originalVersion } = check
  if (compared === 0) {
    return {
      en: `No run finished both here and in experiment ${original}, so there is nothing to compare.`,
      zh: `没有任何运行在本次和实验 ${original} 中都已完成，无法比对。`,
    }
  }
  if (identical === compared) {
    return {
      en: `The results match experiment ${original}: the same models and errors, to the last digit, in ${counted(compared, 'run')}.`,
      zh: `结果与实验 ${original} 一致：${formatCount(compared)} 次运行的模型和误差逐位相同。`,
    }
  }
  const change = `${Number((100 * largestChange).toPrecision(2))}%`
  const cause =
    originalVersion === version
      ? { en: 'Another processor can round differently.', zh: '不同的处理器舍入方式可能不同。' }
      : {
          en: `It was run with version ${originalVersion}, and this one with ${version}.`,
          zh: `原实验使用版本 ${originalVersion}，本次使用 ${version}。`,
        }
  return {
    en: `The results differ from experiment ${original} in ${formatCount(compared - identical)} of ${counted(compared, 'run')}, by up to ${change} in test RMSE. ${cause.en}`,
    zh: `${formatCount(compared)} 次运行中有 ${formatCount(compared - identical)} 次与实验 ${original} 不一致，测试集 RMSE 最多相差 ${change}。${cause.zh}`,
  }
}

export function describeSeed({ seed, fold }: { seed: number; fold: number | null }): Text {
  return fold === null
    ? { en: `seed ${seed}`, zh: `种子 ${seed}` }
    : { en: `seed ${seed}, fold ${fold + 1}`, zh: `种子 ${seed}，第 ${fold + 1} 折` }
}

export const historyText = {
  experiments: { en: 'Experiments', zh: '实验' },
  runs: { en: 'Runs', zh: '运行' },
  searchHint: { en: 'Search names, notes, targets', zh: '搜索名称、备注、目标列' },
  dataset: { en: 'Dataset', zh: '数据集' },
  method: { en: 'Method', zh: '方法' },
  status: { en: 'Status', zh: '状态' },
  starred: { en: 'Starred', zh: '已标星' },
  star: { en: 'Star', zh: '标星' },
  number: { en: 'No.', zh: '编号' },
  trainRmse: { en: 'Train RMSE', zh: '训练 RMSE' },
  testRmse: { en: 'Test RMSE', zh: '测试 RMSE' },
  testR2: { en: 'Test R²', zh: '测试 R²' },
  seconds: { en: 'Seconds', zh: '用时（秒）' },
  finalModel: { en: 'final model', zh: '最终模型' },
  tickAll: { en: 'Tick all on this page', zh: '勾选本页全部' },
  tick: (id: number) => ({ en: `Tick number ${id}`, zh: `勾选编号 ${id}` }),
  ticked: { en: 'Ticked', zh: '已勾选' },
  clear: { en: 'Clear', zh: '清除' },
  runCount: (count: number) => ({ en: counted(count, 'run'), zh: `${formatCount(count)} 次运行` }),
  experimentCount: (count: number) => ({
    en: counted(count, 'experiment'),
    zh: `${formatCount(count)} 个实验`,
  }),
  mediansHint: {
    en: 'Errors are medians of the method shown, for the first target.',
    zh: '误差为所示方法在第一个目标列上的中位数。',
  },
  empty: { en: 'No runs yet', zh: '还没有运行记录' },
  emptyHint: {
    en: 'Every experiment is kept here, whether you start it in this window or in a terminal.',
    zh: '无论在窗口还是终端中启动，每个实验都会保存在这里。',
  },
  newExperiment: { en: 'New experiment', zh: '新建实验' },
  noMatch: { en: 'Nothing matches', zh: '没有符合条件的记录' },
  clearFilters: { en: 'Clear the search and filters', zh: '清除搜索和筛选' },

  more: { en: 'More actions', zh: '更多操作' },
  editAndRun: { en: 'Edit and run again', zh: '修改后再运行' },
  rerun: { en: 'Rerun and check the results', zh: '重跑并核对结果' },
  runAgain: { en: 'Run again', zh: '重新运行' },

  deleted: (count: number) => ({
    en: `Deleted ${counted(count, 'run')}`,
    zh: `已删除 ${formatCount(count)} 次运行`,
  }),
  undo: { en: 'Undo', zh: '撤销' },
  confirmDelete: { en: 'Before deleting', zh: '删除前请确认' },
  stopsTraining: (count: number) => ({
    en: `This stops ${counted(count, 'experiment')} still in training. Undo brings back finished runs only.`,
    zh: `这将停止 ${count} 个仍在训练的实验。撤销只能恢复已完成的运行。`,
  }),
  holdsModels: (count: number) => ({
    en: `This includes ${counted(count, 'final model')} from the Models page.`,
    zh: `其中包含“模型”页上的 ${count} 个最终模型。`,
  }),
  keepModels: { en: 'Delete, but keep the models', zh: '删除，但保留模型' },
  deleteModels: { en: 'Delete the models too', zh: '连同模型一起删除' },
}
