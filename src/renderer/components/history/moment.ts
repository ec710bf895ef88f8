import { formatTime } from '#shared/series.ts'

const MINUTE = 60_000

/** "2027-01-02 17:35", in local time. It reads the same in both languages. */
export function formatMoment(time: number): string {
  const minutes = Math.floor(time / MINUTE) - new Date(time).getTimezoneOffset()
  return formatTime(minutes * MINUTE, 'date')
}
