// Builds the standalone app for this system into dist/, or into the folder given as an argument.
import { build } from 'electron-builder'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { asNode, findElectron } from '../bin/electron.js'

const { values, positionals } = parseArgs({
  options: { unpacked: { type: 'boolean' } },
  allowPositionals: true,
})
const output = resolve(positionals[0] ?? 'dist')
const staging = join(output, 'staging')
const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
const platform = `${process.platform}-${process.arch}`

/** Everything else is bundled into out/. */
const SHIPPED = [
  'LICENSE',
  'out/main',
  'out/preload',
  'out/renderer',
  'out/kernel.wasm',
  'resources/icon.png',
  ...['package.json', 'LICENSE', 'lib', `prebuilds/${platform}.node`].map(
    (path) => `node_modules/better-sqlite3/${path}`,
  ),
  ...['package.json', 'LICENSE.txt', 'dist/esm'].map((path) => `node_modules/h5wasm/${path}`),
]

/** The Electron that the tests ran on is the one that ships. @returns {{ electronDist: string, electronVersion: string }} */
function stageElectron() {
  const { path, env } = asNode(findElectron())
  const electronVersion = execFileSync(path, ['-p', 'process.versions.electron'], {
    env,
    encoding: 'utf8',
  }).trim()
  if (process.platform === 'darwin') return { electronDist: resolve(path, '../../../..'), electronVersion }
  const electronDist = join(staging, 'electron')
  // Leaves out Electron's welcome app, and the conda-forge build's link that leads nowhere.
  cpSync(dirname(path), electronDist, {
    recursive: true,
    filter: (file) => existsSync(file) && !file.endsWith('default_app.asar'),
  })
  return { electronDist, electronVersion }
}

/** @returns {string} */
function stageApp() {
  const folder = join(staging, 'app')
  for (const path of SHIPPED) cpSync(path, join(folder, path), { recursive: true })
  const { name, productName, version, description, author, license, type, main, imports } = manifest
  const shipped = { name, productName, version, description, author, license, type, main, imports }
  writeFileSync(join(folder, 'package.json'), JSON.stringify(shipped, null, 2))
  return folder
}

/** electron-builder's own Linux targets download their tools, and plain tar needs none. @returns {void} */
function archiveLinuxApp() {
  const folder = join(output, manifest.name)
  rmSync(folder, { recursive: true, force: true })
  renameSync(
    join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`),
    folder,
  )
  if (values.unpacked) return
  execFileSync('tar', ['-czf', `${manifest.name}-${manifest.version}-${platform}.tar.gz`, manifest.name], {
    cwd: output,
  })
}

rmSync(staging, { recursive: true, force: true })
mkdirSync(staging, { recursive: true })
const launcher = process.platform === 'win32' ? 'gwo-elm.cmd' : 'gwo-elm'
await build({
  projectDir: stageApp(),
  dir: values.unpacked,
  publish: 'never',
  config: {
    ...stageElectron(),
    appId: 'app.gwo-elm.studio',
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    directories: { output },
    icon: resolve('resources/icon.png'),
    // False says that node_modules is already as it should be.
    beforeBuild: () => false,
    files: ['**/*', { from: 'node_modules', to: 'node_modules' }],
    asarUnpack: ['**/*.node'],
    extraResources: [{ from: resolve('resources/launchers', launcher), to: launcher }],
    electronLanguages: ['en-US', 'zh-CN', 'en', 'zh_CN'],
    electronFuses: {
      // The command line needs this one.
      runAsNode: true,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      loadBrowserProcessSpecificV8Snapshot: false,
      // The app keeps no cookies, and their key would cost a keychain prompt.
      enableCookieEncryption: false,
      resetAdHocDarwinSignature: true,
    },
    linux: { target: 'dir', executableName: manifest.name, category: 'Science' },
    win: { target: 'nsis' },
    nsis: {
      oneClick: false,
      allowToChangeInstallationDirectory: true,
      installerLanguages: ['en_US', 'zh_CN'],
    },
    mac: { target: 'dmg', category: 'public.app-category.education' },
  },
})
rmSync(staging, { recursive: true })
if (process.platform === 'linux') archiveLinuxApp()
