import type { Settings } from '../settings.ts'
import type { Language, Text } from '../text.ts'
import { activationNames, methodNames } from './methods.ts'
import { describeSplit } from './results.ts'
import { settingLabels } from './settings.ts'
import { fitnessNames, scalingNames } from './train-form.ts'

/** Each setting's label and value, as the user reads them. Null where a setting had no effect. */
export function settingValues(settings: Settings, language: Language): [Text, string | number | null][] {
  const holdsOut = settings.fitness === 'cv' || settings.hidden.length * settings.activation.length > 1
  const tunesItself = settings.methods.every((method) => method === 'gwo-plus')
  const classic = <Value>(value: Value): Value | null => (tunesItself ? null : value)
  return [
    [settingLabels.targets, settings.targets.join(', ')],
    [settingLabels.inputs, settings.inputs.join(', ')],
    [settingLabels.methods, settings.methods.map((method) => methodNames[method][language]).join(', ')],
    [settingLabels.split, describeSplit(settings)[language]],
    [settingLabels.time, settings.time],
    [settingLabels.lags, settings.lags],
    [settingLabels.horizon, settings.lags === null ? null : settings.horizon],
    [settingLabels.hidden, classic(settings.hidden.join(', '))],
    [settingLabels.activation, settings.activation.map((name) => activationNames[name][language]).join(', ')],
    [settingLabels.population, classic(settings.population)],
    [settingLabels.iterations, classic(settings.iterations)],
    [settingLabels.fitness, classic(fitnessNames[settings.fitness][language])],
    [settingLabels.innerFolds, classic(holdsOut ? settings.innerFolds : null)],
    [settingLabels.ridge, classic(settings.ridge)],
    [settingLabels.scaling, classic(scalingNames[settings.scaling][language])],
    [settingLabels.repeats, settings.repeats],
    [settingLabels.seed, settings.seed],
  ]
}
