import { headerWords as words } from '#shared/locales/exporters.ts'
import type { ModelFile } from '#shared/model-file.ts'
import type { CategoryInput, ModelTarget, NumberInput } from '#shared/model.ts'
import { formatNumber, type Language, type Text } from '#shared/text.ts'
import { workExample } from './example.ts'
import { codeLevels, hasInput } from './features.ts'
import { quote, wrapList } from './source-text.ts'

/** What every format is handed. */
export interface ExportRequest {
  file: ModelFile
  /** Without its folder. */
  fileName: string
  language: Language
}

/** What differs between the formats' headers. */
export interface Usage {
  /** How this format spells a missing value. */
  missing: Text
  categories: keyof typeof words.passCategories
  /** Lines that predict the row of `workExample`. */
  example: string[]
}

/** The lines that open every export. A user's text is quoted, so each line is safe in a line comment. */
export function describeModel({ file, language }: ExportRequest, usage: Usage): string[] {
  const { model, assessment } = file
  const { activation, biases, linear } = model.network
  const say = (text: Text): string => text[language]
  const heading = (index: number, name: string): string => `  ${index + 1}. ${quote(name)}: `
  const range = ({ min, max }: NumberInput | ModelTarget): string => say(words.range(brief(min), brief(max)))

  const inputs = model.inputs.flatMap((input, index) =>
    input.kind === 'number'
      ? [heading(index, input.name) + range(input) + say(words.fill(brief(input.fill)))]
      : [
          heading(index, input.name) + say(words.category(input.levels.includes(null))),
          ...indent(listLevels(input, usage), 7),
        ],
  )
  const outputs = model.targets.map((target, index) => {
    const error = assessment && words.error[assessment.source](formatNumber(assessment.metrics[index].rmse))
    return heading(index, target.name) + range(target) + (error ? say(error) : '')
  })

  return [
    // Python reads "coding: ..." in the first two lines as an order, so they hold none of the user's text.
    say(words.title),
    '',
    say(words.origin(quote(file.name), quote(file.appVersion).slice(1, -1))),
    say(words.network({ method: model.method, neurons: biases.length, activation, linear: linear !== null })),
    '',
    say(words.inputs),
    ...inputs,
    say(words.outputs),
    ...outputs,
    ...(model.series ? words.series.map(say) : []),
    '',
    say(words.passMissing(usage.missing)),
    ...(model.missingCodes?.length
      ? [say(words.missingCodes(model.missingCodes.map(quote).join(', ')))]
      : []),
    ...(hasInput(model, 'category') ? [say(words.passCategories[usage.categories]), say(words.unseen)] : []),
    say(words.extrapolation),
    '',
    say(words.example),
    ...indent(usage.example, 2),
    say(words.exampleResult(workExample(model).outputs.map(brief).join(', '))),
  ]
}

function listLevels(input: CategoryInput, { categories }: Usage): string[] {
  return wrapList(
    codeLevels(input).flatMap(({ label, code }) => {
      if (label === null) return []
      return categories === 'labels' ? quote(label) : `${quote(label)} = ${code}`
    }),
  )
}

function indent(lines: string[], spaces: number): string[] {
  return lines.map((line) => ' '.repeat(spaces) + line)
}

function brief(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(7)))
}
