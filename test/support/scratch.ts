import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** An empty folder that goes away when `remove` is called. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'gwo-elm-'))
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 5 })
  return {
    path,
    remove,
    file(name, content?) {
      if (content !== undefined) writeFileSync(join(path, name), content)
      return join(path, name)
    },
  }
}

/** A smooth target with a little repeatable noise. */
export function smoothCsv(rows = 200) {
  const lines = Array.from({ length: rows }, (_, i) => {
    const [a, b] = [3 * Math.sin(i * 12.9898), 2 * Math.cos(i * 78.233)]
    return [a, b, 10 + a * b + Math.sin(a) + 0.1 * Math.sin(i * i)].join(',')
  })
  return ['a,b,y', ...lines, ''].join('\n')
}
