import { BrowserWindow, nativeTheme } from 'electron'
import { APP_NAME } from '#shared/about.ts'
import { PAGE_COLOURS } from '#shared/page-colours.ts'
import { PAGE_ORIGIN } from './page-origin.ts'

export function openWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    title: APP_NAME,
    width: 1280,
    height: 840,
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
  void window.loadURL(`${PAGE_ORIGIN}/index.html`)
  return window
}
