// What an experiment did, in the words of a paper's methods section.
import { MOST_FOLDS, PLUS_PACK, plusActivation } from '../plus-plan.ts'
import { isOptimizer, type Method, type ScalingName, type Settings } from '../settings.ts'
import { counted, formatCount, type Text } from '../text.ts'
import { quotedNames } from './columns.ts'
import { activationNames, methodNames } from './methods.ts'
import { listed, paragraph, spaced } from './phrases.ts'

const methodSentences: Record<Exclude<Method, 'gwo-plus'>, Text> = {
  persistence: { en: 'Persistence repeats the last known value.', zh: '持续性预测重复最后一个已知值。' },
  linear: { en: 'The linear model is least squares with an intercept.', zh: '线性回归为带截距的最小二乘。' },
  elm: {
    en: 'The plain ELM keeps its random hidden weights.',
    zh: '普通 ELM 的隐含层权重随机生成后不再调整。',
  },
  gwo: {
    en: 'GWO-ELM tunes the hidden weights with the Grey Wolf Optimizer (Mirjalili et al. 2014).',
    zh: 'GWO-ELM 用灰狼优化算法（Mirjalili 等，2014）搜索隐含层权重。',
  },
  igwo: {
    en: 'IGWO-ELM uses the improved Grey Wolf Optimizer (Nadimi-Shahraki et al. 2021).',
    zh: 'IGWO-ELM 采用改进灰狼优化算法（Nadimi-Shahraki 等，2021）。',
  },
  pso: {
    en: 'PSO-ELM uses particle swarm optimization (Shi and Eberhart 1998; inertia 0.9 to 0.4, c₁ = c₂ = 2).',
    zh: 'PSO-ELM 采用粒子群优化（Shi 和 Eberhart，1998；惯性权重由 0.9 降至 0.4，c₁ = c₂ = 2）。',
  },
  woa: {
    en: 'WOA-ELM uses the whale optimization algorithm (Mirjalili and Lewis 2016; b = 1).',
    zh: 'WOA-ELM 采用鲸鱼优化算法（Mirjalili 和 Lewis，2016；b = 1）。',
  },
  ssa: {
    en: 'Sparrow-ELM uses the sparrow search algorithm (Xue and Shen 2020; 20% producers, 10% scouts, safety threshold 0.8).',
    zh: '麻雀搜索-ELM 采用麻雀搜索算法（Xue 和 Shen，2020；发现者 20%，警戒者 10%，安全阈值 0.8）。',
  },
  de: {
    en: 'DE-ELM uses differential evolution (Storn and Price 1997; rand/1/bin, F = 0.5, CR = 0.9).',
    zh: 'DE-ELM 采用差分进化（Storn 和 Price，1997；rand/1/bin，F = 0.5，CR = 0.9）。',
  },
  random: {
    en: 'Random search keeps the best of independently drawn ELMs.',
    zh: '随机搜索从独立生成的多个 ELM 中取最优者。',
  },
}

const SCALED: Record<ScalingName, Text> = {
  symmetric: { en: 'scaled to [-1, 1]', zh: '归一化到 [-1, 1]' },
  unit: { en: 'scaled to [0, 1]', zh: '归一化到 [0, 1]' },
  zscore: { en: 'standardised to mean 0 and SD 1', zh: '标准化为均值 0、标准差 1' },
}

const OR = { en: 'or', zh: '或' }

function task({ targets, inputs, lags, horizon }: Settings): Text {
  const [what, from] = [quotedNames(targets), quotedNames(inputs)]
  if (lags === null) {
    return {
      en: `The models predict ${what.en} from ${counted(inputs.length, 'input')}: ${from.en}.`,
      zh: `模型以 ${formatCount(inputs.length)} 个输入（${from.zh}）预测${what.zh}。`,
    }
  }
  return paragraph([
    {
      en: `The models forecast ${what.en} ${horizon === 1 ? 'one step' : `1 to ${horizon} steps`} ahead from the last ${counted(lags, 'value')} of ${from.en}. They take the lags relative to the last known value, and predict the change from it.`,
      zh: `模型以${from.zh}最近的 ${lags} 个值，预测${what.zh}未来 ${horizon === 1 ? 1 : `1 至 ${horizon}`} 步的值；滞后值取相对于最后已知值的差，模型预测相对于该值的变化量。`,
    },
    {
      en: `Each test forecast starts from actual past values${horizon > 1 ? ', and errors are pooled over all steps' : ''}.`,
      zh: `每次测试预测都以真实的历史值为起点${horizon > 1 ? '，误差按全部步长合并计算' : ''}。`,
    },
  ])
}

