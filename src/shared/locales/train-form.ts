import type { Fitness, Method, ScalingName } from '../settings.ts'
import { counted, formatCount, type Text } from '../text.ts'

export const welcomeText = {
  title: { en: 'From a table to a tested model', zh: '从一张表格到经过检验的模型' },
  about: {
    en: 'Predict a number from your data with an Extreme Learning Machine, tuned by the Grey Wolf Optimizer. Everything stays on this computer.',
    zh: '用灰狼优化算法调优的极限学习机，从你的数据中预测数值。所有数据都只保存在本机。',
  },
  runDemo: { en: 'Run the demo', zh: '运行演示' },
  demoHint: {
    en: 'The demo learns y = x1² + x2² from 2,000 rows. For your own data, drop a CSV, Excel or MAT file anywhere on this window.',
    zh: '演示用 2,000 行数据学习 y = x1² + x2²。使用自己的数据时，把 CSV、Excel 或 MAT 文件拖到窗口任意位置即可。',
  },
  steps: {
    train: {
      title: { en: 'Train', zh: '训练' },
      text: {
        en: 'Choose the column to predict. The rest has sound defaults.',
        zh: '选好要预测的列，其余设置都有合理的默认值。',
      },
    },
    compare: {
      title: { en: 'Compare', zh: '对比' },
      text: {
        en: 'See whether GWO-ELM really beats the others on rows that it never saw.',
        zh: '在未参与训练的数据上，检验 GWO-ELM 是否真的更好。',
      },
    },
    use: {
      title: { en: 'Take it away', zh: '应用' },
      text: {
        en: 'Save figures and a report, or the model as Python, MATLAB, C or Excel.',
        zh: '保存图表和报告，或把模型导出为 Python、MATLAB、C 或 Excel。',
      },
    },
  },
}

export const methodHints: Record<Method, Text> = {
  persistence: {
    en: 'Repeats the last value: the floor for a forecast.',
    zh: '重复最后一个值，是预测的基准。',
  },
  linear: { en: 'Least squares: the floor to beat.', zh: '最小二乘，作为比较的基准。' },
  elm: { en: 'Random hidden weights, no search.', zh: '隐含层权重随机生成，不做搜索。' },
  gwo: { en: 'Grey wolves search for the hidden weights.', zh: '用灰狼优化搜索隐含层权重。' },
  'gwo-plus': {
    en: 'Refined and averaged, for accuracy. Tunes itself.',
    zh: '梯度精调并集成，精度优先，无需调参。',
  },
  igwo: { en: 'Wolves that also learn from neighbours.', zh: '改进灰狼优化，同时向邻近个体学习。' },
  pso: { en: 'Particle swarm optimization.', zh: '粒子群优化。' },
  woa: { en: 'Whale optimization algorithm.', zh: '鲸鱼优化算法。' },
  ssa: { en: 'Sparrow search algorithm (SSA).', zh: '麻雀搜索算法（SSA）。' },
  de: { en: 'Differential evolution.', zh: '差分进化。' },
  random: { en: 'Best of many ELMs: shows what a search adds.', zh: '多个随机 ELM 取最优，用作对照。' },
}

export const scalingNames: Record<ScalingName, Text> = {
  symmetric: { en: 'To [−1, 1]', zh: '缩放到 [−1, 1]' },
  unit: { en: 'To [0, 1]', zh: '缩放到 [0, 1]' },
  zscore: { en: 'Z-score', zh: 'Z-score 标准化' },
}

export const fitnessNames: Record<Fitness, Text> = {
  train: { en: 'Training error', zh: '训练误差' },
  cv: { en: 'Cross-validated error', zh: '交叉验证误差' },
}

export const testKinds = {
  random: { en: 'Random', zh: '随机' },
  ordered: { en: 'In order', zh: '按顺序' },
  folds: { en: 'k-fold', zh: 'k 折交叉验证' },
  file: { en: 'Test file', zh: '测试集文件' },
}

export const testKindHints: Record<keyof typeof testKinds, Text> = {
  random: { en: 'Each repeat draws other test rows.', zh: '每次重复都重新随机抽取测试集。' },
  ordered: { en: 'The last rows are the test rows.', zh: '以最后的若干行作为测试集。' },
  folds: { en: 'Each part of the rows takes a turn as the test rows.', zh: '各部分数据轮流作为测试集。' },
  file: {
    en: 'Another dataset, with the same columns, holds the test rows.',
    zh: '以另一个列名相同的数据集作为测试集。',
  },
}

