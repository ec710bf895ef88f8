import { AppError } from './errors.ts'
import { predictionMessages } from './locales/prediction.ts'
import { OUTPUT_FORMATS, type OutputFormat } from './prediction.ts'

export function outputFormatOf(name: string): OutputFormat {
  const format = OUTPUT_FORMATS.find((ending) => name.toLowerCase().endsWith(`.${ending}`))
  if (!format) throw new AppError(predictionMessages.unknownOutputFormat({ name }))
  return format
}
