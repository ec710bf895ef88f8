import { readFileSync } from 'node:fs'
import { readTable, tryReadTable } from '#main/tables/read.ts'

export const fixture = (name) => readFileSync(new URL(`../../fixtures/tables/${name}`, import.meta.url))

export const read = (content, options = {}) => readTable(Buffer.from(content), options)

export async function obstacleOf(content, options = {}) {
  return (await tryReadTable(Buffer.from(content), options)).obstacle
}

/** The code of the error that a file is refused with. */
export function refusalOf(content, options = {}) {
  return read(content, options).then(
    () => 'read',
    (error) => error.failure?.code ?? Promise.reject(error),
  )
}

/** Columns by name as plain lists: null for missing, and dates in ISO spelling. */
export function cellsOf(table) {
  const listOf = ({ kind, values, codes, levels }) =>
    codes
      ? Array.from(codes, (code) => levels[code] ?? null)
      : Array.from(values, (value) => {
          if (Number.isNaN(value)) return null
          return kind === 'date' ? new Date(value).toISOString().replace(/(T00:00:00)?\.000Z$/, '') : value
        })
  return Object.fromEntries(table.columns.map((column) => [column.name, listOf(column)]))
}

export async function readCells(content, options = {}) {
  return cellsOf((await read(content, options)).table)
}

export const codesOf = ({ notices }) => notices.map(({ code }) => code)
