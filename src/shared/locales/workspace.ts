import { defineMessages } from '../text.ts'

export const workspaceMessages = defineMessages({
  badCall: ({ name, detail }: { name: string; detail: string }) => ({
    en: `The request "${name}" is malformed: ${detail}`,
    zh: `请求“${name}”格式不正确：${detail}`,
  }),
  newerWorkspace: ({ path }: { path: string }) => ({
    en: `${path} was written by a newer release. Update GWO-ELM Studio to open it; nothing was changed.`,
    zh: `${path} 由更新的版本写入。请升级 GWO-ELM Studio 后再打开；文件未被改动。`,
  }),
  noSuchDataset: ({ id }: { id: number }) => ({
    en: `This workspace has no dataset ${id}.`,
    zh: `当前工作区没有编号为 ${id} 的数据集。`,
  }),
  noSuchExperiment: ({ id }: { id: number }) => ({
    en: `This workspace has no experiment ${id}. "gwo-elm runs" lists what it holds.`,
    zh: `当前工作区没有编号为 ${id} 的实验。可用“gwo-elm runs”查看已有记录。`,
  }),
  noSuchRun: ({ id }: { id: number }) => ({
    en: `This workspace has no run ${id}. "gwo-elm runs" lists what it holds.`,
    zh: `当前工作区没有编号为 ${id} 的运行。可用“gwo-elm runs”查看已有记录。`,
  }),
  runUnfinished: ({ id }: { id: number }) => ({
    en: `Run ${id} did not finish, so it has no model. Run its experiment again.`,
    zh: `运行 ${id} 未完成，因此没有模型。请重新运行所属实验。`,
  }),
  datasetDeleted: ({ name }: { name: string }) => ({
    en: `The dataset "${name}" was deleted. Import the same file again to use it.`,
    zh: `数据集“${name}”已被删除。重新导入同一文件后即可使用。`,
  }),
  jobDied: ({ detail }: { detail: string }) => ({
    en: `The background process stopped unexpectedly (${detail}). Finished work is saved; try again.`,
    zh: `后台进程意外终止（${detail}）。已完成的结果均已保存，请重试。`,
  }),
})
