import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { codeLevels } from '#main/exporters/features.ts'

const UNSEEN_CODE = -99

export async function run(program, args, folder?) {
  const options = { cwd: folder, timeout: 50_000, maxBuffer: 2 ** 26 }
  return (await promisify(execFile)(program, args, options)).stdout
}

/** A case's rows for a format that takes only numbers. */
export function numberRows({ file, rows }) {
  return rows.map((row) =>
    row.map((cell, column) => {
      if (typeof cell !== 'string') return cell ?? NaN
      return codeLevels(file.model.inputs[column]).find(({ label }) => label === cell)?.code ?? UNSEEN_CODE
    }),
  )
}

/** Reads a line for each case, which holds its outputs row by row. */
export function readOutputs(text, cases) {
  const lines = text.trim().split(/\r?\n/)
  return cases.map(({ file, rows }, index) => {
    const values = lines[index].trim().split(' ').map(Number)
    return { outputs: rows.map(() => values.splice(0, file.model.targets.length)) }
  })
}
