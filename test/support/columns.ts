import { summariseColumn } from '#main/tables/summarise.ts'

/** A table from lists of numbers, labels or Dates. Null is a missing cell. */
export function tableOf(cells) {
  const columns = Object.entries(cells).map(([name, values]) => {
    const first = values.find((value) => value !== null)
    if (typeof first !== 'string') {
      const kind = first instanceof Date ? 'date' : 'number'
      return { name, kind, values: Float64Array.from(values, (value) => value ?? NaN) }
    }
    const levels = [...new Set(values)].filter((value) => value !== null)
    return {
      name,
      kind: 'category',
      levels,
      codes: Int32Array.from(values, (value) => levels.indexOf(value)),
    }
  })
  return { rows: Object.values(cells)[0].length, columns }
}

export function datasetOf(table, extra = {}) {
  const columns = table.columns.map(summariseColumn)
  const identity = { id: 1, name: 'table', note: '', createdAt: 0, hash: '' }
  return { ...identity, rows: table.rows, columns, outputs: [], notices: [], testDataset: null, ...extra }
}

export function range(count, value = (index) => index) {
  return Array.from({ length: count }, (_, index) => value(index))
}

export function days(count, from = 0) {
  return range(count, (day) => new Date(Date.UTC(2024, 0, 1 + from + day)))
}
