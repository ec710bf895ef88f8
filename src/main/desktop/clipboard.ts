import electron, { type NativeImage } from 'electron'

/** The Electron that conda-forge carries is older, and predates the clipboard's web-style interface. */
interface OlderClipboard {
  writeImage(image: NativeImage): void
}

export async function copyImage(png: Uint8Array<ArrayBuffer>): Promise<void> {
  const { clipboard, nativeImage, ClipboardItem } = electron
  if (ClipboardItem)
    await clipboard.write([new ClipboardItem({ 'image/png': new Blob([png], { type: 'image/png' }) })])
  else (clipboard as unknown as OlderClipboard).writeImage(nativeImage.createFromBuffer(Buffer.from(png)))
}
