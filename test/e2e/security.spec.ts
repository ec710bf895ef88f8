import { existsSync } from 'node:fs'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, test } from './fixtures.ts'

test('the page has no Node, no way out, and no way to name a file', async ({ launch, folder }) => {
  const { app, page, call, pageErrors } = await launch()
  let requests = 0
  const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = `http://127.0.0.1:${server.address().port}/`

  await test.step('no Node', async () => {
    const globals = await page.evaluate(() =>
      ['require', 'process', 'Buffer', 'module'].filter((name) => name in window),
    )
    expect(globals).toEqual([])
    expect(await page.evaluate(() => Object.keys(window.bridge).sort())).toEqual([
      'abort',
      'call',
      'chooseDropped',
      'listen',
    ])
    const preferences = await app.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
    })
  })

  await test.step('malformed calls are refused', async () => {
    for (const [name, input] of [
      ['nonsense'],
      ['constructor'],
      ['runs.get', '1 OR 1'],
      ['runs.get', -1],
      ['experiments.start', null],
      ['appearance.set', {}],
    ])
      await expect(call(name, input)).rejects.toThrow('is malformed')
  })

  await test.step('a path is not a token', async () => {
    const [existing, fresh] = [folder.file('data.csv', 'a,b\n1,2\n'), folder.file('new.txt')]
    const inspect = (source) => call('datasets.import', { source, options: {} })
    await expect(inspect({ path: existing, name: 'data.csv' })).rejects.toThrow('is malformed')
    await expect(inspect({ token: existing, name: existing })).rejects.toThrow('Choose it again')
    await expect(call('workspace.backUp', { token: fresh, name: fresh })).rejects.toThrow('Choose it again')
    expect(existsSync(fresh)).toBe(false)
    expect(
      await page.evaluate((path) => window.bridge.chooseDropped(new File([''], path)), existing),
    ).toBeNull()
  })

  await test.step('another window is not answered', async () => {
    const answer = await app.evaluate(async ({ app, BrowserWindow }) => {
      const other = new BrowserWindow({
        show: false,
        webPreferences: { preload: `${app.getAppPath()}/out/preload/preload.cjs` },
      })
      await other.loadURL('data:text/html,')
      return other.webContents
        .executeJavaScript(`bridge.call(1, 'datasets.list').catch(String)`)
        .finally(() => other.destroy())
    })
    expect(answer).toContain('Only the app page may call')
  })

  await test.step('no permission, inline script, request, new window or navigation', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
    const ranInline = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
      return 'ran' in window
    })
    expect(ranInline).toBe(false)
    expect(await page.evaluate((url) => fetch(url).catch(() => 'refused'), address)).toBe('refused')
    expect(await app.evaluate(({ net }, url) => net.fetch(url).catch(() => 'refused'), address)).toBe(
      'refused',
    )
    expect(await page.evaluate((url) => window.open(url), address)).toBeNull()
    const stopped = await app.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      )
    }, address)
    expect(stopped).toBe(true)
    expect(requests).toBe(0)
  })

  server.close()
  expect(pageErrors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([])
})
