import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '#shared/contract/index.ts'

const bridge: Bridge = {
  call: (callId, name, input) => ipcRenderer.invoke('call', callId, name, input),
  abort: (callId) => void ipcRenderer.invoke('abort', callId),
  // A page cannot forge a File that has a path, so only what the user dropped gets a token.
  chooseDropped: (file) => ipcRenderer.invoke('chooseDropped', webUtils.getPathForFile(file)),
  listen: (listener) => void ipcRenderer.on('event', (_, event) => listener(event)),
}

contextBridge.exposeInMainWorld('bridge', bridge)
