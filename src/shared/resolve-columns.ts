import { AppError } from './errors.ts'
import { columnMessages } from './locales/columns.ts'
import type { SettingName } from './locales/settings.ts'
import type { Dataset } from './records.ts'
import type { SettingsRequest } from './settings.ts'
import type { ColumnSummary } from './table.ts'
import type { Message } from './text.ts'

interface ColumnRoles {
  targets: ColumnSummary[]
  inputs: ColumnSummary[]
  notices: Message[]
}

/** Decides which columns are targets and which are inputs, and says what it guessed or left out. */
export function resolveColumns(request: SettingsRequest, dataset: Dataset): ColumnRoles {
  const byName = new Map(dataset.columns.map((column) => [column.name, column]))
  const find = (setting: SettingName, names: (string | null | undefined)[] = []): ColumnSummary[] =>
    [...new Set(names)]
      .filter((name) => typeof name === 'string')
      .map((name) => {
        const column = byName.get(name)
        if (column) return column
        throw new AppError(columnMessages.unknownColumn({ setting, name, known: [...byName.keys()] }))
      })

  const named = {
    targets: find('targets', request.targets),
    inputs: find('inputs', request.inputs),
    ignore: find('ignore', request.ignore),
    group: find('group', [request.group]),
    time: find('time', [request.time]),
  }
  const isSeries = typeof request.lags === 'number'
  const refuseBoth = (first: keyof typeof named, second: keyof typeof named): void => {
    const others = new Set(named[second])
    const shared = named[first].find((column) => others.has(column))
    if (shared) throw new AppError(columnMessages.twoRoles({ name: shared.name, first, second }))
  }
  if (!isSeries) refuseBoth('targets', 'inputs')
  refuseBoth('targets', 'ignore')
  refuseBoth('targets', 'time')
  refuseBoth('inputs', 'ignore')

  const notices: Message[] = []
  const reserved = new Set([...named.ignore, ...named.group, ...named.time])
  const free = dataset.columns.filter((column) => !reserved.has(column))
  let { targets, inputs } = named

  if (request.targets === undefined) {
    const taken = new Set(inputs)
    const untaken = free.filter((column) => !taken.has(column))
    // The target of a series is one of its inputs, so naming it as one does not rule it out.
    const guessed = guessTargets(isSeries ? free : untaken, dataset.outputs)
    targets = guessed.targets
    notices.push(guessed.notice)
  }
  if (targets.length === 0) throw new AppError(columnMessages.noTarget())

  if (isSeries) {
    inputs = [...new Set([...targets, ...inputs])]
  } else if (request.inputs === undefined) {
    const taken = new Set(targets)
    const others = free.filter((column) => !taken.has(column))
    inputs = others.filter((column) => column.leftOut === null)
    const columns = others.flatMap(({ name, leftOut }) => (leftOut ? [{ name, reason: leftOut }] : []))
    if (columns.length > 0) notices.push(columnMessages.columnsLeftOut({ columns }))
  }
  if (inputs.length === 0) throw new AppError(columnMessages.noInputs({ target: targets[0].name }))

  for (const { name, missing } of [...targets, ...inputs, ...named.group, ...named.time]) {
    if (missing === dataset.rows) throw new AppError(columnMessages.columnHasNoValues({ name }))
  }
  requireKind('targets', targets, ['number'])
  requireKind('time', named.time, ['date', 'number'])
  if (isSeries) requireKind('inputs', inputs, ['number'])
  return { targets, inputs, notices }
}

export function guessTargets(
  candidates: ColumnSummary[],
  outputs: string[],
): { targets: ColumnSummary[]; notice: Message } {
  const marked = candidates.filter(({ name }) => outputs.includes(name))
  if (marked.length > 0) {
    const names = marked.map(({ name }) => name)
    return { targets: marked, notice: columnMessages.targetsFromFile({ names }) }
  }
  const numeric = candidates.filter(({ kind, min }) => kind === 'number' && min !== null)
  const last = numeric.findLast(({ leftOut }) => !isLabelLike(leftOut)) ?? numeric.at(-1)
  if (!last) throw new AppError(columnMessages.noNumericColumn())
  return { targets: [last], notice: columnMessages.defaultTarget({ name: last.name }) }
}

function isLabelLike(reason: ColumnSummary['leftOut']): boolean {
  return reason === 'rowNumber' || reason === 'identifier' || reason === 'date'
}

function requireKind(setting: SettingName, columns: ColumnSummary[], kinds: ColumnSummary['kind'][]): void {
  const wrong = columns.find(({ kind }) => !kinds.includes(kind))
  if (wrong) throw new AppError(columnMessages.wrongColumnKind({ setting, ...wrong, kinds }))
}
