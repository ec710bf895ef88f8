/** What a job can do. A task loads when it is first used, so that a job starts quickly. */
export const tasks = {
  inspectSource: async () => (await import('./reading.ts')).inspectSource,
  importSource: async () => (await import('./reading.ts')).importSource,
  importSample: async () => (await import('./samples.ts')).importSample,
  train: async () => (await import('./training.ts')).train,
}

export type Tasks = { [Name in keyof typeof tasks]: Awaited<ReturnType<(typeof tasks)[Name]>> }
