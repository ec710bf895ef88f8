import type { Text } from '../text.ts'

export const trainingText = {
  timeLeft(seconds: number): Text {
    const [count, en, zh] =
      seconds < 90 ? [Math.ceil(seconds), 's', '秒'] : [Math.round(seconds / 60), 'min', '分钟']
    return { en: `about ${count} ${en} left`, zh: `预计还需 ${count} ${zh}` }
  },
  singleSplit: {
    en: 'These figures come from a single split, and another seed would give others.',
    zh: '这些结果仅来自单次划分，换一个随机种子结果会有所不同。',
  },
}
