import { expect, test } from 'vitest'
import { fitNetwork } from '#main/engine/fit.ts'
import { allocate, bytesInUse, kernel, withScratch } from '#main/engine/kernel/kernel.ts'
import { KERNEL_MEMORY_LIMIT, trainingBytes } from '#shared/training-memory.ts'
import { range } from '../../../support/columns.ts'
import { makeProblem, OPTIONS } from '../problems.ts'

// The memory only grows, so the cases go from small to large.
test.each([
  { rows: 30, features: 300, hidden: 20, population: 20, folds: 0 },
  { rows: 300, features: 3, hidden: 250, population: 3, folds: 5 },
  { rows: 40_000, features: 20, hidden: 5, population: 3, folds: 0 },
])('trainingBytes covers what a fit takes, and not by much: %o', ({ folds, ...shape }) => {
  const { rows, features, hidden, population } = shape
  const all = Int32Array.from(range(rows))
  const innerFolds = range(folds, (fold) => ({
    train: all.filter((row) => row % folds !== fold),
    heldOut: all.filter((row) => row % folds === fold),
  }))
  const before = bytesInUse()
  const options = { ...OPTIONS, hidden, population, iterations: 3, innerFolds: folds ? innerFolds : null }
  fitNetwork(makeProblem(shape), 'igwo', options, {})
  const estimate = trainingBytes(rows, features, 1, hidden, population, folds)
  expect(kernel().memory.buffer.byteLength).toBeLessThanOrEqual(estimate)
  expect(kernel().memory.buffer.byteLength).toBeGreaterThan(estimate / 2)
  expect(bytesInUse()).toBe(before)
})

test('a request past the limit is refused with its size', () => {
  expect(() => withScratch(() => allocate(2 * KERNEL_MEMORY_LIMIT))).toThrow('at least 8.6 GB')
})
