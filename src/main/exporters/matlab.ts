import { AppError } from '#shared/errors.ts'
import { exporterMessages, missingSpellings } from '#shared/locales/exporters.ts'
import { suggestFileName } from '#shared/model-file.ts'
import type { Model } from '#shared/model.ts'
import type { Activation } from '#shared/settings.ts'
import { workExample } from './example.ts'
import { hasInput, hasLogInput, listFeatures } from './features.ts'
import { describeModel, type ExportRequest } from './header.ts'
import {
  commentLines,
  featureComment,
  featureExpression,
  joinParts,
  numberList,
  wrapList,
} from './source-text.ts'

const ACTIVATE: Record<Activation, string> = {
  sigmoid: '1 ./ (1 + exp(-z))',
  tanh: 'tanh(z)',
  sine: 'sin(z)',
  relu: 'max(z, 0)',
  hardlim: 'double(z >= 0)',
}

/** Those of MATLAB and of Octave. */
const KEYWORDS = `break case catch classdef continue do else elseif end end_try_catch end_unwind_protect
  endarguments endclassdef endenumeration endevents endfor endfunction endif endmethods endparfor endproperties
  endspmd endswitch endwhile for function global if otherwise parfor persistent return spmd switch try until
  unwind_protect unwind_protect_cleanup while`.split(/\s+/)

const FILLED = `function values = filled(values, fill)
  values(isnan(values)) = fill;
end`

const SIGNED_LOG = `function values = signed_log(values)
  values = sign(values) .* log1p(abs(values));
end`

const CONTINUE = ' ...\n      '

export function writeMatlab(request: ExportRequest): string {
  const { model } = request.file
  const code = joinParts(
    [
      predictBody(model),
      hasInput(model, 'number') && FILLED,
      hasLogInput(model) && SIGNED_LOG,
      parametersFunction(model),
    ],
    '\n\n',
  )
  const name = functionName(request.fileName, code)
  const row = wrapList(workExample(model).numbers.map(String)).join(CONTINUE)
  const header = describeModel(request, {
    missing: missingSpellings.nan,
    categories: 'codes',
    example: `outputs = ${name}([${row}])`.split('\n'),
  })
  return `${commentLines('%', header)}\n\nfunction outputs = ${name}(inputs)\n${code}\n`
}

/** A function that is named like one it calls would call itself instead, so the code's own words are taken. */
function functionName(fileName: string, code: string): string {
  const name = /^([A-Za-z]\w{0,62})\.m$/.exec(fileName)?.[1]
  const remedy = { fileName, suggestion: suggestFileName(fileName.replace(/\.\w+$/, ''), 'matlab') }
  if (!name) throw new AppError(exporterMessages.matlabNameInvalid(remedy))
  const words = code.replace(/'[^'\n]*'|%.*/g, ' ').split(/\W+/)
  if (KEYWORDS.includes(name) || words.includes(name)) {
    throw new AppError(exporterMessages.matlabNameTaken(remedy))
  }
  return name
}

function predictBody(model: Model): string {
  const { activation, biases, linear } = model.network
  const count = model.inputs.length
  const features = listFeatures(model)
  const terms = [
    biases.length > 0 && 'hidden * p.outputWeights',
    linear && 'x * p.linearWeights + p.intercepts',
  ]
  return joinParts([
    `  if ~isnumeric(inputs) || size(inputs, 2) ~= ${count}
    error('Pass a numeric matrix of size rows x ${count}, with one column for each input.');
  end
  inputs = double(inputs);
  x = zeros(size(inputs, 1), ${features.length});`,
    ...features.map((feature, index) => {
      const value = `inputs(:, ${feature.column + 1})`
      const expression = featureExpression(feature, value, `isnan(${value})`)
      return `  x(:, ${index + 1}) = ${expression};  % ${featureComment(feature)}`
    }),
    '  p = parameters();',
    biases.length > 0 && `  z = x * p.weights.' + p.biases;\n  hidden = ${ACTIVATE[activation]};`,
    `  outputs = (${joinParts(terms, ' + ')}) .* p.targetScales + p.targetOffsets;`,
    'end',
  ])
}

function parametersFunction({ targets, network }: Model): string {
  return joinParts([
    'function p = parameters()',
    `  p.targetScales = ${vector(targets.map(({ scale }) => scale))};`,
    `  p.targetOffsets = ${vector(targets.map(({ offset }) => offset))};`,
    network.biases.length > 0 &&
      `  p.weights = ${matrix(network.weights)};
  p.biases = ${vector(network.biases)};
  p.outputWeights = ${matrix(network.outputWeights)};`,
    network.linear &&
      `  p.linearWeights = ${matrix(network.linear.weights)};
  p.intercepts = ${vector(network.linear.intercepts)};`,
    'end',
  ])
}

function vector(values: number[]): string {
  return `[${numberList(values, CONTINUE)}]`
}

function matrix(rows: number[][]): string {
  return `[\n${rows.map((row) => `    ${numberList(row, CONTINUE)}\n`).join('')}  ]`
}
