import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import type { SampleLayout } from '#shared/reading.ts'
import type { Table } from '#shared/table.ts'
import { Cells } from '../cells.ts'
import { tableOfDrafts } from '../columns.ts'
import { draftColumn } from '../kinds.ts'
import { uniqueNames } from '../names.ts'
import { checkSize, unlessDamaged } from '../report.ts'
import type { Report } from '../report.ts'
import { chooseVariables, commonLengths, outputsLast, testPartner } from './choose.ts'
import type { MatFile, Variable } from './variable.ts'

export interface Joined {
  table: Table
  testTable: Table | null
  outputs: string[]
}

/** A variable with its orientation settled. */
interface Block {
  variable: Variable
  layout: SampleLayout
  samples: number
  width: number
}

export function joinVariables(file: MatFile, report: Report): Joined {
  const { decisions, notices } = report
  decisions.allVariables = file.variables.map(({ name, rows, columns }) => ({ name, rows, columns }))
  const variables = outputsLast(chooseVariables(file, report))
  decisions.variables = variables.map(({ name }) => name)
  const partners = variables.flatMap((variable) => testPartner(variable, file.variables) ?? [])
  const hasPartners =
    partners.length === variables.length && !partners.some((partner) => variables.includes(partner))

  const blocks = orient(variables, hasPartners ? partners[0] : undefined, report)
  decisions.samplesIn = blocks[0].layout
  checkBlocks(blocks)
  const names = uniqueNames(blocks.flatMap(columnNames), report)
  const table = tableOf(blocks, names, report)
  const outputs = blocks.length > 1 ? names.slice(-blocks[blocks.length - 1].width) : []

  const testBlocks = hasPartners ? orientLike(blocks, partners) : null
  const testVariables = partners.map(({ name }) => name)
  if (!testBlocks) {
    if (partners.length > 0) notices.push(readingMessages.testVariablesUnfit({ variables: testVariables }))
    return { table, testTable: null, outputs }
  }
  checkBlocks(testBlocks)
  decisions.testVariables = testVariables
  return { table, testTable: tableOf(testBlocks, names, report), outputs }
}

function blockOf(variable: Variable, layout: SampleLayout): Block {
  const { rows, columns } = variable
  return layout === 'rows'
    ? { variable, layout, samples: rows, width: columns }
    : { variable, layout, samples: columns, width: rows }
}

/** Samples run along the length that the variables share; failing that evidence, along the longer side. */
function orient(variables: Variable[], partner: Variable | undefined, report: Report): Block[] {
  const [first] = variables
  const { needed = [] } = report.options
  // A lone vector is a column, unless a model needs more columns than that.
  const isOneSample = variables.length === 1 && Math.min(first.rows, first.columns) === 1 && needed.length > 2
  const { samplesIn = isOneSample ? (first.rows === 1 ? 'rows' : 'columns') : undefined } = report.options
  let lengths = commonLengths(variables)
  if (samplesIn) lengths = lengths.filter((length) => length === first[samplesIn])
  // Row vectors of different lengths share only their one row, which is no sample.
  else if (variables.length > 1 && variables.some((variable) => variable.rows * variable.columns > 1))
    lengths = lengths.filter((length) => length > 1)
  if (lengths.length === 0) throw new AppError(readingMessages.noCommonLength({ variables }))

  // Training and test variables differ in their samples, and agree in the rest.
  const unshared = lengths.filter(
    (length) => partner && length !== partner.rows && length !== partner.columns,
  )
  const [samples] = unshared.length === 1 ? unshared : lengths
  const oblong = variables.find(({ rows, columns }) => rows !== columns)
  const ofSquares = samplesIn ?? (oblong && oblong.rows !== samples ? 'columns' : 'rows')
  const blocks = variables.map((variable) =>
    blockOf(
      variable,
      variable.rows === variable.columns ? ofSquares : variable.rows === samples ? 'rows' : 'columns',
    ),
  )
  const isGuess =
    lengths.length > 1 && unshared.length !== 1 && blocks[0].layout === 'columns' && blocks[0].width > 1
  if (isGuess) report.notices.push(readingMessages.samplesInColumns(first))
  return blocks
}

function orientLike(blocks: Block[], partners: Variable[]): Block[] | null {
  const oriented = blocks.map(({ layout, width }, index) => {
    const same = blockOf(partners[index], layout)
    return same.width === width ? same : blockOf(partners[index], layout === 'rows' ? 'columns' : 'rows')
  })
  const fits = oriented.every(
    ({ width, samples }, index) => width === blocks[index].width && samples === oriented[0].samples,
  )
  return fits ? oriented : null
}

function checkBlocks(blocks: Block[]): void {
  checkSize(
    blocks[0].samples,
    blocks.reduce((sum, { width }) => sum + width, 0),
  )
}

function columnNames({ variable: { name }, width }: Block): string[] {
  return width === 1 ? [name] : Array.from({ length: width }, (_, index) => `${name}_${index + 1}`)
}

function tableOf(blocks: Block[], names: string[], report: Report): Table {
  const columns = blocks.flatMap((block) => unlessDamaged(() => columnsOf(block), readingMessages.damagedMat))
  const drafts = columns.map((values, index) => draftColumn(names[index], Cells.ofNumbers(values), report))
  return tableOfDrafts(drafts, (row) => row + 1, report)
}

function columnsOf({ variable, layout, samples, width }: Block): Float64Array<ArrayBuffer>[] {
  const stored = variable.load()
  const [columnStep, rowStep] = layout === 'rows' ? [samples, 1] : [1, width]
  return Array.from({ length: width }, (_, column) => {
    const values = new Float64Array(samples)
    for (let row = 0; row < samples; row++) values[row] = Number(stored[column * columnStep + row * rowStep])
    return values
  })
}
