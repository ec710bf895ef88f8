import { BrowserWindow, protocol } from 'electron'
import { randomUUID } from 'node:crypto'

/** A data: address would do, but for its limit of 2 MB. */
const SCHEME = 'print'
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
}
const PAGE_NUMBER =
  '<div style="width:100%;font-size:9px;text-align:center"><span class="pageNumber"></span></div>'

const documents = new Map<string, string>()

/** Lays a self-contained page out in a hidden window that can run no script and load nothing. */
export async function printToPdf(html: string): Promise<Uint8Array> {
  if (!protocol.isProtocolHandled(SCHEME))
    protocol.handle(SCHEME, ({ url }) => new Response(documents.get(url), { headers: HEADERS }))
  const url = `${SCHEME}://document/${randomUUID()}`
  const window = new BrowserWindow({
    show: false,
    webPreferences: { javascript: false, sandbox: true, spellcheck: false },
  })
  documents.set(url, html)
  try {
    await window.loadURL(url)
    return await window.webContents.printToPDF({
      pageSize: 'A4',
      margins: { top: 0.75, bottom: 0.75, left: 0.75, right: 0.75 },
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: PAGE_NUMBER,
    })
  } finally {
    documents.delete(url)
    window.destroy()
  }
}
