import { formatCount } from '../text.ts'

export const shellText = {
  navigation: { en: 'Pages', zh: '页面导航' },
  datasets: { en: 'Datasets', zh: '数据集' },
  train: { en: 'Train', zh: '训练' },
  runs: { en: 'Runs', zh: '运行记录' },
  compare: { en: 'Compare', zh: '对比' },
  models: { en: 'Models', zh: '模型' },
  workspace: { en: 'Workspace', zh: '工作区' },
  language: { en: 'Language', zh: '语言' },
  theme: { en: 'Theme', zh: '主题' },
  systemLanguage: { en: 'System language', zh: '系统语言' },
  system: { en: 'System theme', zh: '系统主题' },
  light: { en: 'Light', zh: '浅色' },
  dark: { en: 'Dark', zh: '深色' },
  dropHere: { en: 'Drop the file to open it', zh: '松开以打开文件' },
  loadFailed: { en: 'This could not be loaded', zh: '加载失败' },
  retry: { en: 'Try again', zh: '重试' },
  cancel: { en: 'Cancel', zh: '取消' },
  close: { en: 'Close', zh: '关闭' },
  save: { en: 'Save', zh: '保存' },
  delete: { en: 'Delete', zh: '删除' },
  search: { en: 'Search', zh: '搜索' },
  name: { en: 'Name', zh: '名称' },
  note: { en: 'Note', zh: '备注' },
  nameAndNote: { en: 'Name and note', zh: '名称与备注' },
  previousPage: { en: 'Previous page', zh: '上一页' },
  nextPage: { en: 'Next page', zh: '下一页' },
  stretch: (first: number, last: number, total: number) => ({
    en: `${formatCount(first)}–${formatCount(last)} of ${formatCount(total)}`,
    zh: `第 ${formatCount(first)}–${formatCount(last)} 项，共 ${formatCount(total)} 项`,
  }),
  saved: (name: string) => ({ en: `Saved ${name}`, zh: `已保存 ${name}` }),
}

/** Each in its own tongue, so that it can be found from the other. */
export const languageNames = { en: 'English', zh: '简体中文' }