function testRows({ split, testSize, folds }: Settings): Text {
  if (folds !== null && split === 'random')
    return {
      en: `They were assessed by ${folds}-fold cross-validation on shuffled rows.`,
      zh: `采用随机 ${folds} 折交叉验证进行评估。`,
    }
  if (folds !== null) {
    return {
      en: `They were assessed on a rolling origin: the rows were cut, in order, into ${folds + 1} blocks, and each of the last ${folds} was predicted from the rows before it.`,
      zh: `采用滚动起点评估：数据按顺序分为 ${folds + 1} 段，后 ${folds} 段依次作为测试集，每次只用此前的数据训练。`,
    }
  }
  if (testSize === null) return { en: 'They were tested on a separate file.', zh: '测试集来自独立的文件。' }
  const share = `${Number((100 * testSize).toPrecision(6))}%`
  const size =
    testSize < 1
      ? { en: `${share} of the rows`, zh: `${share} 的样本` }
      : { en: counted(testSize, 'row'), zh: `${formatCount(testSize)} 行` }
  return split === 'random'
    ? { en: `They were tested on ${size.en}, drawn at random.`, zh: `随机抽取 ${size.zh}作为测试集。` }
    : { en: `They were tested on the last ${size.en}.`, zh: `取最后 ${size.zh}作为测试集。` }
}

function repetition({ split, testSize, folds, repeats, seed }: Settings): Text {
  if (repeats === 1)
    return { en: `This was done once, with seed ${seed}.`, zh: `实验进行一次，随机种子为 ${seed}。` }
  const isRedrawn = split === 'random' && (testSize !== null || folds !== null)
  const last = seed + repeats - 1
  return {
    en: `This was repeated ${repeats} times (seeds ${seed} to ${last}), ${isRedrawn ? 'with a new split each time' : 'on the same test rows each time'}.`,
    zh: `实验重复 ${repeats} 次（随机种子 ${seed} 至 ${last}），${isRedrawn ? '每次重新划分' : '每次的测试集相同'}。`,
  }
}

function network({ hidden, activation, ridge }: Settings): Text {
  const sizes = listed(
    hidden.map((count) => ({ en: String(count), zh: String(count) })),
    OR,
  )
  const functions = listed(
    activation.map((name) => activationNames[name]),
    OR,
  )
  return paragraph([
    {
      en: `Each extreme learning machine (ELM; Huang et al. 2006) has ${sizes.en} hidden ${sizes.en === '1' ? 'neuron' : 'neurons'} with the ${functions.en} activation, hidden weights in [-1, 1], biases in [0, 1], and output weights β fitted by ${ridge > 0 ? `ridge regression (λ = ${ridge})` : 'least squares'}.`,
      zh: `极限学习机（ELM；Huang 等，2006）含 ${sizes.zh} 个隐含层神经元，激活函数为 ${functions.zh}，隐含层权重取值于 [-1, 1]，偏置取值于 [0, 1]，输出权重 β 由${ridge > 0 ? `岭回归（λ = ${ridge}）` : '最小二乘法'}求得。`,
    },
    hidden.length * activation.length > 1 && {
      en: `Each run chose among these ${hidden.length * activation.length} architectures by the error on held-out training rows, then fitted the best to all its training rows.`,
      zh: `每次运行按训练集中留出样本的误差从这 ${hidden.length * activation.length} 种结构中择优，再用全部训练样本拟合。`,
    },
  ])
}

function search({ population, iterations, fitness, innerFolds, ridge, split }: Settings): Text {
  const penalty = ridge > 0 ? { en: ' plus λ‖β‖²', zh: '与 λ‖β‖² 之和' } : { en: '', zh: '' }
  const objective =
    fitness === 'train'
      ? { en: `the training MSE${penalty.en}`, zh: `训练集均方误差${penalty.zh}` }
      : {
          en: `the MSE of ${innerFolds}-fold ${split === 'ordered' ? 'forward ' : ''}cross-validation inside the training rows`,
          zh: `训练集内部 ${innerFolds} 折${split === 'ordered' ? '前向' : ''}交叉验证的均方误差`,
        }
  const budget = formatCount(population * iterations)
  return {
    en: `Each search spent ${budget} fitness evaluations (a population of ${population} × ${counted(iterations, 'iteration')}) to minimise ${objective.en}.`,
    zh: `每次搜索的种群规模为 ${population}，适应度评估 ${budget} 次（${population} × ${iterations}），适应度为${objective.zh}。`,
  }
}

