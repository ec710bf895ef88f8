import { missingSpellings } from '#shared/locales/exporters.ts'
import type { Model, Network, NumberInput } from '#shared/model.ts'
import type { Activation } from '#shared/settings.ts'
import { encodeRow, workExample } from './example.ts'
import { codeLevels, hasInput, hasLogInput, listFeatures } from './features.ts'
import { describeModel, type ExportRequest } from './header.ts'
import { DATA_TYPE, OnnxGraph } from './onnx-graph.ts'
import { quote } from './source-text.ts'

const TO_DOUBLE = { to: DATA_TYPE.double }

const ACTIVATE: Record<Activation, (graph: OnnxGraph, z: string) => string> = {
  sigmoid: (graph, z) => graph.apply('Sigmoid', [z]),
  tanh: (graph, z) => graph.apply('Tanh', [z]),
  sine: (graph, z) => graph.apply('Sin', [z]),
  relu: (graph, z) => graph.apply('Relu', [z]),
  hardlim: (graph, z) =>
    graph.apply('Cast', [graph.apply('GreaterOrEqual', [z, graph.vector('zero', [0])])], TO_DOUBLE),
}

export function writeOnnx(request: ExportRequest): Uint8Array {
  const { model, appVersion } = request.file
  const { inputs, targets } = model
  const graph = new OnnxGraph()
  const scaled = addNetwork(graph, model.network, addFeatures(graph, model))
  const scales = targets.map(({ scale }) => scale)
  const offsets = targets.map(({ offset }) => offset)
  const stretched = graph.apply('Mul', [scaled, graph.vector('target_scales', scales)])
  graph.apply('Add', [stretched, graph.vector('target_offsets', offsets)], {}, 'outputs')

  const header = describeModel(request, {
    missing: missingSpellings.nan,
    categories: 'codes',
    example: example(request),
  })
  return graph.encode({
    inputs: inputs.length,
    outputs: targets.length,
    producerVersion: appVersion,
    docString: header.join('\n'),
    metadata: {
      inputs: JSON.stringify(inputs.map(({ name }) => name)),
      targets: JSON.stringify(targets.map(({ name }) => name)),
      codes: JSON.stringify(codesByName(model)),
    },
  })
}

function example({ file, fileName }: ExportRequest): string[] {
  const row = workExample(file.model).numbers.map((value) => (Number.isNaN(value) ? 'np.nan' : value))
  return [
    'import numpy as np, onnxruntime',
    `session = onnxruntime.InferenceSession(${quote(fileName)})`,
    `print(session.run(["outputs"], {"inputs": np.array([[${row.join(', ')}]], np.float64)})[0])`,
  ]
}

function codesByName({ inputs }: Model): Record<string, Record<string, number>> {
  return Object.fromEntries(
    inputs.flatMap((input) => {
      if (input.kind === 'number') return []
      const pairs = codeLevels(input).flatMap(({ label, code }) => (label === null ? [] : [[label, code]]))
      return [[input.name, Object.fromEntries(pairs)]]
    }),
  )
}

/** Each step runs on all features at once, and a mask keeps its result where it applies. */
function addFeatures(graph: OnnxGraph, model: Model): string {
  const features = listFeatures(model)
  const perNumber = (name: string, pick: (input: NumberInput) => number | undefined): string =>
    graph.vector(
      name,
      features.map(({ input }) => (input.kind === 'number' ? pick(input) : undefined) ?? 1),
    )
  const columns = features.map(({ column }) => column)
  const values = graph.apply('Gather', ['inputs', graph.indices('columns', columns)], { axis: 1 })

  let x = values
  if (hasLogInput(model)) {
    const shifted = graph.apply('Sub', [x, perNumber('log_origins', ({ log }) => log?.origin)])
    const d = graph.apply('Div', [shifted, perNumber('log_widths', ({ log }) => log?.width)])
    const size = graph.apply('Log', [graph.apply('Add', [graph.apply('Abs', [d]), graph.vector('one', [1])])])
    const isLog = features.map(({ input }) => input.kind === 'number' && input.log !== null)
    x = graph.apply('Where', [
      graph.mask('is_log', isLog),
      graph.apply('Mul', [graph.apply('Sign', [d]), size]),
      x,
    ])
  }
  x = graph.apply('Sub', [x, perNumber('offsets', ({ offset }) => offset)])
  x = graph.apply('Mul', [x, perNumber('scales', ({ scale }) => scale)])
  if (hasInput(model, 'category')) {
    const codes = features.map(({ level }) => level?.code ?? NaN)
    const matches = graph.apply(
      'Cast',
      [graph.apply('Equal', [values, graph.vector('codes', codes)])],
      TO_DOUBLE,
    )
    const isLevel = features.map(({ level }) => level !== null)
    x = graph.apply('Where', [graph.mask('is_level', isLevel), matches, x])
  }
  const whenMissing = encodeRow(model, Array(model.inputs.length).fill(NaN))
  return graph.apply('Where', [graph.apply('IsNaN', [values]), graph.vector('when_missing', whenMissing), x])
}

function addNetwork(graph: OnnxGraph, network: Network, x: string): string {
  const { activation, weights, biases, outputWeights, linear } = network
  const terms: string[] = []
  if (biases.length > 0) {
    const z = graph.apply('Gemm', [x, graph.matrix('weights', weights), graph.vector('biases', biases)], {
      transB: 1,
    })
    terms.push(
      graph.apply('Gemm', [ACTIVATE[activation](graph, z), graph.matrix('output_weights', outputWeights)]),
    )
  }
  if (linear) {
    const parameters = [
      graph.matrix('linear_weights', linear.weights),
      graph.vector('intercepts', linear.intercepts),
    ]
    terms.push(graph.apply('Gemm', [x, ...parameters]))
  }
  return terms.reduce((sum, term) => graph.apply('Add', [sum, term]))
}
