import { missingSpellings } from '#shared/locales/exporters.ts'
import type { Model } from '#shared/model.ts'
import type { Activation } from '#shared/settings.ts'
import { workExample } from './example.ts'
import { codeLevels, hasInput, hasLogInput, listFeatures } from './features.ts'
import { describeModel, type ExportRequest } from './header.ts'
import {
  commentLines,
  featureComment,
  featureExpression,
  joinParts,
  numberList,
  quote,
  wrapList,
} from './source-text.ts'

const ACTIVATE: Record<Activation, string> = {
  sigmoid: '0.5 + 0.5 * np.tanh(0.5 * z)  # the sigmoid, in a form that cannot overflow',
  tanh: 'np.tanh(z)',
  sine: 'np.sin(z)',
  relu: 'np.maximum(z, 0.0)',
  hardlim: 'np.heaviside(z, 1.0)',
}

const KEYWORDS =
  `False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/)

const FILLED = `def filled(values, fill):
    return np.where(np.isnan(values), fill, values)`

const SIGNED_LOG = `def signed_log(values):
    return np.sign(values) * np.log1p(np.abs(values))`

const CATEGORY_CODE = `def category_code(value, name):
    if not isinstance(value, str):
        return value
    if value and value not in CODES[name]:
        warnings.warn(f"{name!r} was never {value!r} in training")
    return CODES[name].get(value, np.inf) if value else np.nan`

export function writePython(request: ExportRequest): string {
  const { model } = request.file
  const categorical = hasInput(model, 'category')
  const header = describeModel(request, {
    missing: missingSpellings.python,
    categories: 'either',
    example: example(request),
  })
  const imports = `${categorical ? 'import warnings\n\n' : ''}import numpy as np`
  const parts = [
    `${commentLines('#', header)}\n\n${imports}`,
    predictFunction(model),
    hasInput(model, 'number') && FILLED,
    hasLogInput(model) && SIGNED_LOG,
    categorical && CATEGORY_CODE,
    constants(model),
  ]
  return `${joinParts(parts, '\n\n\n')}\n`
}

function example({ file, fileName }: ExportRequest): string[] {
  const module = /^([\p{ID_Start}_]\p{ID_Continue}*)\.py$/u.exec(fileName)?.[1]
  const row = workExample(file.model).cells.map((cell) =>
    typeof cell === 'string' ? quote(cell) : String(cell ?? 'None'),
  )
  return [
    module && !KEYWORDS.includes(module)
      ? `from ${module} import predict`
      : `import runpy; predict = runpy.run_path(${quote(fileName)})["predict"]`,
    ...`print(predict([[${wrapList(row).join('\n    ')}]]))`.split('\n'),
  ]
}

function predictFunction(model: Model): string {
  const { activation, biases, linear } = model.network
  const categorical = hasInput(model, 'category')
  const features = listFeatures(model).map((feature) => {
    const value = `inputs[:, ${feature.column}]`
    return `        ${featureExpression(feature, value, `np.isnan(${value})`)},  # ${featureComment(feature)}`
  })
  const terms = [biases.length > 0 && 'hidden @ OUTPUT_WEIGHTS', linear && 'x @ LINEAR_WEIGHTS + INTERCEPTS']
  return joinParts([
    `def predict(rows):
    """Maps rows x inputs to an array of rows x targets. A data frame's columns are matched by name."""
    if hasattr(rows, "columns"):
        rows = rows[INPUTS]
    inputs = np.array(rows, dtype=${categorical ? 'object' : 'np.float64'}, ndmin=2)
    if inputs.shape[1:] != (len(INPUTS),):
        raise ValueError(f"Each row needs the values {INPUTS}, but the rows have shape {inputs.shape}")`,
    categorical &&
      `    for name in CODES:
        column = INPUTS.index(name)
        inputs[:, column] = [category_code(value, name) for value in inputs[:, column]]
    inputs = inputs.astype(np.float64)`,
    `    x = np.column_stack([\n${features.join('\n')}\n    ])`,
    biases.length > 0 && `    z = x @ WEIGHTS.T + BIASES\n    hidden = ${ACTIVATE[activation]}`,
    `    return (${joinParts(terms, ' + ')}) * TARGET_SCALES + TARGET_OFFSETS`,
  ])
}

function constants(model: Model): string {
  const { inputs, targets, network } = model
  const names = (columns: { name: string }[]): string =>
    wrapList(columns.map(({ name }) => quote(name))).join('\n    ')
  const codes = inputs.flatMap((input) => {
    if (input.kind === 'number') return []
    const pairs = codeLevels(input).flatMap(({ label, code }) =>
      label === null ? [] : `${quote(label)}: ${code}`,
    )
    return `    ${quote(input.name)}: {${wrapList(pairs).join('\n        ')}},`
  })
  return joinParts([
    `INPUTS = [${names(inputs)}]`,
    `TARGETS = [${names(targets)}]`,
    codes.length > 0 && `CODES = {\n${codes.join('\n')}\n}`,
    `TARGET_SCALES = ${vector(targets.map(({ scale }) => scale))}`,
    `TARGET_OFFSETS = ${vector(targets.map(({ offset }) => offset))}`,
    network.biases.length > 0 &&
      `WEIGHTS = ${matrix(network.weights)}
BIASES = ${vector(network.biases)}
OUTPUT_WEIGHTS = ${matrix(network.outputWeights)}`,
    network.linear &&
      `LINEAR_WEIGHTS = ${matrix(network.linear.weights)}
INTERCEPTS = ${vector(network.linear.intercepts)}`,
  ])
}

function vector(values: number[]): string {
  return `np.array([${numberList(values, '\n    ')}])`
}

function matrix(rows: number[][]): string {
  return `np.array([\n${rows.map((row) => `    [${numberList(row, '\n     ')}],\n`).join('')}])`
}
