import { ipcMain } from 'electron'
import { dispatch } from '#main/services/dispatch.ts'
import { desktopCalls } from '#shared/contract/desktop.ts'
import type { CallOptions, WindowEvent } from '#shared/contract/index.ts'
import { toReply } from '#shared/errors.ts'
import { desktopHandlers, type Desktop } from './handlers.ts'
import { PAGE_ORIGIN } from './page-origin.ts'

type UncheckedCall = (name: string, input: unknown, options: CallOptions) => Promise<unknown>

/** Joins the page to the services. */
export function connectPage(desktop: Desktop): void {
  const { window, studio } = desktop
  const pendingCalls = new Map<unknown, AbortController>()

  function send(event: WindowEvent): void {
    if (!window.isDestroyed()) window.webContents.send('event', event)
  }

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
      return await (studio.call as UncheckedCall)(name, input, { signal: controller.signal, onProgress })
    } finally {
      pendingCalls.delete(callId)
    }
  }

  handle('call', (callId, name, input) => toReply(() => call(Number(callId), String(name), input)))
  handle('abort', (callId) => pendingCalls.get(callId)?.abort())
  handle('chooseDropped', (path) => (path ? studio.files.choose(String(path), 'read') : null))
  studio.listen(send)
}
