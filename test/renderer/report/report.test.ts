import { expect, test } from 'vitest'
import { writeReport } from '#renderer/report/report.ts'
import { compare } from '#shared/comparison/compare.ts'
import { methodsParagraph } from '#shared/locales/methods-paragraph.ts'
import { around, chosenWith, settingsWith } from '../../support/comparisons.ts'

const ERRORS = { elm: around(3, 6), gwo: around(2, 6) }
const report = (chosen, language = 'en', datasets = []) =>
  writeReport({ comparison: compare(chosen), figures: [[]], datasets, language, time: 0 })

test.each([
  [{}, /tested on 20% of the rows, drawn at random\. This was done once, with seed 1/, /随机抽取 20% 的样本/],
  [
    { repeats: 5, seed: 7 },
    /5 times \(seeds 7 to 11\), with a new split/,
    /随机种子 7 至 11），每次重新划分/,
  ],
  [
    { split: 'ordered', testSize: 30, repeats: 2 },
    /last 30 rows.*on the same test rows/,
    /最后 30 行.*测试集相同/,
  ],
  [
    { testSize: null, testDataset: 2, repeats: 2 },
    /separate file.*on the same test rows/,
    /独立的文件.*测试集相同/,
  ],
  [
    { testSize: null, folds: 4, group: 'site' },
    /4-fold cross-validation.*value of "site"/,
    /4 折交叉验证.*“site”/,
  ],
  [
    { split: 'ordered', testSize: null, folds: 4, time: 'day' },
    /order of "day".*rolling origin.*5 blocks/,
    /滚动起点/,
  ],
  [
    { hidden: [5, 9], activation: ['tanh', 'relu'] },
    /5 or 9 hidden.*Tanh or ReLU.*4 architectures/,
    /4 种结构/,
  ],
  [{ targets: ['抗压 强度'] }, /predict "抗压 强度"/, /预测“抗压 强度”/],
  [{ ridge: 0.01 }, /ridge regression \(λ = 0.01\).*training MSE plus λ‖β‖²/, /岭回归（λ = 0.01）/],
  [{ fitness: 'cv', innerFolds: 3 }, /MSE of 3-fold cross-validation inside the training rows/, /内部 3 折/],
  [
    { population: 30, iterations: 70, scaling: 'zscore' },
    /standardised.*2,100 fitness evaluations/,
    /评估 2,100 次/,
  ],
  [
    { split: 'ordered', lags: 7, horizon: 3 },
    /1 to 3 steps ahead from the last 7 values.*pooled/,
    /未来 1 至 3 步/,
  ],
])('the methods paragraph is true to %j', (changes, english, chinese) => {
  const { en, zh } = methodsParagraph(settingsWith(changes))
  expect(en).toMatch(english)
  expect(zh).toMatch(chinese)
})

test('the methods paragraph leaves out what was not used', () => {
  expect(methodsParagraph(settingsWith({ methods: ['linear'] })).en).not.toMatch(/ELM|search|neuron/)
  expect(methodsParagraph(settingsWith({ methods: ['elm', 'gwo'] })).en).not.toMatch(
    /ridge|architectures|fold|swarm|linear/i,
  )
})

test('a report cites what it uses, and says when it covers only some runs', () => {
  const html = report([chosenWith(ERRORS, { repeats: 10 })])
  expect(html).toContain('This report covers 12 of those 20 runs.')
  expect(html).toContain('Nadeau, C. and Bengio')
  expect(html).not.toMatch(/Wilcoxon|Whale/)
})

test.each(['en', 'zh'])("users' text stays text in a report in %s", (language) => {
  const name = '</title><b>x</b> a_b & 50% "$&"'
  const chosen = [1, 2].map((id) =>
    chosenWith(ERRORS, { id, targets: [name], inputs: [name + id], group: name }),
  )
  for (const { experiment } of chosen)
    Object.assign(experiment, { name, datasetName: name, notices: [{ code: 'any', en: name, zh: name }] })
  const columns = [{ name, missing: 0, min: 0, mean: 1, max: 2, levels: null }]
  const html = report(chosen, language, [{ hash: 'data', name, rows: 100, columns }])
  expect(html).not.toMatch(/<b>x|& 50/)
  expect(html.match(/<\/title>/g)).toHaveLength(1)
  expect(html).toContain('>&#60;/title&#62;&#60;b&#62;x&#60;/b&#62; a_b &#38; 50% &#34;$&#38;&#34;</td>')
})
