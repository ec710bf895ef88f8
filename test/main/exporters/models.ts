import { featureCount } from '#main/engine/encode.ts'
import { createRandom } from '#main/engine/random.ts'
import { range } from '../../support/columns.ts'

/** Each would end a string, a comment or a line, or be run, in at least one format. */
export const AWKWARD_TEXTS = [
  `say "hi" and 'bye' """`,
  'two\nlines\r\n%{',
  '*/ /* // # ... %s %d {x}',
  'ends in a backslash\\',
  'trigraph??/',
  '=1+1',
  '抗压强度（兆帕）😀',
  '__proto__',
  '#N/A',
  '_x0041_ <b>&amp;',
  'hidden\u202e\u2028\u0085\u001b\u{e0041}',
  '\\N{x} \\u12 coding: rot13',
]

export function numberInput(name, min, max, extra = {}) {
  const scaling = { offset: (min + max) / 2, scale: 2 / (max - min) }
  return { kind: 'number', name, min, max, fill: min + (max - min) / 3, log: null, ...scaling, ...extra }
}

export function categoryInput(name, levels) {
  return { kind: 'category', name, levels }
}

export const MIXED_INPUTS = [
  numberInput('speed', -40, 10),
  categoryInput('fuel', ['gas', 'Gas', null, 'o*']),
  numberInput('load', 0, 5000, { log: { origin: 900, width: 35 }, offset: 0.7, scale: 0.25 }),
  categoryInput('cylinders', ['4', '06', 'rotary', '0']),
  numberInput('constant', 3, 3, { scale: 0 }),
  numberInput('huge', 1e20, 3e20),
]

export function fileOf(model, extra = {}) {
  return {
    format: 'gwo-elm-model',
    version: 1,
    name: 'pump',
    appVersion: '0.1.0',
    model,
    assessment: null,
    ...extra,
  }
}

/** A model with seeded weights. Its targets span [-1, 1] in scaled units, as a trained model's do. */
export function randomModel({
  inputs = MIXED_INPUTS,
  targets = ['flow', 'head'],
  activation = 'sigmoid',
  neurons = 7,
  linear = false,
} = {}) {
  const random = createRandom(1, `${activation} ${neurons}`)
  const vector = (length) => range(length, () => 2 * random.next() - 1)
  const matrix = (rows, columns) => range(rows, () => vector(columns))
  const features = featureCount(inputs)
  return {
    version: 1,
    method: neurons > 0 ? 'gwo' : 'linear',
    inputs,
    targets: targets.map((name, index) => {
      const [offset, scale] = [3 - 500 * index, 0.5 + 20 * index]
      return { name, min: offset - scale, max: offset + scale, offset, scale }
    }),
    network: {
      activation,
      weights: matrix(neurons, features),
      biases: vector(neurons),
      outputWeights: matrix(neurons, targets.length),
      linear: linear
        ? { weights: matrix(features, targets.length), intercepts: vector(targets.length) }
        : null,
    },
  }
}
