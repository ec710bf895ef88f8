// What the commands that use a model have in common.
import { InvalidArgumentError, type Command } from 'commander'
import type { ChosenFile } from '#shared/contract/files.ts'
import type { ModelSource } from '#shared/contract/models.ts'
import { LEVEL } from '#shared/prediction.ts'
import type { Forecast } from '#shared/series.ts'
import { toNumber } from './arguments.ts'
import { fileToRead, type Session } from './session.ts'

export const MODEL_HELP = 'a run id, or an exported .json model'

export function modelOf(session: Session, text: string): ModelSource {
  return /^[1-9]\d{0,14}$/.test(text) ? { run: Number(text) } : { file: fileToRead(session, text) }
}

export function addLevelOption(command: Command): Command {
  return command.option(
    '--level <share>',
    'of the prediction interval, as 0.95 or 95',
    toLevel,
    LEVEL.default,
  )
}

export function addForceOption(command: Command): Command {
  return command.option('--force', 'replace the output file if it exists')
}

export function outputFile({ files }: Session, path: string, force = false): ChosenFile {
  return files.choose(path, force ? 'replace' : 'create')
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
  const number = toNumber(text.replace(/%$/, ''))
  const level = number > 1 ? Number((number / 100).toPrecision(12)) : number
  if (level < LEVEL.min || level > LEVEL.max)
    throw new InvalidArgumentError(`It must be from ${LEVEL.min} to ${LEVEL.max}.`)
  return level
}
