// The three ways that users get the app, each tried far from the checkout. They need the npm registry.
import { chromium } from '@playwright/test'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { hasDisplay, sandboxArguments } from '../../bin/electron.js'
import { expect, test } from '../e2e/fixtures.ts'

test.skip(process.platform !== 'linux' || !hasDisplay(), 'These are written for Linux with a display.')

const run = (program, args, options = {}) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options })

/** Keeps the default workspace and the preferences inside the scratch folder. */
const userOf = (folder) => ({
  cwd: folder.path,
  env: {
    ...process.env,
    XDG_DATA_HOME: folder.file('data'),
    XDG_CONFIG_HOME: folder.file('config'),
    LANGUAGE: 'en',
  },
})

function expectDemo(command, folder) {
  const { runs } = JSON.parse(run(command, ['demo', '--json'], userOf(folder)))
  expect(runs.find(({ method }) => method === 'gwo').metrics.test.y.mse).toBeLessThan(1e-8)
  // Besides SQLite, its reader is the one library that is not bundled.
  const hdf5 = resolve('test/fixtures/tables/hdf5.mat')
  expect(run(command, ['inspect', hdf5], userOf(folder))).toContain('Read as mat73')
}

async function expectWindowFromLauncher(command, folder) {
  const launcher = spawn(command, userOf(folder))
  const titles = () => run('xwininfo', ['-root', '-tree'])
  expect(titles()).not.toContain('"GWO-ELM Studio"')
  await expect.poll(titles).toContain('"GWO-ELM Studio"')
  launcher.kill()
  await once(launcher, 'exit')
}

test('from npm pack', async ({ folder }) => {
  const tarball = run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder.path])
    .trim()
    .split('\n')
    .at(-1)
  run('npm', [
    'install',
    '--global',
    '--silent',
    '--prefer-offline',
    '--prefix',
    folder.file('global'),
    folder.file(tarball),
  ])
  expectDemo(folder.file('global/bin/gwo-elm'), folder)
  await expectWindowFromLauncher(folder.file('global/bin/gwo-elm'), folder)
})

test('from a git address', async ({ folder }) => {
  folder.file('package.json', '{}')
  const address = `git+${pathToFileURL(process.cwd())}#${run('git', ['rev-parse', 'HEAD']).trim()}`
  run('npm', ['install', '--silent', '--prefer-offline', address], { cwd: folder.path })
  expectDemo(folder.file('node_modules/.bin/gwo-elm'), folder)
  await expectWindowFromLauncher(folder.file('node_modules/.bin/gwo-elm'), folder)
})

test('as a standalone app', async ({ folder }) => {
  run(process.execPath, ['scripts/package.js', folder.file('dist')])
  const archive = readdirSync(folder.file('dist')).find((name) => name.endsWith('.tar.gz'))
  run('tar', ['-xzf', join('dist', archive)], { cwd: folder.path })
  expectDemo(folder.file('gwo-elm-studio/resources/gwo-elm'), folder)

  // The fuses shut Node's inspector, which Playwright's Electron driver needs, so it attaches to the page alone.
  const app = spawn(
    folder.file('gwo-elm-studio/gwo-elm-studio'),
    [...sandboxArguments(), '--inspect=0', '--remote-debugging-port=0'],
    userOf(folder),
  )
  let output = ''
  app.stderr.on('data', (text) => (output += text))
  try {
    await expect.poll(() => output).toMatch(/DevTools listening on \S+\n/)
    expect(output).not.toContain('Debugger listening')
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(output)[0])).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.getByRole('button', { name: 'Run the demo' }).click()
    await expect(page.getByRole('row', { name: /GWO-ELM.*\de-1\d/ }).first()).toBeVisible()
  } finally {
    app.kill()
    await once(app, 'exit')
  }
})
