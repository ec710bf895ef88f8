// What a user waits for in the window and the terminal, and the memory that the window holds.
import { chromium } from '@playwright/test'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { quantile } from '#shared/descriptive.ts'
import { EXPORT_FORMATS } from '#shared/model-file.ts'
import { DEMO_REQUEST } from '#shared/samples.ts'
import { LAUNCHER } from '../test/support/command-line.ts'
import { scratchFolder } from '../test/support/scratch.ts'
import { launchWindow, windowCommand } from '../test/support/window.ts'
import { measureFreezes } from './support/freeze-meter.ts'
import { reportLimit } from './support/report.ts'
import { waitFor } from './support/wait-for.ts'

const TRIALS = 5
const SETTLING_MS = 3000
/** An idle page collects its garbage after about half of this. */
const COLLECTING_MS = 25_000
const EXPERIMENTS = 50

export default async function benchApp(): Promise<void> {
  const starts = []
  for (let trial = 0; trial < TRIALS; trial++) starts.push(await inFreshWindow(measureStart))
  const median = (figure: string): number =>
    quantile(
      starts.map((start) => start[figure]),
      0.5,
    )
  console.log('Medians of several starts, each in a new workspace.')
  reportLimit('Launch to a usable window, s', median('launch'), 1.2)
  reportLimit('Click to finished demo, s', median('demo'), 0.3)
  reportLimit('gwo-elm demo, whole process, s', timeDemoCommand(), 0.5)
  if (process.platform === 'linux') {
    reportLimit('Idle, MB (PSS)', median('megabytes'), 350)
    console.log(`After each ${EXPERIMENTS} experiments, MB (PSS): ${await inFreshWindow(measureGrowth)}`)
  }
  await measureWork()
}

/** Playwright's Electron driver would slow the start and add to the memory, so this attaches late, to the page alone. */
async function inFreshWindow(measure) {
  const folder = scratchFolder()
  const { executablePath, args, env } = windowCommand(folder, {
    args: ['--remote-debugging-port=0'],
    env: { LANGUAGE: 'en' },
  })
  const startedAt = Date.now()
  const app = spawn(executablePath, args, { env, stdio: 'ignore' })
  try {
    await sleep(SETTLING_MS)
    const megabytes = process.platform === 'linux' ? megabytesOf(app.pid) : NaN
    const [port] = readFileSync(folder.file('user-data/DevToolsActivePort'), 'utf8').split('\n')
    const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts()
    return await measure({ page: context.pages()[0], startedAt, megabytes, pid: app.pid })
  } finally {
    app.kill()
    await once(app, 'exit')
    folder.remove()
  }
}

/** The proportional set size of a process and all that descend from it. */
function megabytesOf(pid: number): number {
  const children =
    spawnSync('pgrep', ['-P', `${pid}`])
      .stdout.toString()
      .match(/\d+/g) ?? []
  const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) * 1.024e-3
  return children.reduce((sum, child) => sum + megabytesOf(Number(child)), own)
}

async function measureStart({ page, startedAt, megabytes }) {
  // The largest paint is that of the welcome text, which comes with its buttons.
  const paintedAt = await page.evaluate(
    () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) =>
          resolve(performance.timeOrigin + list.getEntries().at(-1).startTime),
        ).observe({
          type: 'largest-contentful-paint',
          buffered: true,
        }),
      ),
  )
  const demoMs = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame)
    const clickedAt = performance.now()
    document.querySelector('main button').click()
    const isDone = () =>
      /\de-1\d/.test(document.querySelector('main table')?.textContent) &&
      document.querySelectorAll('canvas').length === 2
    while (!isDone()) await frame()
    await frame()
    return performance.now() - clickedAt
  })
  return { launch: (paintedAt - startedAt) / 1000, demo: demoMs / 1000, megabytes }
}

async function measureGrowth({ page, pid }): Promise<string> {
  const sizes = []
  for (let round = 0; round < 3; round++) {
    for (let experiment = 0; experiment < EXPERIMENTS; experiment++) {
      await waitFor(page, 'nav a', { text: 'Train', click: true })
      await waitFor(page, 'main button:enabled', { text: 'Run the demo', click: true })
      await waitFor(page, 'main table', { text: 'e-10' })
    }
    await sleep(COLLECTING_MS)
    sizes.push(Math.round(megabytesOf(pid)))
  }
  return sizes.join(', ')
}

/** Through the launcher, on the Node that is on the PATH, as a user runs it. */
function timeDemoCommand(): number {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const seconds = Array.from({ length: 2 * TRIALS + 1 }, () => {
    const folder = scratchFolder()
    const startedAt = performance.now()
    execFileSync('node', [LAUNCHER, 'demo', '--workspace', folder.path], { env, stdio: 'ignore' })
    const elapsed = performance.now() - startedAt
    folder.remove()
    return elapsed / 1000
  })
  return quantile(seconds, 0.5)
}

async function measureWork(): Promise<void> {
  const folder = scratchFolder()
  const window = await launchWindow(folder)
  const { page, call, open } = window
  const reportFreeze = async (name: string, work: () => Promise<unknown>): Promise<void> => {
    const { main, page } = await measureFreezes(window, work)
    reportLimit(`Longest freeze while ${name}, ms`, Math.max(main, page), 100)
  }
  async function start(request) {
    const { id: dataset } = await call('datasets.addSample', 'pump')
    const { id } = await call('experiments.start', { dataset, request })
    await open(`/runs/experiment/${id}`)
    return id
  }
  try {
    await window.setAppearance({ language: 'en' })
    await sleep(SETTLING_MS)
    await reportFreeze('training', async () => {
      await start({ repeats: 10 })
      await waitFor(page, 'main button', { text: 'PDF report' })
      await sleep(500)
    })
    await reportFreeze('exporting', async () => {
      const run = (await call('runs.list', {})).find(({ method }) => method === 'gwo-plus').id
      for (const format of EXPORT_FORMATS) {
        await window.answerFileDialogs(folder.file(`${format}_model.m`))
        await call('models.export', {
          model: { run },
          format,
          file: await call('dialogs.save', { name: 'model', extension: 'm' }),
        })
      }
    })
    await reportFreeze('writing a report', async () => {
      await window.answerFileDialogs(folder.file('report.pdf'))
      await waitFor(page, 'main button', { text: 'PDF report', click: true })
      await waitFor(page, '.n-message', { text: 'report.pdf' })
    })

    const endless = await start({ ...DEMO_REQUEST, methods: ['gwo'], iterations: 100_000 })
    await sleep(1000)
    const cancelledAt = performance.now()
    await call('experiments.cancel', endless)
    reportLimit('Cancel, s', (performance.now() - cancelledAt) / 1000, 0.5)
  } finally {
    await window.app.close()
    folder.remove()
  }
}
