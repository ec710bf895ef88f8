import { defineMessages } from '../text.ts'

export const commonMessages = defineMessages({
  cancelled: () => ({ en: 'Cancelled.', zh: '已取消。' }),
  unexpected: ({ detail }: { detail: string }) => ({
    en: `Something went wrong: ${detail}`,
    zh: `出现意外错误：${detail}`,
  }),
})
