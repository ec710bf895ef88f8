import { getDataset, listDatasets } from '#main/store/datasets.ts'
import type { datasetCalls } from '#shared/contract/datasets.ts'
import type { Handlers } from './dispatch.ts'
import { receiveDataset } from './stored-tables.ts'

export const datasetHandlers: Handlers<typeof datasetCalls> = {
  'datasets.inspect': ({ source, options }, { jobs, files, signal, onProgress }) =>
    jobs.run('inspectSource', { source: files.locate(source), options }, { progress: onProgress }, signal),

  'datasets.import': ({ source, options }, { workspace, jobs, files, signal, onProgress }) =>
    receiveDataset(workspace, (writer) =>
      jobs.run(
        'importSource',
        { source: files.locate(source), options },
        { ...writer, progress: onProgress },
        signal,
      ),
    ),

  'datasets.addSample': (sample, { workspace, jobs, signal }) =>
    receiveDataset(workspace, (writer) => jobs.run('importSample', sample, writer, signal)),

  'datasets.list': (_, { workspace }) => listDatasets(workspace.db),
  'datasets.get': (id, { workspace }) => getDataset(workspace.db, id),
}
