import * as z from 'zod/mini'
import type { Activation, Fitness, Method, ScalingName, SettingsRequest, SplitOrder } from './settings.ts'

const number = z.custom<number>((value) => typeof value === 'number')
const names = z.array(z.string())

function choice<Choice extends string>(): z.ZodMiniCustom<Choice, Choice> {
  return z.custom<Choice>((value) => typeof value === 'string')
}

/** Shape only. `resolveSettings` checks the values, so that it can refuse them in the user's language. */
export const settingsRequestSchema: z.ZodMiniType<SettingsRequest, SettingsRequest> = z.partial(
  z.strictObject({
    targets: names,
    inputs: names,
    ignore: names,
    methods: z.array(choice<Method>()),
    split: choice<SplitOrder>(),
    time: z.nullable(z.string()),
    testSize: z.nullable(number),
    folds: z.nullable(number),
    group: z.nullable(z.string()),
    testDataset: z.nullable(z.int()),
    lags: z.nullable(number),
    horizon: number,
    hidden: z.array(number),
    activation: z.array(choice<Activation>()),
    population: number,
    iterations: number,
    ridge: number,
    scaling: choice<ScalingName>(),
    fitness: choice<Fitness>(),
    innerFolds: number,
    repeats: number,
    seed: number,
  }),
)
