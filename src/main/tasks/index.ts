/** What a job can do. A task loads when it is first used, so that a job starts quickly. */
export const tasks = {
  inspectSource: async () => (await import('./reading.ts')).inspectSource,
  previewSource: async () => (await import('./importing.ts')).previewSource,
  importSource: async () => (await import('./importing.ts')).importSource,
  importSample: async () => (await import('./samples.ts')).importSample,
  writeSmallTable: async () => (await import('./small-tables.ts')).writeSmallTable,
  measurePace: async () => (await import('./pace.ts')).measurePace,
  writeRunRows: async () => (await import('./run-rows.ts')).writeRunRows,
  exportDataset: async () => (await import('./dataset-export.ts')).exportDataset,
  distributions: async () => (await import('./exploring.ts')).distributions,
  correlations: async () => (await import('./exploring.ts')).correlations,
  relations: async () => (await import('./exploring.ts')).relations,
  train: async () => (await import('./training.ts')).train,
  assessMethod: async () => (await import('./final-model.ts')).assessMethod,
  readModelFile: async () => (await import('./model-files.ts')).readModelFile,
  renderModel: async () => (await import('./model-files.ts')).renderModel,
  predictRow: async () => (await import('./predicting.ts')).predictRow,
  previewPrediction: async () => (await import('./predicting.ts')).previewPrediction,
  predictInFull: async () => (await import('./predicting.ts')).predictInFull,
  forecastFile: async () => (await import('./forecasting.ts')).forecastFile,
  forecastDataset: async () => (await import('./forecasting.ts')).forecastDataset,
  measureImportance: async () => (await import('./explaining.ts')).measureImportance,
  traceDependence: async () => (await import('./explaining.ts')).traceDependence,
}

export type Tasks = { [Name in keyof typeof tasks]: Awaited<ReturnType<(typeof tasks)[Name]>> }
