import { createRandom } from '#main/engine/random.ts'
import { correlationsOf, distributionOf, relationOf } from '#main/tables/explore.ts'
import { AppError } from '#shared/errors.ts'
import type { Correlations, Distribution, Relation } from '#shared/exploring.ts'
import { datasetMessages } from '#shared/locales/datasets.ts'
import type { Dataset } from '#shared/records.ts'
import { isNumeric, type Column, type NumericColumn } from '#shared/table.ts'
import { progressBetween, type ProgressHost, type Remote } from './protocol.ts'
import { loadTable, type TableReader } from './stored-tables.ts'

type Host = Remote<TableReader & ProgressHost>

export async function distributions(
  { dataset, names }: { dataset: Dataset; names: string[] },
  host: Host,
): Promise<Distribution[]> {
  const { columns } = await loadTable(host, dataset, names, host.progress)
  const summaries = dataset.columns.filter(({ name }) => names.includes(name))
  return columns.map((column, index) => distributionOf(column, summaries[index]))
}

export async function correlations(
  { dataset, target }: { dataset: Dataset; target: string },
  host: Host,
): Promise<Correlations> {
  const names = dataset.columns
    .filter(({ name, kind, leftOut }) => kind === 'number' && (leftOut === null || name === target))
    .map(({ name }) => name)
  const { columns } = await loadTable(host, dataset, names, progressBetween(host, 0, 0.5))
  return correlationsOf(columns.filter(isNumeric), findTarget(columns, target), progressBetween(host, 0.5, 1))
}

export async function relations(
  { dataset, names, target }: { dataset: Dataset; names: string[]; target: string },
  host: Host,
): Promise<Relation[]> {
  const { columns } = await loadTable(host, dataset, [...names, target], host.progress)
  const targetColumn = findTarget(columns, target)
  return columns
    .filter((column) => column !== targetColumn)
    .map((column) => {
      const random = createRandom(1, 'points of a chart')
      return relationOf(column, targetColumn, (count) => Math.floor(random.next() * count))
    })
}

function findTarget(columns: Column[], name: string): NumericColumn {
  const target = columns.filter(isNumeric).find((column) => column.name === name)
  if (!target) throw new AppError(datasetMessages.notANumericColumn({ name }))
  return target
}
