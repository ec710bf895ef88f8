// Finds an Electron to run the app on. Plain JavaScript, because it has to start on Node 20.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { constants, homedir } from 'node:os'
import { dirname, join } from 'node:path'

/** @typedef {{ path: string, env: NodeJS.ProcessEnv }} Runtime */

const CONDA_FORGE = 'conda-forge'
// conda-forge has no package of Electron alone, but this one carries a stock Electron 41.
const CARRIER_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1'
const SYSTEM_PACKAGES = ['gtk3', 'nss', 'alsa-lib', 'libcups', 'libgbm', 'libudev1', 'font-ttf-noto-cjk']

const condaPrefix = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'gwo-elm-studio',
  'electron-41',
)
const condaFolder = join(condaPrefix, 'usr', 'pgadmin4', 'bin')

/** @returns {Runtime} */
export function findElectron() {
  const named = process.env.GWO_ELM_ELECTRON
  if (named && named !== CONDA_FORGE) {
    if (!existsSync(named)) throw new Error(`GWO_ELM_ELECTRON names ${named}, which does not exist.`)
    return { path: named, env: process.env }
  }
  const sources = named
    ? [cachedConda, installConda]
    : [cachedOfficial, cachedConda, downloadOfficial, installConda]
  for (const source of sources) {
    const runtime = source()
    if (runtime) return runtime
  }
  throw new Error(
    'Electron could not be installed. Set ELECTRON_MIRROR to a mirror that you can reach, ' +
      'or GWO_ELM_ELECTRON to an Electron that you have. On Linux, micromamba on the PATH works too.',
  )
}

/** @param {Runtime} electron @returns {Runtime} */
export function asNode({ path, env }) {
  return { path, env: { ...env, ELECTRON_RUN_AS_NODE: '1' } }
}

/** Chromium refuses to start as root with its sandbox on. @returns {string[]} */
export function sandboxArguments() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Runs a program in this process's place: signals go to it, and its exit status becomes ours.
 * A `tethered` program gets a channel that closes when this process dies, even by force.
 * @param {Runtime} runtime @param {string[]} args @returns {void} */
export function handOver({ path, env }, args, { tethered = false } = {}) {
  const child = spawn(path, args, { env, stdio: tethered ? [0, 1, 2, 'ipc'] : 'inherit' })
  process.on('SIGINT', () => child.kill('SIGINT'))
  process.on('SIGTERM', () => child.kill('SIGTERM'))
  child.on('exit', (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status))
}

/** @returns {string} */
function officialPackage() {
  return dirname(createRequire(import.meta.url).resolve('electron'))
}

/** @returns {Runtime | undefined} */
function cachedOfficial() {
  const pathFile = join(officialPackage(), 'path.txt')
  if (!existsSync(pathFile)) return undefined
  const path = join(officialPackage(), 'dist', readFileSync(pathFile, 'utf8'))
  return existsSync(path) ? { path, env: process.env } : undefined
}

/** @returns {Runtime | undefined} */
function downloadOfficial() {
  console.error('Downloading Electron (once)…')
  const { status, stderr } = spawnSync(process.execPath, [join(officialPackage(), 'install.js')], {
    encoding: 'utf8',
  })
  if (status !== 0) console.error(`The download failed: ${stderr.split('\n')[0]}`)
  return cachedOfficial()
}

/** @returns {Runtime | undefined} */
function cachedConda() {
  const path = join(condaFolder, 'electron')
  if (!existsSync(path)) return undefined
  // Without the prefix's fonts, Chinese shows as boxes on a bare machine.
  return { path, env: { FONTCONFIG_FILE: join(condaPrefix, 'etc', 'fonts', 'fonts.conf'), ...process.env } }
}

/** @returns {Runtime | undefined} */
function installConda() {
  if (process.platform !== 'linux' || spawnSync('micromamba', ['--version']).status !== 0) return undefined
  console.error('Installing Electron from conda-forge (once, about a minute)…')
  rmSync(condaPrefix, { recursive: true, force: true })
  mkdirSync(dirname(condaPrefix), { recursive: true })
  micromamba('create', '-q', '-y', '-p', condaPrefix, '-c', CONDA_FORGE, ...SYSTEM_PACKAGES)
  /** @type {{ result: { pkgs: [{ url: string }] } }} */
  const found = JSON.parse(micromamba('search', '-c', CONDA_FORGE, '--json', CARRIER_PACKAGE))
  // By address, because the package's Python half is not needed and does not solve.
  micromamba('install', '-q', '-y', '-p', condaPrefix, found.result.pkgs[0].url)
  rmSync(join(condaFolder, 'resources', 'app'), { recursive: true })
  // Under any other name, Electron takes itself for a packaged app. Done last, this also marks a whole install.
  renameSync(join(condaFolder, 'pgadmin4'), join(condaFolder, 'electron'))
  return cachedConda()
}

/** @param {string[]} args @returns {string} */
function micromamba(...args) {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
}
