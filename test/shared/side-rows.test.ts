import { expect, test } from 'vitest'
import { SIDE } from '#shared/records.ts'
import { sideRows } from '#shared/side-rows.ts'

test("a side's rows come in the order of the file, with their own values", () => {
  const samples = { rowNumbers: Int32Array.of(10, 9, 4, 1), actual: [Float64Array.of(100, 90, 40, 10)] }
  const sides = Uint8Array.of(SIDE.test, SIDE.unused, SIDE.train, SIDE.test)
  const artifacts = { sides, predicted: [Float64Array.of(101, 91, 41, 11)], model: {} }
  expect(sideRows(samples, artifacts, 'test', 0)).toEqual({
    positions: Float64Array.of(1, 10),
    actual: Float64Array.of(10, 100),
    predicted: Float64Array.of(11, 101),
  })
})
