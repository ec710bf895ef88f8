import type { Finding } from '../comparison/records.ts'
import type { Run } from '../records.ts'
import type { Method } from '../settings.ts'
import { counted, defineMessages, formatCount, type Text } from '../text.ts'
import { methodNames } from './methods.ts'
import { listed, spaced } from './phrases.ts'

const verb = (subjects: Text[], one: string, many: string): string => (subjects.length === 1 ? one : many)

/** Joins the clauses that apply into one sentence. */
function sentence(onFixedRows: boolean, clauses: (Text | false)[]): Text {
  const said = clauses.filter((clause) => clause !== false)
  const en = `${onFixedRows ? 'on these test rows, ' : ''}${said.map(({ en }) => en).join('; ')}.`
  return spaced({
    en: en.replace(/^(on|there|no) /, (word) => word[0].toUpperCase() + word.slice(1)),
    zh: `${onFixedRows ? '在这批测试样本上，' : ''}${said.map(({ zh }) => zh).join('；')}。`,
  })
}

/** A clause about some entries, unless there are none. */
function about(items: Text[], word: (names: Text) => Text): Text | false {
  return items.length > 0 && word(listed(items))
}

interface Findings {
  subject: Text
  /** By where their error lies against the subject's. */
  rivals: Record<Finding, Text[]>
  onFixedRows: boolean
}

const undecided = (rivals: Text[]): Text | false =>
  about(rivals, ({ en, zh }) => ({
    en: `there are too few repeats to tell for ${en}`,
    zh: `与 ${zh} 的比较因重复次数太少而无法判断`,
  }))

const PERSISTENCE = { en: 'persistence (repeating the last value)', zh: '持续性预测（重复最后一个值）' }

export const verdictMessages = defineMessages({
  clearDifference({ subject, rivals: { lower, higher, unclear, tooFew }, onFixedRows }: Findings) {
    const [isAhead, isBehind] = [higher.length > 0, lower.length > 0]
    const sides = [
      about(higher, ({ en, zh }) => ({ en: `a lower test error than ${en}`, zh: `显著低于 ${zh}` })),
      about(lower, ({ en, zh }) => ({
        en: `a higher ${isAhead ? 'one' : 'test error'} than ${en}`,
        zh: `显著高于 ${zh}`,
      })),
    ].filter((side) => side !== false)
    const but = isAhead && isBehind ? { en: ', but ', zh: '，但' } : { en: '', zh: '' }
    return sentence(onFixedRows, [
      {
        en: `${subject.en} has ${sides.map(({ en }) => en).join(but.en)}`,
        zh: `${subject.zh} 的测试误差${sides.map(({ zh }) => zh).join(but.zh)}`,
      },
      about(unclear, ({ en, zh }) => ({
        en: `there is no clear difference from ${en}`,
        zh: `与 ${zh} 没有显著差异`,
      })),
      undecided(tooFew),
    ])
  },
  noClearDifference: ({ subject, rivals, onFixedRows }: Findings) =>
    sentence(onFixedRows, [
      {
        en: `there is no clear difference between ${subject.en} and ${listed(rivals.unclear, { en: 'or', zh: '' }).en}`,
        zh: `${subject.zh} 与 ${listed(rivals.unclear).zh} 的测试误差没有显著差异`,
      },
      undecided(rivals.tooFew),
    ]),
  tooFewRepeats: (p: { subject: Text; rivals: Text[]; isSingleSplit: boolean }) =>
    spaced({
      en: `${p.isSingleSplit ? 'With a single split there' : 'There'} are too few repeats to tell whether ${p.subject.en} differs from ${listed(p.rivals, { en: 'or', zh: '' }).en}.`,
      zh: `${p.isSingleSplit ? '只有单次划分，' : ''}重复次数太少，无法判断 ${p.subject.zh} 与 ${listed(p.rivals).zh} 是否有差异。`,
    }),
  notPaired: ({ subject }: { subject: Text }) =>
    spaced({
      en: `Nothing else was tested on the same rows as ${subject.en}, so there is no fair verdict.`,
      zh: `其余各项的测试样本都与 ${subject.zh} 不同，因此无法给出公平的结论。`,
    }),
  nothingToCompare: ({ subject }: { subject: Text }) =>
    spaced({
      en: `There is only ${subject.en} here, so there is nothing to compare it with.`,
      zh: `这里只有 ${subject.zh}，没有可对比的对象。`,
    }),

  beatsPersistence: (p: { winners: Text[]; perhaps: Text[]; others: Text[]; onFixedRows: boolean }) =>
    sentence(p.onFixedRows, [
      about(p.winners, ({ en, zh }) => ({
        en: `${en} ${verb(p.winners, 'beats', 'beat')} ${PERSISTENCE.en}`,
        zh: `${zh} 优于${PERSISTENCE.zh}`,
      })),
      about(p.perhaps, ({ en, zh }) => ({
        en: `${en} ${verb(p.perhaps, 'is', 'are')} ahead of it too, with too few repeats to be sure`,
        zh: `${zh} 的误差也更低，但重复次数太少，尚不能确定`,
      })),
      about(p.others, ({ en, zh }) => ({
        en: `${en} ${verb(p.others, 'is', 'are')} not clearly better than it`,
        zh: `${zh} 没有显著优势`,
      })),
    ]),
  mayBeatPersistence: ({ perhaps }: { perhaps: Text[] }) =>
    spaced({
      en: `${listed(perhaps).en} came out ahead of ${PERSISTENCE.en}, with too few repeats to be sure.`,
      zh: `${listed(perhaps).zh} 的误差低于${PERSISTENCE.zh}，但重复次数太少，尚不能确定。`,
    }),
  noneBeatsPersistence: ({ onFixedRows }: { onFixedRows: boolean }) =>
    sentence(onFixedRows, [
      { en: `no model clearly beats ${PERSISTENCE.en}`, zh: `没有模型显著优于${PERSISTENCE.zh}` },
    ]),
})

