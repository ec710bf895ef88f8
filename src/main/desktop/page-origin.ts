// The page is served from the app's own scheme, which can reach nothing but the built renderer.
import { protocol } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'

export const PAGE_ORIGIN = 'app://studio'

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The component kit writes its styles at run time.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
}

/** Must run before the app is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function servePage(folder: string): void {
  protocol.handle('app', async ({ url }) => {
    // Parsing resolves every "..", and the path is never decoded, so it cannot leave the folder.
    const { pathname } = new URL(url)
    const body = await readFile(join(folder, pathname)).catch(() => null)
    const headers = {
      'content-type': CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream',
      'content-security-policy': CONTENT_SECURITY_POLICY,
    }
    return new Response(body, { status: body ? 200 : 404, headers })
  })
}
