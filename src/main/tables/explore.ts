import type { Correlations, Distribution, Relation } from '#shared/exploring.ts'
import { formatDataCell } from '#shared/format-cell.ts'
import { isNumeric } from '#shared/table.ts'
import type { Column, ColumnSummary, LabelColumn, NumericColumn } from '#shared/table.ts'

const BINS = 24
const MOST_LABELS = 12
const MOST_CORRELATED = 30
const MOST_POINTS = 1000

export function distributionOf(column: Column, summary: ColumnSummary): Distribution {
  const { name, min, max } = summary
  if (!isNumeric(column)) {
    const frequent = frequentCodes(column)
    return {
      name,
      counts: frequent.map(({ count }) => count),
      labels: frequent.map(({ code }) => column.levels[code]),
      edges: null,
    }
  }
  if (min === null || max === null) return { name, counts: [], labels: null, edges: null }
  const { values } = column
  // A few whole numbers get a bar each, or their histogram would look like a comb.
  const isFew =
    min === max ||
    (max - min < 2 * BINS && values.every((value) => Number.isInteger(value) || Number.isNaN(value)))
  const bins = isFew ? max - min + 1 : BINS
  // Halving keeps the widest range finite.
  const halfRange = max / 2 - min / 2 || 1
  const counts = Array<number>(bins).fill(0)
  for (let row = 0; row < values.length; row++) {
    const share = (values[row] / 2 - min / 2) / halfRange
    if (share >= 0) counts[Math.min(bins - 1, Math.floor(share * bins))]++
  }
  if (isFew)
    return { name, counts, labels: counts.map((_, i) => formatDataCell(min + i, summary)), edges: null }
  const edges = Array.from({ length: bins + 1 }, (_, i) => min * (1 - i / bins) + max * (i / bins))
  return { name, counts, labels: null, edges }
}

function frequentCodes({ codes, levels }: LabelColumn): { code: number; count: number }[] {
  const counts = new Int32Array(levels.length)
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++
  return [...counts.keys()]
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, MOST_LABELS)
    .map((code) => ({ code, count: counts[code] }))
}

/** Pearson's r over the rows that have both values. */
export function correlate(a: Float64Array, b: Float64Array): number | null {
  // Measuring from the first pair keeps a large offset from cancelling the sums.
  const first = a.findIndex((value, row) => !Number.isNaN(value + b[row]))
  if (first < 0) return null
  const [originA, originB] = [a[first], b[first]]
  let count = 0
  let sumA = 0
  let sumB = 0
  let squaresA = 0
  let squaresB = 0
  let products = 0
  for (let row = first; row < a.length; row++) {
    const x = a[row] - originA
    const y = b[row] - originB
    if (Number.isNaN(x + y)) continue
    count++
    sumA += x
    sumB += y
    squaresA += x * x
    squaresB += y * y
    products += x * y
  }
  const spread = Math.sqrt(squaresA - (sumA * sumA) / count) * Math.sqrt(squaresB - (sumB * sumB) / count)
  const r = (products - (sumA * sumB) / count) / spread
  return Number.isFinite(r) && Number.isFinite(spread) ? Math.max(-1, Math.min(1, r)) : null
}

/** Of too many columns to draw, keeps those that follow the target most closely, in their own order. */
export function correlationsOf(
  columns: NumericColumn[],
  target: NumericColumn,
  onProgress: (fraction: number) => unknown,
): Correlations {
  const closest = new Set(
    columns
      .map((column) => ({
        column,
        strength: column === target ? Infinity : Math.abs(correlate(column.values, target.values) ?? 0),
      }))
      .sort((a, b) => b.strength - a.strength)
      .slice(0, MOST_CORRELATED)
      .map(({ column }) => column),
  )
  const shown = columns.filter((column) => closest.has(column))
  const lower = shown.map(({ values }, i) => {
    onProgress((i / shown.length) ** 2)
    return shown.slice(0, i + 1).map((other) => correlate(values, other.values))
  })
  return {
    names: shown.map(({ name }) => name),
    matrix: shown.map((_, i) => shown.map((_, j) => lower[Math.max(i, j)][Math.min(i, j)])),
    candidates: columns.length,
  }
}

/** `pick` gives a whole number below its argument, at random: a fixed stride could fall in step with a cycle. */
export function relationOf(input: Column, target: NumericColumn, pick: (count: number) => number): Relation {
  const { values: xs, labels } = isNumeric(input) ? { ...input, labels: null } : rankLabels(input)
  const ys = target.values
  const kept: number[] = []
  let rows = 0
  for (let row = 0; row < ys.length; row++) {
    if (Number.isNaN(xs[row] + ys[row])) continue
    const place = ++rows <= MOST_POINTS ? rows - 1 : pick(rows)
    if (place < MOST_POINTS) kept[place] = row
  }
  return {
    name: input.name,
    x: kept.map((row) => xs[row]),
    y: kept.map((row) => ys[row]),
    labels,
    correlation: labels ? null : correlate(xs, ys),
    rows,
  }
}

/** Each cell's place among the most frequent labels, or NaN. */
function rankLabels(column: LabelColumn): { values: Float64Array; labels: string[] } {
  const frequent = frequentCodes(column)
  const ranks = new Map(frequent.map(({ code }, rank) => [code, rank]))
  return {
    values: new Float64Array(column.codes).map((code) => ranks.get(code) ?? NaN),
    labels: frequent.map(({ code }) => column.levels[code]),
  }
}
