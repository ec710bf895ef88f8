import { plusActivation } from '../plus-plan.ts'
import { isOptimizer, type Method, type Settings } from '../settings.ts'
import type { Language, Text } from '../text.ts'
import { activationNames, methodNames } from './methods.ts'
import { describeSplit } from './results.ts'
import { settingLabels } from './settings.ts'
import { fitnessNames, scalingNames } from './train-form.ts'

/** Each setting's label and value, as the user reads them. Null where a setting had no effect. */
export function settingValues(settings: Settings, language: Language): [Text, string | number | null][] {
  const uses =
    (applies: (method: Method) => boolean) =>
    <Value>(value: Value): Value | null =>
      settings.methods.some(applies) ? value : null
  const searching = uses(isOptimizer)
  const classic = uses((method) => method === 'elm' || isOptimizer(method))
  const scaled = uses((method) => method !== 'gwo-plus' && method !== 'persistence')
  const activations =
    classic(settings.activation) ?? uses((method) => method === 'gwo-plus')([plusActivation(settings)])
  const holdsOut =
    searching(settings.fitness) === 'cv' || settings.hidden.length * settings.activation.length > 1
  return [
    [settingLabels.targets, settings.targets.join(', ')],
    [settingLabels.inputs, settings.inputs.join(', ')],
    [settingLabels.methods, settings.methods.map((method) => methodNames[method][language]).join(', ')],
    [settingLabels.split, describeSplit(settings)[language]],
    [settingLabels.time, settings.time],
    [settingLabels.lags, settings.lags],
    [settingLabels.horizon, settings.lags === null ? null : settings.horizon],
    [settingLabels.hidden, classic(settings.hidden.join(', '))],
    [
      settingLabels.activation,
      activations?.map((name) => activationNames[name][language]).join(', ') ?? null,
    ],
    [settingLabels.population, searching(settings.population)],
    [settingLabels.iterations, searching(settings.iterations)],
    [settingLabels.fitness, searching(fitnessNames[settings.fitness][language])],
    [settingLabels.innerFolds, classic(holdsOut ? settings.innerFolds : null)],
    [settingLabels.ridge, classic(settings.ridge)],
    [settingLabels.scaling, scaled(scalingNames[settings.scaling][language])],
    [settingLabels.repeats, settings.repeats],
    [settingLabels.seed, settings.seed],
  ]
}
