// What the commands that use a model have in common.
import { InvalidArgumentError, type Command } from 'commander'
import type { ModelSource } from '#shared/contract/models.ts'
import { LEVEL } from '#shared/prediction.ts'
import type { Forecast } from '#shared/series.ts'
import { fromPercent, isPositiveInteger, toNumberOrPercent } from './arguments.ts'
import { fileToRead, type Session } from './session.ts'

export const MODEL_HELP = 'a run id, or an exported .json model'

export function modelOf(session: Session, text: string): ModelSource {
  return isPositiveInteger(text) ? { run: Number(text) } : { file: fileToRead(session, text) }
}

export function addLevelOption(command: Command): Command {
  return command.option(
    '--level <share>',
    'of the prediction interval, as 0.95 or 95',
    toLevel,
    LEVEL.default,
  )
}

export function predictionsAsJson(
  targets: string[],
  predicted: Float64Array[],
  interval: Forecast['interval'],
): object {
  const byTarget = (lists: Float64Array[]): object =>
    Object.fromEntries(targets.map((target, index) => [target, Array.from(lists[index])]))
  return {
    predictions: byTarget(predicted),
    lower: interval && byTarget(interval.lower),
    upper: interval && byTarget(interval.upper),
    level: interval && interval.level,
  }
}

function toLevel(text: string): number {
  const number = toNumberOrPercent(text)
  const level = number > 1 ? fromPercent(number) : number
  if (level < LEVEL.min || level > LEVEL.max)
    throw new InvalidArgumentError(`It must be from ${LEVEL.min} to ${LEVEL.max}.`)
  return level
}
