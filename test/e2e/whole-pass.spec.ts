import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { noisyCsv } from '../support/noisy.ts'
import { expect, test } from './fixtures.ts'

const MOST_TABS = 120

test('a pass through the whole app needs no mouse, and makes no network request', async ({
  launch,
  folder,
}) => {
  const netLog = folder.file('net-log.json')
  const { app, page, resize, answerFileDialogs } = await launch({ args: [`--log-net-log=${netLog}`] })
  await resize(1100, 700)

  async function reach(control) {
    await expect(control).toBeEnabled()
    for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs, `Tab never reaches ${control}`).toBeLessThan(MOST_TABS)
      await page.keyboard.press('Tab')
    }
  }
  async function press(role, name, within = page) {
    await reach(within.getByRole(role, { name, exact: typeof name === 'string' }).first())
    await page.keyboard.press(role === 'checkbox' ? 'Space' : 'Enter')
  }
  async function save(button, name, { fromMenu = false } = {}) {
    await answerFileDialogs(folder.file(name))
    await press('button', button)
    if (fromMenu) {
      await expect(page.locator('.n-dropdown-option').first()).toBeVisible()
      for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key)
    }
    await expect.poll(() => existsSync(folder.file(name))).toBe(true)
    await expect(page.locator('.n-dropdown-option')).toHaveCount(0)
  }
  const dialog = page.getByRole('dialog')

  await test.step('import and explore', async () => {
    await answerFileDialogs(folder.file('plant.csv', noisyCsv(80)))
    await press('button', 'Import a file')
    for (const step of ['Import', 'View the data']) await press('button', step, dialog)
    await press('tab', 'Table')
    for (const tab of ['Columns', 'Correlation', /^Inputs against/]) {
      await page.keyboard.press('ArrowRight')
      await expect(page.getByRole('tab', { name: tab })).toHaveAttribute('aria-selected', 'true')
    }
    await press('button', 'Train')
  })

  await test.step('train, compare and report', async () => {
    await reach(page.getByRole('textbox', { name: 'Repeats', exact: true }))
    await page.keyboard.type('3')
    await press('button', 'Start')
    await save('PDF report', 'report.pdf')
    await press('link', 'Runs')
    await press('link', 'Compare')
    await press('checkbox', 'Tick number 1')
    await press('button', 'Compare')
    await save('Save chart', 'figure.svg', { fromMenu: true })
  })

  await test.step('finalize, predict, export and back up', async () => {
    await press('link', 'Runs')
    await press('link', 'plant.csv')
    await press('button', 'Train final model')
    await press('button', 'Train on all rows', dialog)
    await answerFileDialogs(folder.file('new.csv', noisyCsv(10, 2)))
    await press('button', 'Choose a file')
    await save('Save predictions', 'predicted.csv', { fromMenu: true })
    await save('Export', 'model.out', { fromMenu: true })
    await press('link', 'Workspace')
    await save('Back up…', 'backup.gwoelm')
  })

  // One request from a session that the app does not use shows that the log would have caught any other.
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const control = `127.0.0.1:${server.address().port}`
  await app.evaluate(async ({ session }, url) => {
    const unlocked = session.fromPartition('control')
    unlocked.webRequest.onBeforeRequest(null)
    await unlocked.fetch(url)
  }, `http://${control}`)
  server.close()
  await app.close()
  const events = readFileSync(netLog, 'utf8').split('"events":')[1]
  const hosts = Array.from(events.matchAll(/"(?:url|host)":"(?:\w+:\/\/)?([^/:"]+)/g), ([, host]) => host)
  expect([...new Set(hosts)]).toEqual(['127.0.0.1'])
})
