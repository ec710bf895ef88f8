// Each thread has one kernel, with one memory that it uses as a stack and that other threads can work in.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { AppError } from '#shared/errors.ts'
import { trainingLimitMessages } from '#shared/locales/training-limits.ts'
import { ACTIVATIONS, type Activation } from '#shared/settings.ts'
import { KERNEL_MEMORY_LIMIT } from '#shared/training-memory.ts'

/** A place in a kernel's memory. */
export type Address = number

/** The exports of assembly/index.ts, where each is described. */
export interface Routines {
  blockRows(): number
  blockStride(): number
  layer(
    weights: Address,
    neurons: number,
    activation: number,
    x: Address,
    inputs: number,
    rows: number,
    out: Address,
  ): void
  describeProblem(
    problem: Address,
    data: Address,
    dataStride: number,
    rows: number,
    features: number,
    targets: number,
    neurons: number,
    activation: number,
    ridge: number,
  ): void
  useFolds(problem: Address, folds: Address): void
  screenBytes(problem: Address): number
  screenWorkspaceBytes(problem: Address): number
  prepareScreen(problem: Address, screen: Address): void
  squareSide(problem: Address): number
  workspaceBytes(problem: Address): number
  layOutWorkspace(problem: Address, workspace: Address): void
  evaluate(candidate: Address, problem: Address, workspace: Address): void
  screen(candidate: Address, problem: Address, workspace: Address): void
  partCount(problem: Address): number
  sumPart(candidate: Address, problem: Address, workspace: Address): void
  residualByQr(problem: Address, workspace: Address, weights: Address, limit: number): number
  pivotedFactor(workspace: Address): Address
  pivotOrder(workspace: Address): Address
  pivotRank(workspace: Address): number
  reduceToSquare(problem: Address, workspace: Address): Address
  reflectBack(problem: Address, workspace: Address, weights: Address): void
  fitRidges(record: Address, common: Address, workspace: Address): void
  gradientBytes(problem: Address): number
  descentBytes(dimensions: number): number
  descend(record: Address, common: Address, workspace: Address): void
  moveWolf(record: Address, hunt: Address): void
}

export interface Kernel {
  memory: WebAssembly.Memory
  routines: Routines
}

export type LayerActivation = Activation | 'identity'

/** Allocations start on a cache line, and the kernel may read to the end of their last one. */
export const LINE = 64
const PAGE = 65_536

let compiled: WebAssembly.Module | undefined
let own: Kernel | undefined
/** The first page holds the kernel's constants and the team's signals. */
let top = PAGE
const residents = new WeakMap<Float64Array, Address>()

/** A file that the build made, wherever the package lies. */
export function builtFile(name: string): string {
  return createRequire(import.meta.url).resolve(`#out/${name}`)
}

export function kernelModule(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(readFileSync(builtFile('kernel.wasm'))))
}

export function createMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: 1, maximum: KERNEL_MEMORY_LIMIT / PAGE, shared: true })
}

export function kernelOn(memory: WebAssembly.Memory): Kernel {
  const { exports } = new WebAssembly.Instance(kernelModule(), { env: { memory } })
  return { memory, routines: exports as unknown as Routines }
}

/** Gives a new thread the module that is already compiled, and a memory that other threads know. */
export function adoptKernel(module: WebAssembly.Module, memory: WebAssembly.Memory): void {
  compiled = module
  own = kernelOn(memory)
}

export function kernel(): Kernel {
  return (own ??= kernelOn(createMemory()))
}

export function activationCode(activation: LayerActivation): number {
  return activation === 'identity' ? ACTIVATIONS.length : ACTIVATIONS.indexOf(activation)
}

/** Frees all that `work` allocates when it returns. */
export function withScratch<Result>(work: () => Result): Result {
  const mark = top
  try {
    return work()
  } finally {
    top = mark
  }
}

export function bytesInUse(): number {
  return top
}

export function wholeLines(bytes: number): number {
  return Math.ceil(bytes / LINE) * LINE
}

/** Memory that holds whatever was there before, until the enclosing withScratch ends. */
export function allocate(bytes: number): Address {
  const { memory } = kernel()
  const end = top + wholeLines(bytes)
  if (end > KERNEL_MEMORY_LIMIT) throw new AppError(trainingLimitMessages.kernelMemoryFull({ bytes: end }))
  const lacking = end - memory.buffer.byteLength
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE))
  const address = top
  top = end
  return address
}

export function allocateZeros(bytes: number): Address {
  const address = allocate(bytes)
  doubles(address, wholeLines(bytes) / 8).fill(0)
  return address
}

/** Views stay valid when the memory grows, because it is shared. Routines return addresses as signed numbers. */
export function doubles(address: Address, length: number): Float64Array {
  return new Float64Array(kernel().memory.buffer, address >>> 0, length)
}

export function words(address: Address, length: number): Uint32Array {
  return new Uint32Array(kernel().memory.buffer, address >>> 0, length)
}

/** A vector of zeros that lives in the kernel's memory, so that `place` need not copy it. */
export function residentVector(length: number): Float64Array {
  const address = allocateZeros(length * 8)
  const vector = doubles(address, length)
  residents.set(vector, address)
  return vector
}

export function isResident(vector: Float64Array): boolean {
  return residents.has(vector)
}

/** The address of a vector, or of a copy where it lives outside the kernel's memory. */
export function place(vector: Float64Array): Address {
  const resident = residents.get(vector)
  if (resident !== undefined) return resident
  const address = allocate(vector.byteLength)
  doubles(address, vector.length).set(vector)
  return address
}
