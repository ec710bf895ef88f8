// An instant is a wall-clock time in milliseconds, counted as if it were UTC. NaN is no instant.

const PACKED_DATE = /^((?:18|19|20)\d\d)(\d\d)(\d\d)?(\d\d)?(\d\d)?(\d\d)?$/

export function dayStart(year: number, month: number, day: number): number {
  if (year < 1000 || month < 1 || month > 12 || day < 1) return NaN
  const start = Date.UTC(year, month - 1, day)
  return day <= 28 || start < Date.UTC(year, month, 1) ? start : NaN
}

export function timeOfDay(hour: number, minute: number, second: number): number {
  if (hour > 24 || minute >= 60 || second >= 61) return NaN
  return Math.round(((hour * 60 + minute) * 60 + second) * 1000)
}

/** Reads 202401, 20240131, and that followed by the hour, the minute and the second. */
export function instantOfDigits(value: number): number {
  const found = PACKED_DATE.exec(String(value))
  if (!found) return NaN
  const [year, month, day = 1, hour = 0, minute = 0, second = 0] = found.slice(1).filter(Boolean).map(Number)
  return dayStart(year, month, day) + timeOfDay(hour, minute, second)
}
