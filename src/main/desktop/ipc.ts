import { ipcMain } from 'electron'
import { dispatch } from '#main/services/dispatch.ts'
import { desktopCalls } from '#shared/contract/desktop.ts'
import type { CallOptions } from '#shared/contract/index.ts'
import { toReply } from '#shared/errors.ts'
import type { Desktop } from './desktop.ts'
import { desktopHandlers } from './handlers.ts'
import { log } from './log.ts'
import { PAGE_ORIGIN } from './page-origin.ts'

type UncheckedCall = (name: string, input: unknown, options: CallOptions) => Promise<unknown>

/** Joins the page to the services. */
export function connectPage(desktop: Desktop): void {
  const { window, send } = desktop
  const pendingCalls = new Map<unknown, AbortController>()

  function handle(channel: string, handler: (...args: unknown[]) => unknown): void {
    ipcMain.handle(channel, ({ senderFrame }, ...args: unknown[]) => {
      const isOurPage = senderFrame === window.webContents.mainFrame && senderFrame.origin === PAGE_ORIGIN
      if (!isOurPage) throw new Error('Only the app page may call.')
      return handler(...args)
    })
  }

  async function call(callId: number, name: string, input: unknown): Promise<unknown> {
    if (Object.hasOwn(desktopCalls, name))
      return dispatch(desktopCalls, desktopHandlers, name, input, desktop)
    const controller = new AbortController()
    const onProgress = (fraction: number): void => send({ type: 'progress', callId, fraction })
    pendingCalls.set(callId, controller)
    try {
      return await (desktop.studio.call as UncheckedCall)(name, input, {
        signal: controller.signal,
        onProgress,
      })
    } finally {
      pendingCalls.delete(callId)
    }
  }

  handle('call', async (callId, name, input) => {
    const reply = await toReply(() => call(Number(callId), String(name), input))
    if (!reply.ok && reply.error.kind === 'system') log.warn(`${String(name)} failed: ${reply.error.en}`)
    return reply
  })
  handle('abort', (callId) => pendingCalls.get(callId)?.abort())
  handle('chooseDropped', (path) => (path ? desktop.studio.files.choose(String(path), 'read') : null))
}