interface Others {
  subject: Text
  labels: Text[]
}

interface Budget {
  labels: Text[]
  evaluations: number
}

export const comparisonMessages = defineMessages({
  otherData: ({ subject, labels }: Others) =>
    spaced({
      en: `${listed(labels).en} did not predict the same data as ${subject.en}: the dataset, the test file, the target or the horizon differs. Their errors are not comparable.`,
      zh: `${listed(labels).zh} 与 ${subject.zh} 预测的不是同一份数据（数据集、测试集文件、目标列或预测步长不同），误差不可比。`,
    }),
  otherTestRows: ({ subject, labels }: Others) =>
    spaced({
      en: `${listed(labels).en} did not share test rows with ${subject.en}, so a difference may come from the split alone. Use the same split and seed to pair them.`,
      zh: `${listed(labels).zh} 与 ${subject.zh} 的测试样本不同，差异可能仅由划分造成。使用相同的划分和随机种子才能配对比较。`,
    }),
  partlyShared: ({ subject, labels }: Others) =>
    spaced({
      en: `${listed(labels).en} and ${subject.en} share only some of their runs' test rows. Tests and ranks use those runs alone; the other figures use all.`,
      zh: `${listed(labels).zh} 与 ${subject.zh} 只有部分运行的测试样本相同。检验和排名只用这些运行，其余数字使用全部运行。`,
    }),
  unequalBudgets: ({ least, most }: { least: Budget; most: Budget }) =>
    spaced({
      en: `The searches had different budgets: ${counted(most.evaluations, 'evaluation')} a run for ${listed(most.labels).en}, against ${formatCount(least.evaluations)} for ${listed(least.labels).en}.`,
      zh: `各搜索的预算不同：${listed(most.labels).zh} 每次运行评估 ${formatCount(most.evaluations)} 次，而 ${listed(least.labels).zh} 为 ${formatCount(least.evaluations)} 次。`,
    }),
  refinedBudget: ({ evaluations }: { evaluations: number }) => ({
    en: `GWO-ELM+ spends a different budget: ${counted(evaluations, 'evaluation')} a run, most with gradients, on several networks of its own size. Its error says nothing about which optimizer is better.`,
    zh: `GWO-ELM+ 的预算不同：每次运行评估 ${formatCount(evaluations)} 次，多数用到梯度，且训练多个自定规模的网络。其误差不能用来说明哪种优化算法更好。`,
  }),
  incomplete: ({ id, used, planned }: { id: number; used: number; planned: number }) => ({
    en: `Experiment ${id} is incomplete: ${formatCount(used)} of its ${counted(planned, 'run')} can be compared.`,
    zh: `实验 ${id} 不完整：计划的 ${formatCount(planned)} 次运行中有 ${formatCount(used)} 次可用于对比。`,
  }),
  untestedRuns: ({ count }: { count: number }) => ({
    en: `Left out: ${counted(count, 'run')} with no test error (unfinished, or a final model trained on all rows).`,
    zh: `已略去 ${count} 次没有测试误差的运行（未完成，或是用全部数据训练的最终模型）。`,
  }),
  tickedRuns: () => ({
    en: 'The ticked runs are summed up by experiment and method. The tests hold only if you did not pick them by their results.',
    zh: '所选运行已按实验和方法汇总。只有在未按结果挑选运行时，检验才成立。',
  }),
  withoutPersistence: () => ({
    en: 'Persistence is not among the methods, so nothing shows that these forecasts beat repeating the last value.',
    zh: '方法中没有持续性预测，因此无法说明这些预测优于重复最后一个值。',
  }),
  nothingTested: () => ({
    en: 'There is nothing to compare yet: no run has finished with a test error.',
    zh: '暂无可对比的内容：还没有得到测试误差的运行。',
  }),
  noSuchEntry: ({ method, known }: { method: string; known: string[] }) => ({
    en: `There is no finished "${method}" run to test against. Choose from ${known.join(', ')}.`,
    zh: `没有可作为基准的已完成“${method}”运行。可选值：${known.join('、')}。`,
  }),

  byCorrectedT: ({ subject }: { subject: Text }) =>
    spaced({
      en: `Test RMSE is compared with that of ${subject.en} split by split, by the Nadeau-Bengio corrected t-test, which allows for the overlap between splits.`,
      zh: `按每次划分与 ${subject.zh} 的测试集 RMSE 配对，采用 Nadeau-Bengio 校正 t 检验，以计入各次划分之间的重叠。`,
    }),
  byWilcoxon: ({ subject }: { subject: Text }) =>
    spaced({
      en: `The split is fixed, so repeats differ by their seeds alone. Test RMSE is compared with that of ${subject.en} by the Wilcoxon signed-rank test, which says nothing of other test rows.`,
      zh: `划分固定，各次重复只有随机种子不同。与 ${subject.zh} 的测试集 RMSE 采用 Wilcoxon 符号秩检验比较，结论不能推广到其他测试样本。`,
    }),
  byHolm: ({ tests }: { tests: number }) => ({
    en: `A difference is clear at a two-sided p below 0.05${tests > 1 ? `, after Holm's correction for ${tests} tests` : ''}.`,
    zh: `${tests > 1 ? `对 ${tests} 次检验作 Holm 校正后，` : ''}双侧 p 值小于 0.05 视为差异显著。`,
  }),
  byLogarithm: ({ labels }: { labels: Text[] }) =>
    spaced({
      en: `For ${listed(labels).en}, the errors span a factor of ten or more, so their logarithms are compared.`,
      zh: `与 ${listed(labels).zh} 比较时误差跨越十倍以上，因此比较其对数。`,
    }),
  withoutChance: () => ({
    en: 'Methods with no chance in them give one result on a fixed split, so they are compared without a test.',
    zh: '不含随机性的方法在固定划分上只有一个结果，因此直接比较，不作检验。',
  }),
  moreRepeats: ({ repeats }: { repeats: number }) => ({
    en: `Run it again with ${Math.max(10, repeats)} repeats or more to get a verdict.`,
    zh: `请至少重复 ${Math.max(10, repeats)} 次后再下结论。`,
  }),
  moreSplits: ({ splits }: { splits: number }) => ({
    en: `A verdict takes at least ${splits} different splits: add folds, or repeats of a random split.`,
    zh: `得出结论至少需要 ${splits} 种不同的划分：请增加折数，或增加随机划分的重复次数。`,
  }),
  targetByTarget: () => ({
    en: 'Each target is tested on its own, with no correction across targets.',
    zh: '各目标列分别检验，目标列之间不作校正。',
  }),
})

