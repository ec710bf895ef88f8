import { defineMessages } from '../text.ts'

type At = { path: string }

export const fileMessages = defineMessages({
  fileNotChosen: () => ({
    en: 'That file is no longer available. Choose it again.',
    zh: '该文件已不可用，请重新选择。',
  }),
  fileMissing: ({ path }: At) => ({
    en: `${path} does not exist. Check the path.`,
    zh: `${path} 不存在，请检查路径。`,
  }),
  fileIsFolder: ({ path }: At) => ({
    en: `${path} is a folder. Name a file.`,
    zh: `${path} 是文件夹，请指定一个文件。`,
  }),
  fileExists: ({ path }: At) => ({
    en: `${path} already exists. Choose another name, or pass --force to replace it.`,
    zh: `${path} 已存在。请换一个名称，或使用 --force 覆盖。`,
  }),
  fileForbidden: ({ path }: At) => ({
    en: `${path} cannot be accessed. Check its permissions, and close it in any other program.`,
    zh: `无法访问 ${path}。请检查权限，并在其他程序中关闭该文件。`,
  }),
  outputLost: ({ detail }: { detail: string }) => ({
    en: `The result could not be printed (${detail}). Send standard output somewhere else.`,
    zh: `无法输出结果（${detail}）。请将标准输出重定向到其他位置。`,
  }),
  diskFull: ({ path }: At) => ({
    en: `The disk that holds ${path} is full. Free some space and try again.`,
    zh: `${path} 所在磁盘已满。请释放空间后重试。`,
  }),
})

export const fileText = {
  tables: { en: 'Tables', zh: '表格文件' },
  models: { en: 'Models', zh: '模型文件' },
  allFiles: { en: 'All files', zh: '所有文件' },
}
