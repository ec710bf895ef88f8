import { expect, it } from 'vitest'
import { nextTime } from '#main/engine/series/calendar.ts'
import { readHistory } from '#main/engine/series/history.ts'
import { formatTime } from '#shared/series.ts'
import { days, range, tableOf } from '../../../support/columns.ts'

const read = (time, y = range(time.length), step) => readHistory(tableOf({ time, y }), ['y'], 'time', step)
const utc = (...parts) => new Date(Date.UTC(...parts))
const isWeekday = (date) => date.getUTCDay() % 6 !== 0
const workingDays = days(54).filter(isWeekday)

it.each([
  ['days', days(31), '2024-02-01'],
  ['hours', range(30, (hour) => utc(2024, 0, 1, hour)), '2024-01-02 06:00'],
  ['weeks', range(9, (week) => utc(2024, 0, 1 + 7 * week)), '2024-03-04'],
  ['spans of four weeks', range(3, (span) => utc(2024, 0, 1 + 28 * span)), '2024-03-25'],
  ['working days', workingDays, '2024-02-26'],
  [
    'the hours of working days',
    range(26 * 24, (hour) => utc(2024, 0, 1, hour)).filter(isWeekday),
    '2024-01-29',
  ],
  ['months', range(14, (month) => utc(2023, month, 1)), '2024-03-01'],
  ['the ends of months', range(14, (month) => utc(2023, month + 1, 0)), '2024-03-31'],
  ['quarters', range(9, (quarter) => utc(2020, 3 * quarter, 1)), '2022-04-01'],
  ['years', range(9, (year) => utc(2016 + year, 0, 1)), '2025-01-01'],
  ['months typed as numbers', [202310, 202311, 202312, 202401], '2024-02-01'],
  ['days typed as numbers', [20231230, 20231231, 20240101], '2024-01-02'],
  ['tenths of a second', range(30, (i) => i * 0.1), '3'],
])('sees no gap in %s, and knows what comes next', (_, times, next) => {
  const { notices, clock, times: sorted } = read(times)
  expect(notices).toEqual([])
  expect(formatTime(nextTime(sorted.at(-1), clock.step), clock.kind)).toBe(next)
})

it('sees no gap in ten-day periods', () => {
  expect(read(range(36, (i) => utc(2023, Math.floor(i / 3), 1 + 10 * (i % 3)))).notices).toEqual([])
})

it.each([
  ['days', days(40), 1, /1 gap, first between 2024-01-10 and 2024-01-12/],
  ['months', range(30, (month) => utc(2023, month, 1)), 1, /2023-10-01 and 2023-12-01/],
  ['working days', workingDays, 5, /2024-01-12 and 2024-01-22/],
  ['numbers', range(30), 1, /between 9 and 11/],
])('finds a gap in %s', (_, times, length, message) => {
  const { afterGaps, notices } = read(times.toSpliced(10, length))
  expect([...afterGaps]).toEqual([10])
  expect(notices[0].en).toMatch(message)
})

it('spans a holiday among working days, and says so', () => {
  const { afterGaps, notices } = read(workingDays.toSpliced(10, 1))
  expect([afterGaps.length, notices[0].code]).toEqual([0, 'holidays'])
})

it('puts rows in order, averages a duplicate time and leaves out a row with none', () => {
  const { values, rowNumbers, notices } = read([4, 2, null, 3, 2, 1], [40, 10, 99, 30, 20, 5])
  expect([...values[0]]).toEqual([5, 15, 30, 40])
  expect([...rowNumbers]).toEqual([6, 2, 4, 1])
  expect(notices.map(({ en }) => en).join()).toMatch(/data row 3.*1 duplicate time, first at 2\./)
})

it('refuses a clock that most rows share', () => {
  expect(() => read(range(48, (hour) => days(2)[hour % 2]))).toThrow(/does not order one series/)
})

it('joins a column of dates with one of times of day', () => {
  const cells = {
    date: range(60, (hour) => days(3)[Math.floor(hour / 24)]),
    hour: range(60, (hour) => new Date((hour % 24) * 3_600_000)),
    y: range(60),
  }
  const { times, notices } = readHistory(tableOf(cells), ['y'], 'date')
  expect([formatTime(times[59], 'date'), notices]).toEqual(['2024-01-03 11:00', []])
})

it('refuses another step than that of training', () => {
  const { step } = read(days(10)).clock
  expect(() =>
    read(
      range(9, (week) => utc(2024, 0, 1 + 7 * week)),
      undefined,
      step,
    ),
  ).toThrow(/7.000 times as far/)
})
