import type { InnerFold } from '../problem.ts'
import { allocate, kernel, words } from './kernel.ts'
import type { LoadedProblem } from './load.ts'

/** Rows that have the same role in every fold: 1 to train, 2 to be held out, or 0. */
export interface RowGroup {
  rows: number[]
  roles: number[]
}

/** `order` holds every row once; each group keeps to it. */
export function groupRows(order: Int32Array, folds: InnerFold[]): RowGroup[] {
  let groups: RowGroup[] = [{ rows: Array.from(order), roles: [] }]
  for (const { train, heldOut } of folds) {
    const roleOf = new Uint8Array(order.length)
    for (const row of train) roleOf[row] |= 1
    for (const row of heldOut) roleOf[row] |= 2
    groups = groups.flatMap(({ rows, roles }) =>
      Array.from(
        Map.groupBy(rows, (row) => roleOf[row]),
        ([role, rows]) => ({ rows, roles: [...roles, role] }),
      ),
    )
  }
  return groups
}

/** For a problem that was loaded group by group. Returns the bytes that each workspace needs besides. */
export function loadFolds({ address }: LoadedProblem, groups: RowGroup[]): number {
  const { routines } = kernel()
  let end = 0
  const records = groups.flatMap(({ rows, roles }) => [end, (end += rows.length), ...roles])
  const table = [groups[0].roles.length, groups.length].concat(records)
  const folds = allocate(table.length * 4)
  words(folds, table.length).set(table)
  routines.useFolds(address, folds)
  return groups.length * routines.squareSide(address) ** 2 * 8
}
