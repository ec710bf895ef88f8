// Takes the README's screenshots again: npm run build && node scripts/electron-node.js docs/screenshots/take.ts
import { fileURLToPath } from 'node:url'
import { scratchFolder } from '../../test/support/scratch.ts'
import { launchWindow } from '../../test/support/window.ts'

const folder = scratchFolder()
const { app, page, call, open, resize, setAppearance } = await launchWindow(folder)
await resize(1280, 950)
const { id: dataset } = await call('datasets.addSample', 'pump')
const request = { methods: ['elm', 'gwo', 'pso', 'woa', 'random'], repeats: 10 }
const { id } = await call('experiments.start', { dataset, request })
await call('experiments.wait', id)
await open(`/compare?experiments=${id}`)
await page.reload()
for (const [language, name] of [
  ['en', 'Pump power'],
  ['zh', '水泵功率'],
]) {
  await setAppearance({ language, theme: 'light' })
  await call('experiments.annotate', { id, name })
  await page.waitForTimeout(1500)
  await page.screenshot({ path: fileURLToPath(new URL(`compare-${language}.png`, import.meta.url)) })
}
await app.close()
folder.remove()