function plus(settings: Settings): Text {
  const activation = plusActivation(settings)
  const name = activationNames[activation]
  const { population, iterations } = PLUS_PACK
  return paragraph([
    {
      en: `GWO-ELM+ is not the classic GWO-ELM, and spends a different budget. It works in z-scores, with ${name.en} neurons whose number follows from the data.`,
      zh: `GWO-ELM+ 不同于经典 GWO-ELM，计算量也不相同。它采用 Z-score 标准化，激活函数为 ${name.zh}，神经元个数由数据决定。`,
    },
    {
      en: `In each of up to ${MOST_FOLDS} folds of the training rows, several ELMs start from a short GWO search (${population} wolves, ${iterations} iterations), and L-BFGS refines their hidden weights with the output weights solved by ridge regression (variable projection). The error on the held-out folds sets the penalties, the stopping point, and the shares in which these ELMs, a ridge line, the mean and, on noise-free data, an ELM and a line with no penalty are averaged.`,
      zh: `训练集至多分为 ${MOST_FOLDS} 折，每折中的若干 ELM 以简短的灰狼优化（${population} 只狼，${iterations} 次迭代）结果为起点，用 L-BFGS 精调隐含层权重，输出权重由岭回归求得（变量投影法）。正则化强度、停止时机，以及这些 ELM、岭回归直线、均值（数据无噪声时还有不加正则的 ELM 和直线）的加权比例，均由留出折的误差决定。`,
    },
    settings.lags === null && {
      en: 'It also decides whether skewed inputs get a signed logarithm.',
      zh: '是否对偏态输入取带符号的对数也由该误差决定。',
    },
    (activation === 'sigmoid' || activation === 'tanh') && {
      en: 'Step neurons are added where they lower it.',
      zh: '若阶跃神经元能降低该误差，则予以添加。',
    },
    {
      en: 'The parts are then fitted to all training rows (an even sample of them, past 200,000 rows or ten million cells) and merged into one network.',
      zh: '最后用全部训练样本（超过 20 万行或 1000 万个单元格时等间隔抽样）拟合各部分，并合并为一个网络。',
    },
  ])
}

/** `settings.methods` should hold only those that are reported. */
export function methodsParagraph(settings: Settings): Text {
  const { methods, group, time, lags, scaling } = settings
  const names = listed(methods.map((method) => methodNames[method]))
  return spaced(
    paragraph([
      task(settings),
      time !== null && { en: `Rows were put in order of "${time}".`, zh: `样本按“${time}”排序。` },
      testRows(settings),
      group !== null && {
        en: `Rows that share a value of "${group}" were kept on one side, so the sizes are approximate.`,
        zh: `“${group}”取值相同的样本始终划在同一侧，因此各部分的大小为近似值。`,
      },
      repetition(settings),
      methods.length > 1 && {
        en: `${names.en} all had the same rows.`,
        zh: `${names.zh} 使用完全相同的划分。`,
      },
      methods.some((method) => method !== 'gwo-plus') && {
        en: `Numeric inputs and targets were ${SCALED[scaling].en} by the training rows alone.`,
        zh: `数值型输入和目标仅依据训练集${SCALED[scaling].zh}。`,
      },
      lags === null && {
        en: 'Any category was one-hot encoded, and any missing number took its training median.',
        zh: '类别型输入采用独热编码，缺失的数值以训练集中位数填补。',
      },
      methods.some((method) => method === 'elm' || isOptimizer(method)) && network(settings),
      ...methods.flatMap((method) => (method === 'gwo-plus' ? [] : methodSentences[method])),
      methods.some(isOptimizer) && search(settings),
      methods.includes('gwo-plus') && plus(settings),
      {
        en: "Test rows had no part in fitting or choosing a model, and errors are in the target's own units.",
        zh: '测试集不参与模型的拟合与选择，误差均以目标的原始单位计。',
      },
    ]),
  )
}
