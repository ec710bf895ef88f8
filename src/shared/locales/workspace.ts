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
  notAWorkspace: ({ path }: { path: string }) => ({
    en: `${path} is not a workspace or a backup of GWO-ELM Studio. Nothing was changed.`,
    zh: `${path} 不是 GWO-ELM Studio 的工作区或备份。文件未被改动。`,
  }),
  workspaceDamaged: ({ path }: { path: string }) => ({
    en: `${path} is damaged, or is not a workspace. It was left as it is; restore a backup, or use another workspace.`,
    zh: `${path} 已损坏或不是工作区文件。文件保持原样；请从备份恢复，或改用其他工作区。`,
  }),
  workspaceReadOnly: ({ path }: { path: string }) => ({
    en: `${path} cannot be written to. Make its folder writable, or copy the folder to a place that is.`,
    zh: `无法写入 ${path}。请为所在文件夹开启写权限，或将文件夹复制到可写的位置。`,
  }),
  workspaceBusy: ({ path }: { path: string }) => ({
    en: `Another program has locked ${path}. Close it and try again.`,
    zh: `${path} 被其他程序锁定。请关闭该程序后重试。`,
  }),
  diskFailed: ({ path }: { path: string }) => ({
    en: `The disk that holds ${path} failed to read or write. Check that it is connected and has room.`,
    zh: `${path} 所在磁盘读写失败。请检查磁盘是否已连接且有剩余空间。`,
  }),
  folderHasWorkspace: ({ path }: { path: string }) => ({
    en: `${path} already holds a workspace, and restoring never replaces one. Choose another folder.`,
    zh: `${path} 中已有工作区，恢复备份不会覆盖它。请选择其他文件夹。`,
  }),
  workspaceIsNotAFolder: ({ path }: { path: string }) => ({
    en: `${path} is a file, but a workspace is a folder. Name a folder.`,
    zh: `${path} 是文件，而工作区必须是文件夹。请指定一个文件夹。`,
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

export const workspaceText = {
  subtitle: {
    en: 'The folder that holds your datasets, runs and models.',
    zh: '存放数据集、运行记录和模型的文件夹。',
  },
  current: { en: 'In use', zh: '当前工作区' },
  size: (megabytes: string) => ({ en: `${megabytes} MB on disk`, zh: `占用 ${megabytes} MB` }),
  showFolder: { en: 'Show folder', zh: '打开文件夹' },
  switchTo: { en: 'Switch to another folder…', zh: '切换到其他文件夹…' },
  chooseFolder: {
    en: 'Choose a workspace, or an empty folder for a new one',
    zh: '选择一个工作区，或选择空文件夹以新建',
  },
  recent: { en: 'Other workspaces', zh: '其他工作区' },
  backups: { en: 'Backups', zh: '备份' },
  backupHint: {
    en: 'A backup is one file with everything in it. Restoring makes a new workspace and leaves this one as it is.',
    zh: '备份是包含全部内容的单个文件。恢复时会新建一个工作区，当前工作区保持不变。',
  },
  backUp: { en: 'Back up…', zh: '备份…' },
  restore: { en: 'Restore a backup…', zh: '恢复备份…' },
  chooseRestoreFolder: {
    en: 'Choose a folder for the restored workspace',
    zh: '选择用于存放恢复结果的文件夹',
  },
}