export const comparisonText = {
  inExperiment: (method: Method, id: number): Text => ({
    en: `${methodNames[method].en} #${id}`,
    zh: `${methodNames[method].zh} #${id}`,
  }),
  singleRun: ({ id, name, method }: Run): Text => ({
    en: `${name ? `"${name}"` : methodNames[method].en} (run ${id})`,
    zh: `${name ? `“${name}”` : methodNames[method].zh}（运行 ${id}）`,
  }),
  verdict: { en: 'Verdict', zh: '结论' },
  columns: {
    method: { en: 'Method', zh: '方法' },
    runs: { en: 'Runs', zh: '运行次数' },
    meanRmse: { en: 'Mean test RMSE', zh: '测试集 RMSE 均值' },
    sd: { en: '± SD', zh: '±标准差' },
    rank: { en: 'Mean rank', zh: '平均排名' },
    evaluations: { en: 'Evaluations', zh: '评估次数' },
    holmP: { en: 'p (Holm)', zh: 'p 值（Holm）' },
    against: (subject: Text): Text => spaced({ en: `Against ${subject.en}`, zh: `与 ${subject.zh} 相比` }),
    trainRmse: { en: 'Train RMSE', zh: '训练集 RMSE' },
    seconds: { en: 'Seconds', zh: '用时（秒）' },
    experiment: { en: 'Experiment', zh: '实验' },
  },
  findings: {
    reference: { en: 'reference', zh: '基准' },
    lower: { en: 'better', zh: '更好' },
    higher: { en: 'worse', zh: '更差' },
    unclear: { en: 'no clear difference', zh: '无显著差异' },
    tooFew: { en: 'too few repeats', zh: '重复次数太少' },
    unpaired: { en: 'other test rows', zh: '测试样本不同' },
  },
}
