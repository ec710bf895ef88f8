import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

export const LAUNCHER = fileURLToPath(new URL('../../bin/gwo-elm.js', import.meta.url))

/** Starts the built command line through its launcher. */
export function startCommand(workspace, args, env = {}) {
  const child = spawn(process.execPath, [LAUNCHER, ...args.map(String)], {
    env: { ...process.env, GWO_ELM_WORKSPACE: workspace, ...env },
  })
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)])
  return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) }
}

export function runCommand(workspace, ...args) {
  return startCommand(workspace, args).ended
}

export async function runForJson(workspace, ...args) {
  const { status, stdout, stderr } = await runCommand(workspace, ...args, '--json')
  if (status !== 0) throw new Error(`gwo-elm ${args.join(' ')} exited with ${status}: ${stderr}`)
  return JSON.parse(stdout)
}
