import { comparisonText } from '../locales/comparison.ts'
import { historyText } from '../locales/history.ts'
import { resultText } from '../locales/results.ts'
import { settingValues } from '../locales/setting-values.ts'
import { settingLabels } from '../locales/settings.ts'
import type { Experiment } from '../records.ts'
import type { SmallTable } from '../small-table.ts'
import type { Cell } from '../table.ts'
import type { Language, Text } from '../text.ts'
import type { Comparison } from './records.ts'

const SHORT_HASH = 8
const MOST_NAMES = 3

export function comparisonName({ experiments }: Comparison): string {
  const names = [...new Set(experiments.map(({ name }) => name))]
  return names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? '…' : '')
}

/** One line an experiment, and a column for each thing in which they differ. Null when they do not. */
export function differencesTable(experiments: Experiment[], language: Language): SmallTable | null {
  const records = experiments.map((experiment): [Text, Cell][] => [
    // A file can change and keep its name.
    [historyText.dataset, `${experiment.datasetName} (${experiment.datasetHash.slice(0, SHORT_HASH)})`],
    [settingLabels.testDataset, experiment.testHash?.slice(0, SHORT_HASH) ?? null],
    ...settingValues(experiment.settings, language),
    [resultText.version, experiment.appVersion],
  ])
  const [first = []] = records
  const differing = [...first.keys()].filter((i) => records.some((record) => record[i][1] !== first[i][1]))
  if (differing.length === 0) return null
  return {
    columns: [comparisonText.columns.experiment, ...differing.map((i) => first[i][0])].map(
      (text) => text[language],
    ),
    rows: experiments.map(({ id, name }, row) => [
      `#${id} ${name}`,
      ...differing.map((i) => records[row][i][1]?.toString() ?? null),
    ]),
  }
}
