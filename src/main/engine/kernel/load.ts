import { KERNEL_MEMORY_LIMIT } from '#shared/training-memory.ts'
import type { Problem } from '../problem.ts'
import {
  activationCode,
  allocate,
  allocateZeros,
  bytesInUse,
  doubles,
  kernel,
  LINE,
  wholeLines,
  type Address,
  type LayerActivation,
} from './kernel.ts'

export interface Layer {
  neurons: number
  activation: LayerActivation
  ridge: number
}

/** A problem in the kernel's memory, until the enclosing withScratch ends. */
export interface LoadedProblem {
  address: Address
  rows: number
  features: number
  targets: number
  neurons: number
}

export interface Workspaces {
  seats: number
  workspaces: Address
  workspaceBytes: number
}

/** Copies a problem into the kernel. `order` lists the rows to take; without it they all go as they are. */
export function loadProblem(
  problem: Problem,
  { neurons, activation, ridge }: Layer,
  order?: Int32Array,
): LoadedProblem {
  const { features, targets } = problem
  const rows = order?.length ?? problem.rows
  // A spare line lets the kernel read past the last row, and an odd count spreads the columns over the cache.
  const stride = ((wholeLines(rows * 8) / LINE + 1) | 1) * LINE
  const data = allocate(stride * (features + targets))
  for (let column = 0; column < features + targets; column++) {
    const [matrix, index] = column < features ? [problem.x, column] : [problem.y, column - features]
    const source = matrix.subarray(index * problem.rows, (index + 1) * problem.rows)
    const copy = doubles(data + column * stride, stride / 8).fill(0, rows)
    if (order) for (let row = 0; row < rows; row++) copy[row] = source[order[row]]
    else copy.set(source)
  }
  const address = allocateZeros(LINE)
  const code = activationCode(activation)
  kernel().routines.describeProblem(address, data, stride, rows, features, targets, neurons, code, ridge)
  return { address, rows, features, targets, neurons }
}

/** A workspace for each of `threads`, or for as many as fit in half of the memory that is left. */
export function allocateWorkspaces({ address }: LoadedProblem, threads: number, extraBytes = 0): Workspaces {
  const { routines } = kernel()
  const workspaceBytes = (routines.workspaceBytes(address) >>> 0) + wholeLines(extraBytes)
  const room = Math.floor((KERNEL_MEMORY_LIMIT - bytesInUse()) / 2 / workspaceBytes)
  const seats = Math.max(1, Math.min(threads, room))
  const workspaces = allocate(seats * workspaceBytes)
  for (let seat = 0; seat < seats; seat++)
    routines.layOutWorkspace(address, workspaces + seat * workspaceBytes)
  return { seats, workspaces, workspaceBytes }
}
