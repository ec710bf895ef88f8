import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron'
import { APP_NAME } from '#shared/about.ts'
import { PAGE_COLOURS } from '#shared/page-colours.ts'
import { log } from './log.ts'
import { PAGE_ORIGIN } from './page-origin.ts'
import { readPreferences, savePreferences } from './preferences.ts'

const FIRST_SIZE = { width: 1280, height: 840 }

export function openWindow({ preload, icon }: { preload: string; icon: string }): BrowserWindow {
  const remembered = readPreferences().window
  const window = new BrowserWindow({
    ...fitOnScreen(remembered?.bounds),
    title: APP_NAME,
    icon,
    minWidth: 960,
    minHeight: 620,
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAGE_COLOURS.dark : PAGE_COLOURS.light,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (remembered?.maximized) window.maximize()
  window.on('close', () =>
    savePreferences({ window: { bounds: window.getNormalBounds(), maximized: window.isMaximized() } }),
  )
  window.webContents.on('render-process-gone', (_, { reason }) => {
    log.error(`The page stopped: ${reason}`)
    // Training lives elsewhere and carries on, so a fresh page loses nothing.
    if (reason !== 'launch-failed') window.webContents.reload()
  })
  void window.loadURL(`${PAGE_ORIGIN}/index.html`)
  return window
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}

/** The screen that the window was last on may be gone, or smaller now. */
function fitOnScreen(wanted?: Rectangle): Rectangle {
  const area = (wanted ? screen.getDisplayMatching(wanted) : screen.getPrimaryDisplay()).workArea
  const width = Math.min((wanted ?? FIRST_SIZE).width, area.width)
  const height = Math.min((wanted ?? FIRST_SIZE).height, area.height)
  const place = (start: number, room: number, at = start + room / 2): number =>
    Math.round(Math.min(Math.max(at, start), start + room))
  return {
    x: place(area.x, area.width - width, wanted?.x),
    y: place(area.y, area.height - height, wanted?.y),
    width,
    height,
  }
}