export const settingHints = {
  hidden: {
    en: 'List several, as in 10, 20, 40, for a sweep.',
    zh: '填写多个（如 10, 20, 40）即进行结构搜索。',
  },
  activation: {
    en: 'A sweep chooses on held-out training rows.',
    zh: '多选时，按训练集中留出行的误差择优。',
  },
  population: { en: 'The size of the pack, for every optimizer.', zh: '所有优化算法使用相同的种群规模。' },
  iterations: {
    en: 'A search scores wolves × iterations networks.',
    zh: '每次搜索评估“种群规模 × 迭代次数”个网络。',
  },
  fitness: {
    en: 'What a search minimises. It never sees a test row.',
    zh: '搜索要最小化的量，绝不使用测试集。',
  },
  innerFolds: { en: 'For cross-validated fitness and for a sweep.', zh: '用于交叉验证适应度和结构搜索。' },
  ridge: { en: 'Calms a model that overfits. Try 1e-4.', zh: '可抑制过拟合，可先试 1e-4。' },
  scaling: { en: 'Learned from the training rows alone.', zh: '仅根据训练集确定。' },
  seed: { en: 'The same seed gives the same result.', zh: '种子相同，结果就相同。' },
  group: {
    en: 'Keeps rows that share a value, such as one specimen, on one side.',
    zh: '取值相同的行（如同一试样）不会被分到两侧。',
  },
}

export const formText = {
  data: { en: 'Data', zh: '数据' },
  size: (rows: number, columns: number) => ({
    en: `${counted(rows, 'row')}, ${counted(columns, 'column')}`,
    zh: `${formatCount(rows)} 行，${formatCount(columns)} 列`,
  }),
  lastColumn: {
    en: 'A guess: the last numeric column. Is it the right one?',
    zh: '默认取最后一个数值列，请确认是否正确。',
  },
  fileOutputs: { en: "A guess: the file's output variable.", zh: '默认取文件中的输出变量，请确认是否正确。' },
  targetHint: { en: 'What to predict. You can choose several.', zh: '要预测的列，可以多选。' },
  inputCount: (used: number, all: number) => ({
    en: `${formatCount(used)} of ${formatCount(all)}`,
    zh: `已选 ${formatCount(used)} / ${formatCount(all)}`,
  }),
  noInputs: {
    en: 'Tick at least one input, or predict the target from its own past.',
    zh: '请至少勾选一个输入列，或改用目标列自身的历史值预测。',
  },
  findColumn: { en: 'Find a column', zh: '查找列' },
  all: { en: 'All', zh: '全选' },
  none: { en: 'None', zh: '全不选' },
  categories: (count: number) => ({
    en: counted(count, 'category', 'categories'),
    zh: `${formatCount(count)} 个类别`,
  }),
  testRows: { en: 'Test rows', zh: '测试集' },
  unit: { en: 'Unit of the test size', zh: '测试集大小的单位' },
  percent: { en: '%', zh: '%' },
  rows: { en: 'rows', zh: '行' },
  sides: (train: number, test: number) => ({
    en: `About ${formatCount(train)} rows train and ${formatCount(test)} test.`,
    zh: `约 ${formatCount(train)} 行训练，${formatCount(test)} 行测试。`,
  }),
  orderedFolds: { en: 'Train each fold on earlier rows only', zh: '每一折只用更早的行训练' },
  fileOrder: { en: 'The order of the file', zh: '按文件中的顺序' },
  noGroup: { en: 'None', zh: '不分组' },
  chooseTestFile: { en: 'Choose the dataset that holds the test rows.', zh: '请选择作为测试集的数据集。' },
  rivals: { en: 'Rival optimizers', zh: '对比优化算法' },
  plusTunesItself: {
    en: 'GWO-ELM+ takes only the activation and the seed from here, and chooses the rest itself.',
    zh: 'GWO-ELM+ 只使用其中的激活函数和随机种子，其余由它自行选择。',
  },
  rivalsHint: { en: 'Each gets as many evaluations as GWO.', zh: '评估次数均与灰狼优化相同。' },
  advanced: { en: 'Advanced settings', zh: '高级设置' },
  advancedHint: (hidden: number[], population: number, iterations: number) => ({
    en: `${hidden.join(', ')} hidden neurons · ${population} wolves × ${iterations} iterations`,
    zh: `${hidden.join('、')} 个隐含层神经元 · ${population} 只狼 × ${iterations} 次迭代`,
  }),
  reset: { en: 'Reset to defaults', zh: '恢复默认设置' },
  nameHint: { en: 'To find it again under Runs.', zh: '便于在运行记录中查找。' },
  singleSplit: { en: 'A single split: its result is partly luck.', zh: '单次划分：结果带有偶然性。' },
  fixedSplit: {
    en: 'A single split: repeats change only the search.',
    zh: '单次划分：重复只改变搜索的随机性。',
  },
  fewerRepeats: { en: 'Fewer than 10 repeats, to save time.', zh: '为节省时间，重复次数少于 10 次。' },
  repeatsHint: { en: 'Repeats tell a real difference from luck.', zh: '多次重复才能区分真实差异与偶然。' },
  start: { en: 'Start', zh: '开始训练' },
  queue: { en: 'Add to the queue', zh: '加入队列' },
}
