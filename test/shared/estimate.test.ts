import { expect, test } from 'vitest'
import { estimateSeconds, proposeRepeats, USUAL_PACE } from '#shared/estimate.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'

const column = (name) => ({ name, kind: 'number', missing: 0, min: 0, max: 1, levels: null, leftOut: null })
const DATASET = { id: 1, rows: 5000, columns: [...'abcy'].map(column), outputs: [], testDataset: null }
const settingsFor = (request) =>
  resolveSettings({ methods: ['linear', 'elm', 'gwo'], ...request }, DATASET).settings
const seconds = (request) => estimateSeconds(settingsFor(request), DATASET, USUAL_PACE)

test('proposes ten repeats, and on a slower machine as many as fit in a minute', () => {
  const paceFor = (secondsARepeat) => (USUAL_PACE * seconds({})) / secondsARepeat
  const proposals = [0.1, 5.9, 14, 500].map((time) =>
    proposeRepeats(settingsFor({ repeats: 3 }), DATASET, paceFor(time)),
  )
  expect(proposals).toEqual([10, 10, 4, 1])
})

test.each([
  [{ repeats: 10 }, 10],
  [{ folds: 5 }, 5],
  [{ iterations: 500 }, 3],
  [{ hidden: [100] }, 3],
  [{ activation: ['sigmoid', 'tanh', 'sine', 'relu'] }, 2],
  [{ methods: ['gwo', 'pso', 'woa', 'de'] }, 2],
])('%o takes at least %d times as long as the classic methods', (request, factor) => {
  expect(seconds(request) / seconds({})).toBeGreaterThan(0.999 * factor)
})

test('GWO-ELM+ takes its own time, whatever the settings of the search', () => {
  const plus = seconds({ methods: ['gwo-plus'] })
  expect(plus).toBeGreaterThan(seconds({}))
  expect(seconds({ methods: ['gwo-plus'], hidden: [500], iterations: 5000 })).toBe(plus)
})
