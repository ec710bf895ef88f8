export const menuText = {
  file: { en: '&File', zh: '文件(&F)' },
  openData: { en: 'Open Data…', zh: '打开数据…' },
  workspace: { en: 'Workspace and Backups', zh: '工作区与备份' },
  quit: { en: 'Quit', zh: '退出' },
  edit: { en: '&Edit', zh: '编辑(&E)' },
  undo: { en: 'Undo', zh: '撤销' },
  redo: { en: 'Redo', zh: '重做' },
  cut: { en: 'Cut', zh: '剪切' },
  copy: { en: 'Copy', zh: '复制' },
  paste: { en: 'Paste', zh: '粘贴' },
  selectAll: { en: 'Select All', zh: '全选' },
  view: { en: '&View', zh: '视图(&V)' },
  resetZoom: { en: 'Actual Size', zh: '实际大小' },
  zoomIn: { en: 'Zoom In', zh: '放大' },
  zoomOut: { en: 'Zoom Out', zh: '缩小' },
  togglefullscreen: { en: 'Full Screen', zh: '全屏' },
  help: { en: '&Help', zh: '帮助(&H)' },
  showLog: { en: 'Show Log File', zh: '查看日志文件' },
  about: { en: 'About GWO-ELM Studio', zh: '关于 GWO-ELM Studio' },
}

export const desktopText = {
  about: ({ version, electron }: { version: string; electron: string }) => ({
    en: `Version ${version}, on Electron ${electron}\nRegression with an Extreme Learning Machine tuned by the Grey Wolf Optimizer.\nFree under the MIT licence. It works offline and sends nothing anywhere.`,
    zh: `版本 ${version}，基于 Electron ${electron}\n使用灰狼优化算法调优的极限学习机回归工具。\n以 MIT 许可证免费发布。完全离线运行，不发送任何数据。`,
  }),
  workspaceGone: (folder: string) => ({
    en: `The workspace in ${folder} was not found.`,
    zh: `找不到 ${folder} 中的工作区。`,
  }),
  usingDefaultWorkspace: {
    en: 'The default workspace is open instead. Connect the drive and start again, or choose the folder on the Workspace page if you moved it.',
    zh: '现已打开默认工作区。请连接所在磁盘后重新启动；如果文件夹已移动，请在“工作区”页面重新选择。',
  },
  stillTraining: { en: 'An experiment is still running. Stop it?', zh: '仍有实验正在运行，是否停止？' },
  finishedRunsKept: {
    en: 'Its finished runs are saved. The rest can be run again later.',
    zh: '已完成的运行均已保存，其余部分可以稍后重新运行。',
  },
  keepTraining: { en: 'Keep Training', zh: '继续训练' },
  stopTraining: { en: 'Stop It', zh: '停止实验' },
  experimentDone: { en: 'Experiment finished', zh: '实验已完成' },
  experimentFailed: { en: 'Experiment failed', zh: '实验失败' },
}
