import type { OptimizerName } from '#shared/settings.ts'
import { de } from './de.ts'
import { gwo } from './gwo.ts'
import { igwo } from './igwo.ts'
import type { Optimizer } from './optimizer.ts'
import { pso } from './pso.ts'
import { randomSearch } from './random-search.ts'
import { ssa } from './ssa.ts'
import { woa } from './woa.ts'

export const optimizers: Record<OptimizerName, Optimizer> = {
  gwo,
  igwo,
  pso,
  woa,
  ssa,
  de,
  random: randomSearch,
}
