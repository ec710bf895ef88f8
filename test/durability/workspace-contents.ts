export function fixtureFile(format, kind) {
  return new URL(`../fixtures/workspaces/format-${format}.${kind}.gz`, import.meta.url)
}

/** All that a user stored in a workspace, as plain JSON. */
export async function readEverything({ call }) {
  const each = (records, read) => Promise.all(records.map(read))
  const [datasets, experiments] = [await call('datasets.list'), await call('experiments.list')]
  const runs = await call('runs.list', {})
  const { models } = await call('models.list', { ready: true, search: '', offset: 0, limit: 100 })
  const contents = {
    datasets: await each(datasets, ({ id }) => call('datasets.get', id)),
    cells: await each(datasets, ({ id }) => call('datasets.tile', { id, row: 0, column: 0 })),
    experiments,
    samples: await each(experiments, ({ id }) => call('experiments.samples', id)),
    runs,
    artifacts: await each(runs, ({ id }) => call('runs.artifacts', id)),
    models: await each(models, ({ stored }) => call('models.get', stored)),
  }
  return JSON.parse(JSON.stringify(contents, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)))
}
