#!/usr/bin/env node
// Opens the window, or runs a command on a Node that is new enough.
import { fileURLToPath } from 'node:url'
import { asNode, findElectron, handOver, hasDisplay, sandboxArguments } from './electron.js'

// Older ones lack relaxed SIMD and crash in better-sqlite3.
const OLDEST_USABLE_NODE = 22

const appFolder = new URL('..', import.meta.url)
const commandLine = new URL('out/main/cli.cjs', appFolder)

/** @returns {Promise<void>} */
async function launch() {
  const args = process.argv.slice(2)
  const wantsWindow = args.length === 0 || (args.length === 2 && args[0] === '--workspace')
  if (wantsWindow && hasDisplay()) {
    const { path, env } = findElectron()
    // Terminals inside Electron-based editors leak this variable, and it would keep the window shut.
    const windowEnv = { ...env, ELECTRON_RUN_AS_NODE: undefined }
    return handOver({ path, env: windowEnv }, [...sandboxArguments(), fileURLToPath(appFolder), ...args])
  }
  if (wantsWindow) {
    console.error('There is no display to open the window on, so the demo runs in the terminal.')
    process.argv.push('demo')
  }
  if (parseInt(process.versions.node) >= OLDEST_USABLE_NODE) await import(commandLine.href)
  else
    handOver(asNode(findElectron()), [fileURLToPath(commandLine), ...process.argv.slice(2)], {
      tethered: true,
    })
}

launch().catch((/** @type {Error} */ error) => {
  console.error(error.message)
  process.exitCode = 1
})
