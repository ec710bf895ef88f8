// The Compare page in the real window, timed from opening it to the frame in which its last chart is drawn.
import { printTable } from '#main/cli/terminal.ts'
import { OPTIMIZERS } from '#shared/settings.ts'
import { scratchFolder, smoothCsv } from '../test/support/scratch.ts'
import { launchWindow } from '../test/support/window.ts'

const TARGET_MS = 500
const CHARTS = 4

/** The page costs the same whatever the searches found, so they are few wolves on few neurons. */
const QUICK = { population: 4, iterations: 50, hidden: [4] }

export default async function benchCompare(): Promise<void> {
  const folder = scratchFolder()
  const { app, page, call, open } = await launchWindow(folder)

  async function train(rows: number, requests: object[]): Promise<number[]> {
    const source = { pasted: smoothCsv(rows), name: `${rows} rows` }
    const dataset = (await call('datasets.import', { source, options: {} })).id
    const ids = []
    for (const request of requests) {
      const { id } = await call('experiments.start', { dataset, request: { ...QUICK, ...request } })
      ids.push((await call('experiments.wait', id)).id)
    }
    return ids
  }

  async function time(experiments: number[]): Promise<number> {
    await open('/models')
    await page.waitForTimeout(500)
    return page.evaluate(
      async ([path, charts]) => {
        const started = performance.now()
        location.hash = path
        do await new Promise(requestAnimationFrame)
        while (document.querySelectorAll('canvas[width]').length < charts)
        await new Promise((resolve) => setTimeout(resolve))
        return performance.now() - started
      },
      [`/compare?experiments=${experiments}`, CHARTS] as const,
    )
  }

  try {
    const trials = Array.from({ length: 20 }, (_, i) => ({
      methods: ['elm', 'gwo'],
      repeats: 5,
      hidden: [i + 1],
    }))
    const cases = {
      '8 methods × 25 repeats, first visit': await train(1000, [
        { methods: ['elm', ...OPTIMIZERS], repeats: 25 },
      ]),
      '20 experiments of 10 runs': await train(1000, trials),
      '2 methods × 100 repeats on 20,000 rows': await train(20_000, [
        { methods: ['elm', 'gwo'], repeats: 100, iterations: 2 },
      ]),
    }
    const lines = [['comparing 200 runs', 'ms', 'target', '']]
    for (const [what, experiments] of Object.entries(cases)) {
      const ms = await time(experiments)
      lines.push([what, ms.toFixed(0), String(TARGET_MS), ms <= TARGET_MS ? 'ok' : 'MISSED'])
    }
    printTable(lines)
  } finally {
    await app.close()
    folder.remove()
  }
}
