import { formatCount, type Text } from '../text.ts'

/** Two digits at most, since it is an estimate. */
function duration(seconds: number): Text {
  const [count, en, zh] =
    seconds < 90
      ? [Math.ceil(seconds), 's', '秒']
      : seconds < 5400
        ? [Math.round(seconds / 60), 'min', '分钟']
        : [Number((seconds / 3600).toPrecision(2)), 'h', '小时']
  const shown = count < 1000 ? count : formatCount(count)
  return { en: `${shown} ${en}`, zh: `${shown} ${zh}` }
}

export const trainingText = {
  timeLeft: (seconds: number): Text => ({
    en: `about ${duration(seconds).en} left`,
    zh: `预计还需 ${duration(seconds).zh}`,
  }),
  timeNeeded: (seconds: number): Text =>
    seconds < 0.7
      ? { en: 'under a second', zh: '不到 1 秒' }
      : { en: `roughly ${duration(seconds).en}`, zh: `大约 ${duration(seconds).zh}` },
  singleSplit: {
    en: 'These figures come from a single split, and another seed would give others.',
    zh: '这些结果仅来自单次划分，换一个随机种子结果会有所不同。',
  },
  fixedSplit: {
    en: 'Every repeat has the same test rows, so these figures come from a single split.',
    zh: '每次重复的测试集都相同，因此这些结果仅来自单次划分。',
  },
  training: { en: 'Training', zh: '训练中' },
  runsDone: (done: number, all: number): Text => ({
    en: `${formatCount(done)} of ${formatCount(all)} runs done`,
    zh: `已完成 ${formatCount(done)} / ${formatCount(all)} 次运行`,
  }),
  waiting: { en: 'Waiting for its turn', zh: '排队等待中' },
  elsewhere: { en: 'In a terminal or another window', zh: '在终端或另一窗口中运行' },
  moreQueued: (count: number): Text => ({ en: `and ${count} more`, zh: `另有 ${count} 个` }),
  cancelNamed: (name: string): Text => ({ en: `Cancel ${name}`, zh: `取消 ${name}` }),
  finished: (name: string): Text => ({ en: `${name} has finished`, zh: `${name} 已完成` }),
  failed: (name: string): Text => ({ en: `${name} has failed`, zh: `${name} 运行失败` }),
}
