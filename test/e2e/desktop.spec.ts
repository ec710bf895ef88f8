import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, renameSync } from 'node:fs'
import { hasDisplay } from '../../bin/electron.js'
import { windowCommand } from '../support/window.ts'
import { expect, test } from './fixtures.ts'

async function startExperiment({ call }, request) {
  const dataset = await call('datasets.addSample', 'reference')
  return (await call('experiments.start', { dataset: dataset.id, request: { methods: ['gwo'], ...request } }))
    .id
}

test('closing during a run asks first; the task bar, the window and the log keep up', async ({
  launch,
  folder,
}) => {
  const first = await launch()
  const size = ({ app }) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize())
  await first.resize(1111, 722)
  await first.app.evaluate(({ BrowserWindow }) => {
    globalThis.answer = 0
    BrowserWindow.getAllWindows()[0].setProgressBar = (share) => (globalThis.progress = share)
  })
  const id = await startExperiment(first, { repeats: 1000, hidden: [40] })
  await expect.poll(() => first.app.evaluate(() => globalThis.progress)).toBeGreaterThan(0.002)

  await first.app.evaluate(({ app }) => app.quit())
  await expect
    .poll(() => first.app.evaluate(() => globalThis.questions))
    .toEqual(['An experiment is still running. Stop it?'])
  expect((await first.call('experiments.get', id)).status).toBe('running')
  const lastSize = await size(first)
  await first.app.evaluate(() => (globalThis.answer = 1))
  await first.app.close()

  const second = await launch()
  const statuses = new Set((await second.call('runs.list', {})).map(({ status }) => status))
  expect(statuses).toEqual(new Set(['done', 'cancelled']))
  expect(await size(second)).toEqual(lastSize)
  expect(readFileSync(folder.file('user-data/logs/studio.log'), 'utf8').match(/Started /g)).toHaveLength(2)
})

test('a long experiment that ends behind another window gives a notice', async ({ launch }) => {
  const studio = await launch()
  await studio.app.evaluate(({ BrowserWindow, Notification }) => {
    BrowserWindow.getAllWindows()[0].isFocused = () => false
    Notification.prototype.show = function () {
      globalThis.notice = [this.title, this.body]
    }
  })
  await studio.call(
    'experiments.wait',
    await startExperiment(studio, { repeats: 20, hidden: [60], activation: ['relu'] }),
  )
  await expect
    .poll(() => studio.app.evaluate(() => globalThis.notice))
    .toEqual(['Experiment finished', 'y = x1² + x2²'])
})

test('a workspace is backed up, restored and switched, also by a second launch', async ({
  launch,
  folder,
}) => {
  const studio = await launch()
  const { page, call } = studio
  const [backup, restored, third] = ['thesis.gwoelm', 'restored', 'third'].map((name) => folder.file(name))
  await call('experiments.wait', await startExperiment(studio, {}))
  const runs = await call('runs.list', {})

  await page.getByRole('link', { name: 'Workspace' }).click()
  await studio.answerFileDialogs(backup, backup, restored)
  await page.getByRole('button', { name: 'Back up…' }).click()
  await expect(page.getByText('Saved thesis.gwoelm')).toBeVisible()
  await page.getByRole('button', { name: 'Restore a backup…' }).click()
  await expect(page.locator('.path')).toHaveText(restored)
  expect(await call('runs.list', {})).toEqual(runs)

  const { executablePath, args, env } = windowCommand(folder)
  const [status] = await once(spawn(executablePath, [...args, '--workspace', third], { env }), 'exit')
  expect(status).toBe(0)
  await expect(page.locator('.path')).toHaveText(third)
  expect(await call('runs.list', {})).toEqual([])

  await page.getByRole('button', { name: studio.workspace }).click()
  await expect(page.locator('.path')).toHaveText(studio.workspace)
})

test('a remembered workspace that has gone is not replaced by an empty one', async ({ launch, folder }) => {
  const [thesis, unplugged] = [folder.file('thesis'), folder.file('unplugged')]
  const unnamed = {
    env: {
      GWO_ELM_WORKSPACE: '',
      XDG_DATA_HOME: folder.file('data'),
      HOME: folder.path,
      LOCALAPPDATA: folder.path,
    },
  }
  const folderInUse = async () => {
    const { app, call } = await launch(unnamed)
    const { current } = await call('workspaces.list')
    await app.close()
    return current
  }
  const first = await launch()
  await first.answerFileDialogs(thesis)
  await first.call('workspaces.switch').catch(() => 'the page reloads before it can answer')
  await expect.poll(() => first.call('workspaces.list').catch(() => null)).toMatchObject({ current: thesis })
  await first.app.close()

  renameSync(thesis, unplugged)
  expect(await folderInUse()).not.toBe(thesis)
  expect(existsSync(thesis)).toBe(false)
  renameSync(unplugged, thesis)
  expect(await folderInUse()).toBe(thesis)
})

test('the native menu follows the language, and leads to pages and the About box', async ({ launch }) => {
  test.skip(!hasDisplay(), 'Headless Chromium has no menu bar.')
  const { app, page, setAppearance } = await launch()
  const click = (label) =>
    app.evaluate(({ Menu }, label) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
      const item = items.find((item) => item.label === label)
      item?.click()
      return item?.accelerator
    }, label)

  await expect.poll(() => click('Models')).toBe('CmdOrCtrl+5')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Models')
  await setAppearance({ language: 'zh' })
  await expect.poll(() => click('数据集')).toBe('CmdOrCtrl+1')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('数据集')
  await click('关于 GWO-ELM Studio')
  await expect.poll(() => app.evaluate(() => globalThis.questions)).toEqual(['GWO-ELM Studio'])
})
