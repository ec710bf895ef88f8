import type { CellStyle, DataValidation, WriteSheet } from 'hucre'
import { colToLetter, writeXlsx } from 'hucre/xlsx'
import { AppError } from '#shared/errors.ts'
import { exporterMessages, missingSpellings, workbookWords as words } from '#shared/locales/exporters.ts'
import type { Model } from '#shared/model.ts'
import type { Language } from '#shared/text.ts'
import { workExample } from './example.ts'
import { listFeatures, type Feature } from './features.ts'
import { describeModel, type ExportRequest } from './header.ts'
import { cellMap, font, HEADING, numberCell, shaded, textCell, type SheetCell } from './xlsx-cells.ts'
import { featureFormula, noteFormula, targetFormula } from './xlsx-formulas.ts'
import { layOutModel, PARAMETERS, type ModelSheet } from './xlsx-model-sheet.ts'

const EXCEL_COLUMNS = 16_384

/** Rows as Excel counts them. The instruction and the names stand above the training ranges. */
const ROW = { minima: 3, maxima: 4, example: 5 }

/** A wide model gets fewer ready rows, so that its workbook opens as fast as a narrow one. */
const READY = { maxRows: 200, minRows: 20, cells: 20_000 }

const RULE = { style: 'thin', color: { rgb: 'D9D9D9' } } as const
const NUMBER_INPUT: CellStyle = { ...shaded('FFF9E5'), border: { bottom: RULE, right: RULE } }
// The text format keeps Excel from reading a label such as "1-2" as a date.
const LABEL_INPUT: CellStyle = { ...NUMBER_INPUT, numFmt: '@', alignment: { horizontal: 'right' } }
const PREDICTION: CellStyle = { ...NUMBER_INPUT, ...shaded('E8F1FB'), font: font({ bold: true }) }
const NOTE: CellStyle = { font: font({ color: { rgb: 'B3400C' } }), alignment: { horizontal: 'right' } }
const MUTED: CellStyle = { font: font({ color: { rgb: '6B6B6B' } }) }

export async function writeWorkbook(request: ExportRequest): Promise<Uint8Array> {
  const { file, language } = request
  const { inputs, targets, network } = file.model
  const columns = Math.max(
    inputs.length + targets.length + listFeatures(file.model).length + 2,
    PARAMETERS.length + targets.length + network.biases.length,
  )
  if (columns > EXCEL_COLUMNS) {
    throw new AppError(exporterMessages.tooWideForExcel({ columns, limit: EXCEL_COLUMNS }))
  }
  const modelSheet = layOutModel(file.model, language)
  return writeXlsx({
    sheets: [predictSheet(file.model, modelSheet, language), aboutSheet(request), modelSheet.sheet],
  })
}

function aboutSheet(request: ExportRequest): WriteSheet {
  const { language } = request
  const lines = describeModel(request, {
    missing: missingSpellings.cell,
    categories: 'labels',
    example: [words.example(ROW.example)[language]],
  })
  return {
    name: words.sheets.about[language],
    cells: cellMap(lines.map((line, index) => [textCell(line, { font: font({ bold: index === 0 }) })])),
    columns: [{ width: 120 }],
    view: { showGridLines: false },
  }
}

/** Columns: captions, inputs, predictions, notes, features. A row needs no other row, so it can be filled down. */
function predictSheet(model: Model, at: ModelSheet, language: Language): WriteSheet {
  const { inputs, targets } = model
  const features = listFeatures(model)
  const example = workExample(model)
  const firstFeature = inputs.length + targets.length + 2
  const span = (first: number, count: number, row: number | string): string =>
    `$${colToLetter(first)}${row}:$${colToLetter(first + count - 1)}${row}`

  const readyRow = (row: number): SheetCell[] => {
    const isExample = row === ROW.example
    const ranges = {
      inputs: span(1, inputs.length, row),
      features: span(firstFeature, features.length, row),
      minima: span(1, inputs.length, `$${ROW.minima}`),
      maxima: span(1, inputs.length, `$${ROW.maxima}`),
    }
    const computed = (formula: string, exampleResult: number | string, style: CellStyle): SheetCell => ({
      formula: `IF(COUNTA(${ranges.inputs})=0,"",${formula})`,
      formulaResult: isExample ? exampleResult : '',
      style,
    })
    return [
      null,
      ...inputs.map(({ kind }, index) => {
        const style = kind === 'number' ? NUMBER_INPUT : LABEL_INPUT
        const value = isExample ? example.cells[index] : null
        return typeof value === 'string' ? textCell(value, style) : { value, style }
      }),
      ...example.outputs.map((output, index) =>
        computed(targetFormula(model, index, ranges, at), output, PREDICTION),
      ),
      computed(noteFormula(model, ranges, at, language), '', NOTE),
      ...features.map((feature, index) => {
        const formula = featureFormula(feature, index, `$${colToLetter(1 + feature.column)}${row}`, at)
        return computed(formula, example.features[index], MUTED)
      }),
    ]
  }

  const affordable = Math.floor(READY.cells / (firstFeature + features.length))
  const readyRows = Math.max(READY.minRows, Math.min(READY.maxRows, affordable))
  const rows = Array.from({ length: readyRows }, (_, index) => readyRow(ROW.example + index))
  const widths = [14, ...[...inputs, ...targets].map(() => 15), 44, ...features.map(() => 15)]
  return {
    name: words.sheets.predict[language],
    cells: cellMap([...headRows(model, features, language), ...rows]),
    columns: widths.map((width) => ({ width })),
    freezePane: { rows: ROW.maxima },
    dataValidations: levelLists(model, features, at, ROW.example + readyRows - 1),
  }
}

function headRows({ inputs, targets }: Model, features: Feature[], language: Language): SheetCell[][] {
  const columns = [...inputs, ...targets]
  const featureNames = features.map(({ input, level }) =>
    level ? `${input.name} = ${level.label ?? words.missing[language]}` : words.scaled(input.name)[language],
  )
  const headings = ['', ...columns.map(({ name }) => name), words.notes.heading[language], ...featureNames]
  return [
    [textCell(words.instruction[language])],
    headings.map((heading) => textCell(heading, HEADING)),
    ...(['min', 'max'] as const).map((end) => [
      textCell(words.trained[end][language], MUTED),
      ...columns.map((column) => ('levels' in column ? null : numberCell(column[end], MUTED))),
    ]),
  ]
}

/** A drop-down list for each category. It refuses nothing, because an unseen label is a valid input. */
function levelLists(
  { inputs }: Model,
  features: Feature[],
  at: ModelSheet,
  lastRow: number,
): DataValidation[] {
  return inputs.flatMap((input, column): DataValidation[] => {
    if (input.kind === 'number') return []
    const letter = colToLetter(1 + column)
    const first = features.findIndex((feature) => feature.column === column)
    const levels = at.feature(first, 'level', input.levels.length)
    return [
      {
        type: 'list',
        formula1: levels,
        allowBlank: true,
        range: `${letter}${ROW.example}:${letter}${lastRow}`,
      },
    ]
  })
}
