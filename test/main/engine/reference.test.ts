import { expect, test } from 'vitest'
import { referenceTable } from '#main/tasks/samples.ts'
import { quantile } from '#shared/descriptive.ts'
import { runAll } from './runs.ts'

function medianTestMse(method) {
  const runs = runAll(referenceTable(), { methods: [method], testSize: 100, repeats: 21 })
  return quantile(
    runs.map(({ outcome }) => outcome.metrics.test.y.mse),
    0.5,
  )
}

test('over seeds 1 to 21, GWO-ELM reaches the published error on the demo data', () => {
  expect(medianTestMse('gwo')).toBeLessThanOrEqual(3.9966e-10)
})

test('and the plain ELM stays where a plain ELM does', () => {
  const median = medianTestMse('elm')
  expect(median).toBeGreaterThan(1e-5)
  expect(median).toBeLessThan(1e-2)
})
