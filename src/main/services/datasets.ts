import type { Database } from '#main/store/database.ts'
import * as datasets from '#main/store/datasets.ts'
import type { ProgressHost } from '#main/tasks/protocol.ts'
import type { TableReader } from '#main/tasks/stored-tables.ts'
import { BLOCK_ROWS, blockCells, blockCount } from '#shared/cell-blocks.ts'
import { TILE, type datasetCalls } from '#shared/contract/datasets.ts'
import type { Dataset } from '#shared/records.ts'
import type { Cell } from '#shared/table.ts'
import type { Context, Handlers } from './dispatch.ts'
import { eraseDraft, receiveDataset, tableReader } from './stored-tables.ts'

export const datasetHandlers: Handlers<typeof datasetCalls> = {
  'datasets.inspect': ({ source, options }, { jobs, files, signal, onProgress }) =>
    jobs.run('inspectSource', { source: files.locate(source), options }, { progress: onProgress }, signal),

  'datasets.preview': ({ source, options }, { jobs, files, signal, onProgress }) =>
    jobs.run('previewSource', { source: files.locate(source), options }, { progress: onProgress }, signal),

  'datasets.import': (
    { source, options, name = source.name, dismissed = [] },
    { workspace, jobs, files, signal, onProgress },
  ) =>
    receiveDataset(workspace, (writer) =>
      jobs.run(
        'importSource',
        { source: files.locate(source), options, name, dismissed },
        { ...writer, progress: onProgress },
        signal,
      ),
    ),

  'datasets.addSample': (sample, { workspace, jobs, signal }) =>
    receiveDataset(workspace, (writer) => jobs.run('importSample', sample, writer, signal)),

  'datasets.list': (_, { workspace }) =>
    datasets
      .listDatasets(workspace.db)
      .map((dataset) => ({ ...dataset, columns: dataset.columns.map(({ name }) => name) })),
  'datasets.get': (id, { workspace }) => datasets.getDataset(workspace.db, id),
  'datasets.annotate': ({ id, name, note }, { workspace }) =>
    datasets.annotateDataset(workspace.db, id, name, note),
  'datasets.dependents': (id, { workspace }) => datasets.findDependents(workspace.db, id),

  async 'datasets.delete'(id, { workspace, announceChanges }) {
    datasets.withdrawDataset(workspace.db, workspace.owner, id)
    announceChanges()
    await eraseDraft(workspace.db, id)
  },

  'datasets.tile': ({ id, row, column }, { workspace }) => readTile(workspace.db, id, row, column),

  'datasets.distributions': (request, context) =>
    context.jobs.run('distributions', ...lendDataset(request, context)),
  'datasets.correlations': (request, context) =>
    context.jobs.run('correlations', ...lendDataset(request, context)),
  'datasets.relations': (request, context) => context.jobs.run('relations', ...lendDataset(request, context)),

  'datasets.export': ({ file, ...request }, context) =>
    context.files.fill(file, (path) =>
      context.jobs.run('exportDataset', ...lendDataset({ ...request, path }, context)),
    ),
}

/** The input, the host and the signal of a task that reads a dataset's cells. */
function lendDataset<Request extends { id: number }>(
  request: Request,
  { workspace, signal, onProgress }: Context,
): [Request & { dataset: Dataset }, TableReader & ProgressHost, AbortSignal] {
  const dataset = datasets.getDataset(workspace.db, request.id)
  return [{ ...request, dataset }, { ...tableReader(workspace), progress: onProgress }, signal]
}

function readTile(db: Database, id: number, firstRow: number, firstColumn: number): Cell[][] {
  const { rows, columns } = datasets.getDataset(db, id)
  const endRow = Math.min(rows, firstRow + TILE.rows)
  const parts = [...Array(blockCount(endRow)).keys()].slice(Math.floor(firstRow / BLOCK_ROWS))
  return [...columns.keys()].slice(firstColumn, firstColumn + TILE.columns).map((column) =>
    datasets
      .readBlocks(
        db,
        id,
        parts.map((part) => ({ column, part })),
      )
      .flatMap((block) => blockCells(block, firstRow, endRow)),
  )
}
