import { test as base, expect } from '@playwright/test'
import { scratchFolder } from '../support/scratch.ts'
import { launchWindow } from '../support/window.ts'

export { expect }

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = scratchFolder()
    await use(folder)
    folder.remove()
  },

  /** Opens the window in English. After `app.close()`, another call opens it again on the same workspace. */
  async launch({ folder }, use) {
    const launched = []
    await use(async (options) => {
      const studio = await launchWindow(folder, options)
      if (launched.push(studio) === 1) await studio.setAppearance({ language: 'en' })
      return studio
    })
    for (const { app } of launched) await app.close()
    expect(launched.flatMap(({ pageErrors }) => pageErrors)).toEqual([])
  },
})
