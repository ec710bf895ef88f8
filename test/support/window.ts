import { _electron } from '@playwright/test'
import { fileURLToPath } from 'node:url'
import { findElectron, hasDisplay, sandboxArguments } from '../../bin/electron.js'

const APP_FOLDER = fileURLToPath(new URL('../..', import.meta.url))
const HEADLESS = ['--ozone-platform=headless', '--disable-gpu', '--ozone-override-screen-size=1920,1200']

/** How to start the built app in real Electron, with its workspace and preferences in a scratch folder. */
export function windowCommand(folder, { args = [], env: extraEnv = {} } = {}) {
  const { path, env } = findElectron()
  const { ELECTRON_RUN_AS_NODE, ...windowEnv } = env
  return {
    executablePath: path,
    args: [
      ...sandboxArguments(),
      ...(hasDisplay() ? [] : HEADLESS),
      `--user-data-dir=${folder.file('user-data')}`,
      ...args,
      APP_FOLDER,
    ],
    env: { ...windowEnv, GWO_ELM_WORKSPACE: folder.file('workspace'), ...extraEnv },
  }
}

export async function launchWindow(folder, options = {}) {
  const workspace = folder.file('workspace')
  const app = await _electron.launch({ ...windowCommand(folder, options), colorScheme: null })
  const page = await app.firstWindow()
  // The inspector can lose an answer that it gives in the middle of the main process's own work, so ask again.
  const evaluate = app.evaluate.bind(app)
  app.evaluate = (...question) =>
    evaluate(...question).catch((error) => {
      if (!error.message.includes('promise was garbage collected')) throw error
      return app.evaluate(...question)
    })
  // The system's question boxes cannot be driven either: this notes each, and gives `globalThis.answer`.
  await app.evaluate(({ dialog }) => {
    Object.assign(globalThis, { questions: [], answer: 1 })
    dialog.showMessageBox = async (_, { message }) => (
      globalThis.questions.push(message),
      { response: globalThis.answer }
    )
  })
  const pageErrors = []
  page.on('pageerror', (error) => pageErrors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()))
  await page.locator('nav').first().waitFor()

  return {
    app,
    page,
    workspace,
    pageErrors,

    /** Calls the contract through the real bridge, to set a scene or to look behind it. */
    async call(name, input?) {
      const reply = await page.evaluate(([name, input]) => window.bridge.call(0, name, input), [name, input])
      if (!reply.ok) throw new Error(reply.error.en)
      return reply.value
    },

    open: (path) => page.evaluate((path) => void (location.hash = path), path),

    async setAppearance({ language, theme }) {
      const menus = page.locator('aside select')
      if (language) await menus.nth(0).selectOption(language)
      if (theme) await menus.nth(1).selectOption(theme)
    },

    resize: (width, height) =>
      app.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
        [width, height],
      ),

    /** The system's file dialogs cannot be driven, so this picks the paths in the user's place; the last one stays. */
    answerFileDialogs: (...paths) =>
      app.evaluate(({ dialog }, paths) => {
        const next = () => (paths.length > 1 ? paths.shift() : paths[0])
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [next()] })
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: next() })
      }, paths),

    /** Drags a file from the disk onto the window. */
    async drop(file) {
      const devtools = await page.context().newCDPSession(page)
      const data = { items: [], files: [file], dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data })
      await devtools.detach()
    },
  }
}
