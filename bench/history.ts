// The Train and Runs pages in the real window, each timed from the click to the frame that shows the result.
import { mkdirSync } from 'node:fs'
import { printTable } from '#main/cli/terminal.ts'
import { openStudio } from '#main/services/studio.ts'
import { openDatabase, transact } from '#main/store/database.ts'
import { insertExperiment } from '#main/store/experiments.ts'
import { queueRuns, saveRun } from '#main/store/runs.ts'
import { spawnWorker } from '#main/cli/spawn.ts'
import { planRuns } from '#shared/settings.ts'
import { scratchFolder, smoothCsv } from '../test/support/scratch.ts'
import { launchWindow } from '../test/support/window.ts'

type Line = [what: string, milliseconds: number, target: number]
type Window = Awaited<ReturnType<typeof launchWindow>>

const STORED_RUNS = 10_000
const PREDICTIONS = 100_000
const WIDE_COLUMNS = 5000
const PAUSE_MS = 1500

export default async function benchHistory(): Promise<void> {
  const lines = [...(await inWindow(timeDemo)), ...(await inWindow(timeHistory, fillWorkspace))]
  printTable([
    ['in the window', 'ms', 'target', ''],
    ...lines.map(([what, ms, target]) => [
      what,
      ms.toFixed(0),
      String(target),
      ms <= target ? 'ok' : 'MISSED',
    ]),
  ])
}

async function inWindow(
  work: (window: Window) => Promise<Line[]>,
  prepare?: (workspace: string) => Promise<void>,
): Promise<Line[]> {
  const folder = scratchFolder()
  await prepare?.(folder.file('workspace'))
  const window = await launchWindow(folder)
  try {
    await window.setAppearance({ language: 'en' })
    await window.page.waitForTimeout(PAUSE_MS)
    return await work(window)
  } finally {
    await window.app.close()
    folder.remove()
  }
}

/** Clicks, or opens a path, and waits until `until` selects something and the frame with it is drawn. */
function time(
  { page }: Window,
  action: { click: string } | { open: string },
  until: string,
): Promise<number> {
  return page.evaluate(
    async ([action, until]) => {
      const frame = (): Promise<number> => new Promise(requestAnimationFrame)
      const task = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve))
      const started = performance.now()
      if ('open' in action) location.hash = action.open
      else document.querySelector<HTMLElement>(action.click)?.click()
      do await frame()
      while (!document.querySelector(until) && performance.now() - started < 10_000)
      // Charts draw in tasks of their own, and a frame is painted after its callbacks.
      await task()
      await frame()
      await task()
      return performance.now() - started
    },
    [action, until] as const,
  )
}

async function timeDemo(window: Window): Promise<Line[]> {
  const { page, call, open } = window
  const demo = await time(
    window,
    { click: '.welcome button' },
    'main:has([role=note]) .tiles[aria-busy=false]',
  )

  const { id } = await call('experiments.start', {
    dataset: 1,
    request: { iterations: 100_000, population: 1000 },
  })
  await open(`/runs/experiment/${id}`)
  await page.getByRole('main').getByText(/left$/).waitFor()
  const cancel = await time(window, { click: '.progress button' }, '.ending')

  const names = Array.from({ length: WIDE_COLUMNS }, (_, i) => `band ${i}`)
  const rows = Array.from({ length: 40 }, (_, row) =>
    names.map((_, i) => Math.sin((row + 1) * (i + 1)).toFixed(3)),
  )
  const source = { pasted: [names, ...rows].join('\n'), name: 'wide' }
  const wide = await call('datasets.import', { source, options: {} })
  return [
    ['the demo, to its errors and charts', demo, 300],
    ['Cancel', cancel, 500],
    [
      'open Train on 5,000 columns',
      await time(window, { open: `/train?dataset=${wide.id}` }, 'label[title="band 0"]'),
      500,
    ],
    [
      'untick one of them',
      await time(window, { click: 'label[title="band 0"]' }, 'label[title="band 0"] .muted'),
      100,
    ],
  ]
}

async function timeHistory(window: Window): Promise<Line[]> {
  const sortByError = 'thead th:nth-child(7) button'
  const sorted = (direction: string): string => `[aria-busy=false] th:nth-child(7)[aria-sort=${direction}]`
  const lines: Line[] = [
    ['open the history of 10,000 runs', await time(window, { open: '/runs' }, 'tbody tr'), 200],
    [
      'sort its experiments by test error',
      await time(window, { click: sortByError }, sorted('ascending')),
      200,
    ],
    [
      'list its runs, sorted',
      await time(window, { click: 'input[value=runs]' }, 'tbody a[href*="/run/"]'),
      200,
    ],
    ['sort them the other way', await time(window, { click: sortByError }, sorted('descending')), 200],
  ]
  const started = performance.now()
  await window.call('history.page', {
    of: 'runs',
    search: 'trial gwo 77',
    sort: { by: 'testR2', descending: true },
  })
  return [
    ...lines,
    ['search them, to the answer', performance.now() - started, 200],
    [
      'chart 100,000 predictions',
      await time(window, { open: '/runs/run/1' }, '.tiles > :last-child canvas[width]'),
      500,
    ],
  ]
}

/** Run 1 has the many predictions. The others are copies of a real small experiment, with errors that differ. */
async function fillWorkspace(workspace: string): Promise<void> {
  mkdirSync(workspace)
  const { call, close } = openStudio(workspace, spawnWorker(new URL('../src/main/job.ts', import.meta.url)))
  const train = async (rows: number, request: object) => {
    const dataset = await call('datasets.import', {
      source: { pasted: smoothCsv(rows), name: `${rows} rows` },
      options: {},
    })
    const { id } = await call('experiments.start', { dataset: dataset.id, request })
    return { ...(await call('experiments.wait', id)), dataset }
  }
  await train(PREDICTIONS + 2000, { methods: ['gwo'], testSize: PREDICTIONS })
  const experiment = await train(100, { methods: ['linear', 'elm', 'gwo'] })
  const run = await call('runs.get', 4)
  const artifacts = await call('runs.artifacts', 4)
  await close()
  if (run.status !== 'done') throw new Error('The experiment to copy did not finish.')

  const db = openDatabase(`${workspace}/workspace.sqlite`)
  const plans = planRuns(experiment.settings)
  transact(db, () => {
    for (let stored = 4; stored < STORED_RUNS; stored += plans.length) {
      const copy = insertExperiment(db, { ...experiment, rerunOf: undefined, name: `Trial ${stored}` })
      for (const id of queueRuns(db, 'bench', copy, plans)) {
        const test = { y: { ...run.metrics.test.y, rmse: 10 ** (3 * Math.sin(id)) } }
        saveRun(db, id, { ...artifacts, outcome: { ...run, metrics: { ...run.metrics, test } } })
      }
    }
  })
  db.close()
}
