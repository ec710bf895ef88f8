import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { Ambiguity } from '../report.ts'
import type { Report } from '../report.ts'
import type { MatFile, Variable } from './variable.ts'

const INPUT_NAME = /^(x+|p|in|inputs?|features?|predictors?)\d*$/i
const OUTPUT_NAME = /^(y+|out|outputs?|targets?|labels?|responses?)\d*$/i
const TRAINING_MARK = /(?<!s|re)train(ing)?|trn|(?<=_|^[xypt])tr$|^tr(?=_)/i
const TEST_MARK = /test(ing)?|tst|(?<=_|^[xypt])t[es]$|^t[es](?=_)/i
const MOST_ANSWERS = 8

/** The variables that make the table, in the file's order or the user's. */
export function chooseVariables(file: MatFile, report: Report): Variable[] {
  const { variables: named = [] } = report.options
  if (named.length > 0) return [...new Set(named)].map((name) => findVariable(name, file))

  const arrays = file.variables.filter(({ rows, columns }) => rows * columns > 1)
  if (arrays.length === 0) throw new AppError(readingMessages.noVariables({ unreadable: file.unreadable }))
  const isSplit = arrays.some((variable) => testPartner(variable, arrays))
  const training = arrays.filter(
    (variable) => TRAINING_MARK.test(variable.name) || testPartner(variable, arrays),
  )
  const candidates = withoutCopies(isSplit ? training : arrays)
  const groups = groupByLength(candidates)
  const whole = groups.find((group) => group.length === candidates.length)
  const labelled = groups.filter(isInputsAndOutput)
  const isPlain = whole && (whole.length <= 2 || whole.every(isVector))
  const chosen = isPlain ? whole : labelled.length === 1 ? labelled[0] : undefined
  if (!chosen) throw whichVariables(groups, arrays)

  const used = new Set(chosen.flatMap((variable) => [variable, testPartner(variable, arrays)]))
  const others = [
    ...arrays.filter((variable) => !used.has(variable)).map(({ name }) => name),
    ...file.unreadable,
  ]
  if (others.length > 0)
    report.notices.push(readingMessages.variablesTaken({ variables: chosen.map(({ name }) => name), others }))
  return chosen
}

/** input_test for input_train, or P_test for P. */
export function testPartner({ name }: Variable, variables: Variable[]): Variable | undefined {
  if (TEST_MARK.test(name)) return undefined
  const stem = without(TRAINING_MARK, name)
  const hasMarkedTwin = variables.some(
    (other) => TRAINING_MARK.test(other.name) && without(TRAINING_MARK, other.name) === stem,
  )
  if (hasMarkedTwin && !TRAINING_MARK.test(name)) return undefined
  return variables.find((other) => TEST_MARK.test(other.name) && without(TEST_MARK, other.name) === stem)
}

/** The lengths that every one of the variables has on one side, the longest first. */
export function commonLengths(variables: Variable[]): number[] {
  const sides = new Set([variables[0].rows, variables[0].columns])
  return [...sides]
    .filter((length) => variables.every(({ rows, columns }) => rows === length || columns === length))
    .sort((a, b) => b - a)
}

/** Puts the outputs last: a variable whose name says so, or else the narrowest. */
export function outputsLast(variables: Variable[]): Variable[] {
  const size = ({ rows, columns }: Variable): number => rows * columns
  const named = namedOutputs(variables).at(-1)
  const output =
    named ?? variables.reduce((last, variable) => (size(variable) <= size(last) ? variable : last))
  return [...variables.filter((variable) => variable !== output), output]
}

function findVariable(name: string, { variables, unreadable }: MatFile): Variable {
  const found = variables.find((variable) => variable.name === name.replaceAll('/', '.'))
  if (found) return found
  if (unreadable.includes(name)) throw new AppError(readingMessages.noVariables({ unreadable: [name] }))
  throw new AppError(readingMessages.noSuchVariable({ name, variables }))
}

function without(mark: RegExp, name: string): string {
  return name.replace(mark, '').replaceAll('_', '').toLowerCase()
}

function fieldName({ name }: Variable): string {
  return name.slice(name.lastIndexOf('.') + 1)
}

function roleName(variable: Variable): string {
  return without(TEST_MARK, without(TRAINING_MARK, fieldName(variable))).replace(/(?<=.)data$|^data(?=.)/, '')
}

function isVector({ rows, columns }: Variable): boolean {
  return rows === 1 || columns === 1
}

/** A saved workspace often holds its arrays a second time, as the fields of a struct. */
function withoutCopies(variables: Variable[]): Variable[] {
  const isCopy = (field: Variable): boolean =>
    variables.some(
      (top) =>
        top !== field &&
        top.name === fieldName(field) &&
        top.rows === field.rows &&
        top.columns === field.columns,
    )
  return variables.filter((variable) => !isCopy(variable))
}

/** The sets of variables that could stand side by side, the longest first. */
function groupByLength(variables: Variable[]): Variable[][] {
  const lengths = new Set(
    variables.flatMap(({ rows, columns }) => [rows, columns]).filter((length) => length > 1),
  )
  const groups = [...lengths]
    .sort((a, b) => b - a)
    .map((length) => variables.filter(({ rows, columns }) => rows === length || columns === length))
  return groups.filter(
    (group, index) =>
      !groups.slice(0, index).some((longer) => group.every((variable) => longer.includes(variable))),
  )
}

/** The neural network toolbox calls inputs P and targets T; in x, y, z the output is z. */
function namedOutputs(group: Variable[]): Variable[] {
  const roles = group.map(roleName)
  const letter = roles.includes('p') ? 't' : roles.includes('y') ? 'z' : null
  const lettered = group.filter((_, index) => roles[index] === letter)
  return lettered.length > 0 ? lettered : group.filter((_, index) => OUTPUT_NAME.test(roles[index]))
}

function isInputsAndOutput(group: Variable[]): boolean {
  const inputs = group.filter((variable) => INPUT_NAME.test(roleName(variable)))
  return namedOutputs(group).length === 1 && inputs.length > 0 && inputs.length === group.length - 1
}

function whichVariables(groups: Variable[][], variables: Variable[]): Ambiguity {
  const answers = groups.slice(0, MOST_ANSWERS).map((group) => {
    const names = outputsLast(group).map(({ name }) => name)
    return { label: { en: names.join(', '), zh: names.join('、') }, options: { variables: names } }
  })
  return new Ambiguity(readingMessages.whichVariables({ variables }), answers)
}
