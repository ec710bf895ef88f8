import type { MetricName } from '../metrics.ts'
import type { Activation, Method } from '../settings.ts'
import type { Text } from '../text.ts'
import { same } from './phrases.ts'

export const methodNames: Record<Method, Text> = {
  linear: { en: 'Linear', zh: '线性回归' },
  persistence: { en: 'Persistence', zh: '持续性预测' },
  elm: same('ELM'),
  gwo: same('GWO-ELM'),
  'gwo-plus': same('GWO-ELM+'),
  igwo: same('IGWO-ELM'),
  pso: same('PSO-ELM'),
  woa: same('WOA-ELM'),
  ssa: { en: 'Sparrow-ELM', zh: '麻雀搜索-ELM' },
  de: same('DE-ELM'),
  random: { en: 'Random search', zh: '随机搜索' },
}

export const activationNames: Record<Activation, Text> = {
  sigmoid: same('Sigmoid'),
  tanh: same('Tanh'),
  sine: { en: 'Sine', zh: '正弦' },
  relu: same('ReLU'),
  hardlim: { en: 'Hard limit', zh: '硬限幅' },
}

export const metricNames: Record<MetricName, Text> = {
  mse: same('MSE'),
  rmse: same('RMSE'),
  mae: same('MAE'),
  mape: same('MAPE (%)'),
  r2: same('R²'),
  r: { en: 'Pearson r', zh: '相关系数 r' },
  bias: { en: 'Bias', zh: '偏差' },
  rpd: same('RPD'),
}
