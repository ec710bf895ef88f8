import { missingSpellings } from '#shared/locales/exporters.ts'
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
  literal,
  numberList,
  wrapList,
} from './source-text.ts'

const ACTIVATE: Record<Activation, string> = {
  sigmoid: '1.0 / (1.0 + exp(-z))',
  tanh: 'tanh(z)',
  sine: 'sin(z)',
  relu: 'fmax(z, 0.0)',
  hardlim: 'z >= 0.0 ? 1.0 : 0.0',
}

const SIGNATURE = 'void predict(const double *inputs, double *outputs)'

// -ffast-math makes isnan always false, which would let a missing value through without a word.
const PREAMBLE = `#include <math.h>

#ifdef __FAST_MATH__
#error "Compile this file without -ffast-math: it needs NAN and exact double arithmetic."
#endif`

const FILLED = `static double filled(double value, double fill)
{
    return isnan(value) ? fill : value;
}`

const SIGNED_LOG = `static double signed_log(double value)
{
    return copysign(log1p(fabs(value)), value);
}`

export function writeC(request: ExportRequest): string {
  const { model } = request.file
  const header = describeModel(request, {
    missing: missingSpellings.c,
    categories: 'codes',
    example: example(model),
  })
  const parts = [
    commentLines('//', header),
    PREAMBLE,
    constants(model),
    hasInput(model, 'number') && FILLED,
    hasLogInput(model) && SIGNED_LOG,
    predictFunction(model),
  ]
  return `${joinParts(parts, '\n\n')}\n`
}

function example(model: Model): string[] {
  const row = workExample(model).numbers.map((value) => (Number.isNaN(value) ? 'NAN' : literal(value)))
  return `${SIGNATURE};
const double inputs[] = {${wrapList(row).join('\n    ')}};
double outputs[${model.targets.length}];
predict(inputs, outputs);`.split('\n')
}

/** C has no empty arrays, so a part that the model lacks is left out. */
function constants(model: Model): string {
  const { targets, network } = model
  const sizes = `FEATURES = ${listFeatures(model).length}, NEURONS = ${network.biases.length}, TARGETS = ${targets.length}`
  return joinParts([
    `enum { ${sizes} };\n`,
    `static const double TARGET_SCALES[TARGETS] = ${vector(targets.map(({ scale }) => scale))};`,
    `static const double TARGET_OFFSETS[TARGETS] = ${vector(targets.map(({ offset }) => offset))};`,
    network.biases.length > 0 &&
      `static const double WEIGHTS[NEURONS][FEATURES] = ${matrix(network.weights)};
static const double BIASES[NEURONS] = ${vector(network.biases)};
static const double OUTPUT_WEIGHTS[NEURONS][TARGETS] = ${matrix(network.outputWeights)};`,
    network.linear &&
      `static const double LINEAR_WEIGHTS[FEATURES][TARGETS] = ${matrix(network.linear.weights)};
static const double INTERCEPTS[TARGETS] = ${vector(network.linear.intercepts)};`,
  ])
}

function predictFunction(model: Model): string {
  const { activation, biases, linear } = model.network
  const features = listFeatures(model).map((feature) => {
    const value = `inputs[${feature.column}]`
    return `        ${featureExpression(feature, value, `isnan(${value}) != 0`)},  // ${featureComment(feature)}`
  })
  return joinParts([
    `${SIGNATURE}\n{\n    const double x[FEATURES] = {\n${features.join('\n')}\n    };`,
    `    for (int t = 0; t < TARGETS; t++) outputs[t] = ${linear ? 'INTERCEPTS[t]' : '0.0'};`,
    linear &&
      `    for (int f = 0; f < FEATURES; f++) {
        for (int t = 0; t < TARGETS; t++) outputs[t] += x[f] * LINEAR_WEIGHTS[f][t];
    }`,
    biases.length > 0 &&
      `    for (int n = 0; n < NEURONS; n++) {
        double z = BIASES[n];
        for (int f = 0; f < FEATURES; f++) z += x[f] * WEIGHTS[n][f];
        const double hidden = ${ACTIVATE[activation]};
        for (int t = 0; t < TARGETS; t++) outputs[t] += hidden * OUTPUT_WEIGHTS[n][t];
    }`,
    '    for (int t = 0; t < TARGETS; t++) outputs[t] = outputs[t] * TARGET_SCALES[t] + TARGET_OFFSETS[t];',
    '}',
  ])
}

function vector(values: number[]): string {
  return `{${numberList(values, '\n     ')}}`
}

function matrix(rows: number[][]): string {
  return `{\n${rows.map((row) => `    ${vector(row)},\n`).join('')}}`
}
