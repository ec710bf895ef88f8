// Large files in the real window: how long each step takes, and how long it ever blocks the window.
import { appendFileSync, statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { printTable } from '#main/cli/terminal.ts'
import { createRandom } from '#main/engine/random.ts'
import { formatCount } from '#shared/text.ts'
import { scratchFolder } from '../test/support/scratch.ts'
import { launchWindow } from '../test/support/window.ts'
import { measureFreezes } from './support/freeze-meter.ts'
import { reportLimit } from './support/report.ts'
import { waitFor } from './support/wait-for.ts'

const TARGETS = { seconds: 1.5, growth: 12, megabytes: 1500, freeze: 100 }
/** The app times the machine in its first second, sooner than anyone can drop a file. */
const SETTLING_MS = 2000
/** Of the small file, whose median counts. */
const TRIALS = 5
const SMALL = { rows: 100_000, columns: 20 }
const LARGE = { rows: 1_000_000, columns: 20 }
const WIDE = { rows: 400, columns: 5000 }

/** Readings of six or seven digits, as an instrument writes them. */
function writeCsv(folder, { rows, columns }): string {
  const random = createRandom(1, 'import benchmark')
  const readings = Array.from({ length: 100_000 }, () => (1000 * random.next()).toFixed(4))
  const names = Array.from({ length: columns }, (_, i) => `x${i + 1}`)
  const path = folder.file('table.csv', `${names}\n`)
  const line = () => `${names.map(() => readings[Math.floor(random.next() * readings.length)])}\n`
  const length = 100
  for (let row = 0; row < rows; row += length) appendFileSync(path, Array.from({ length }, line).join(''))
  return path
}

async function importAndShow({ page, drop }, path: string): Promise<void> {
  await drop(path)
  await waitFor(page, '.import-dialog [type=submit]:enabled', { click: true })
  await waitFor(page, '.import-dialog button', { text: 'View the data', click: true })
  await waitFor(page, 'main [role=cell]', { text: '.' })
}

async function openTab({ page }, text: string, ready: string): Promise<void> {
  await waitFor(page, '[role=tab]', { text, click: true })
  await waitFor(page, ready)
}

function laterSteps(window, folder): Record<string, () => Promise<unknown>> {
  const { page, call } = window
  return {
    async 'scroll to the last cell'() {
      await page.evaluate(() => document.querySelector('main [role=table]').scrollTo(1e9, 1e9))
      await sleep(50)
      await waitFor(page, 'main [role=row]:last-child [role=cell]:last-child', { text: '.' })
    },
    histograms: () => openTab(window, 'Columns', 'table[aria-busy=false]'),
    correlation: () => openTab(window, 'Correlation', 'tfoot'),
    'inputs against the target': () => openTab(window, 'Inputs', '[role=figure]:nth-child(12)'),
    async 'export as CSV'() {
      await window.answerFileDialogs(folder.file('export.csv'))
      const file = await call('dialogs.save', { name: 'export', extension: 'csv' })
      await call('datasets.export', { id: 1, format: 'csv', file })
    },
    async 'load for training'() {
      const request = { methods: ['linear'], inputs: ['x1', 'x2'] }
      await call('experiments.wait', (await call('experiments.start', { dataset: 1, request })).id)
    },
    async 'delete, and shrink the file by half'() {
      const size = () => statSync(`${window.workspace}/workspace.sqlite`).size
      const before = size()
      await window.open('/datasets')
      await call('datasets.delete', 1)
      while (size() > before / 2) await sleep(50)
    },
  }
}

/** Each shape gets a fresh window. The memory is the sum of every process's peak by the end of the import. */
async function measureShape(shape, withLaterSteps: boolean) {
  const folder = scratchFolder()
  const path = writeCsv(folder, shape)
  const window = await launchWindow(folder)
  try {
    await window.setAppearance({ language: 'en' })
    await window.open('/datasets')
    await waitFor(window.page, 'h2', { text: 'No datasets yet' })
    await sleep(SETTLING_MS)
    const imported = await measureFreezes(window, () => importAndShow(window, path))
    const megabytes = await window.app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { memory }) => sum + (memory.peakWorkingSetSize * 1024) / 1e6, 0),
    )
    const steps = [{ step: 'import, store and show', ...imported }]
    for (const [step, work] of withLaterSteps ? Object.entries(laterSteps(window, folder)) : [])
      steps.push({ step, ...(await measureFreezes(window, work)) })
    return {
      label: `${formatCount(shape.rows)} × ${formatCount(shape.columns)}`,
      megabytes,
      steps,
      ...imported,
    }
  } finally {
    await window.app.close()
    folder.remove()
  }
}

export default async function benchImport(): Promise<void> {
  const trials = []
  for (let trial = 0; trial < TRIALS; trial++) trials.push(await measureShape(SMALL, false))
  const small = trials.sort((a, b) => a.seconds - b.seconds)[TRIALS >> 1]
  const large = await measureShape(LARGE, true)
  const wide = await measureShape(WIDE, true)
  const steps = [small, large, wide].flatMap(({ label, steps }) => steps.map((step) => ({ label, ...step })))
  printTable(
    [
      ['table', 'step', 'seconds', 'main blocked (ms)', 'page blocked (ms)'],
      ...steps.map(({ label, step, seconds, main, page }) => [
        label,
        step,
        seconds.toFixed(2),
        main.toFixed(0),
        page.toFixed(0),
      ]),
    ],
    2,
  )
  reportLimit(`Seconds for ${small.label}`, small.seconds, TARGETS.seconds)
  reportLimit('Ten times the rows, times as long', large.seconds / small.seconds, TARGETS.growth)
  reportLimit('Ten times the rows, MB', large.megabytes, TARGETS.megabytes)
  reportLimit(
    'Longest freeze, ms',
    Math.max(...steps.flatMap(({ main, page }) => [main, page])),
    TARGETS.freeze,
  )
}
