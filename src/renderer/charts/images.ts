// A figure as a file. It is drawn afresh at one size, so the result does not depend on the window.
import { changeDpiBlob } from 'changedpi'
import { BasicPlatform, type Plugin } from 'chart.js'
import { Context } from 'svgcanvas'
import type { Figure } from './figure.ts'
import { Chart } from './library.ts'

/** In CSS pixels, of which 96 make an inch: 16.9 cm wide, the text width of a journal page. */
const SIZE = { width: 640, height: 416 }
const PRINT_DPI = 300

const whitePaper: Plugin = {
  id: 'whitePaper',
  beforeDraw({ ctx, width, height }) {
    ctx.save()
    ctx.fillStyle = '#ffffff'
    // One pixel over, because svgcanvas takes a fill of the exact size as an order to clear.
    ctx.fillRect(0, 0, width + 1, height + 1)
    ctx.restore()
  },
}

/** Word and older SVG editors ignore `dominant-baseline`, so text is placed by its plain baseline instead. */
class PortableContext extends Context {
  override fillText(text: string, x: number, y: number): void {
    const { textBaseline, __ctx: ruler } = this
    ruler.textBaseline = textBaseline
    const { alphabeticBaseline } = this.measureText(text)
    this.textBaseline = 'alphabetic'
    super.fillText(text, x, y - alphabeticBaseline)
    this.textBaseline = textBaseline
  }
}

function paint(canvas: HTMLCanvasElement, figure: Figure, devicePixelRatio: number): Chart {
  return new Chart(canvas, {
    ...figure,
    platform: BasicPlatform,
    plugins: [whitePaper, ...(figure.plugins ?? [])],
    options: { ...figure.options, responsive: false, devicePixelRatio, layout: { padding: 14 } },
  } as Figure) as Chart
}

export async function toPng(figure: Figure): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = Object.assign(document.createElement('canvas'), SIZE)
  const chart = paint(canvas, figure, PRINT_DPI / 96)
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  chart.destroy()
  if (!blob) throw new Error('The chart could not be encoded as PNG.')
  return new Uint8Array(await (await changeDpiBlob(blob, PRINT_DPI)).arrayBuffer())
}

export function toSvg(figure: Figure): string {
  const context = new PortableContext(SIZE)
  const canvas = Object.assign(context, { getContext: () => context, style: {} })
  // Segment styles keep Chart.js from caching a line as a Path2D, which svgcanvas cannot read.
  const datasets = figure.data.datasets.map((each) => ({
    ...each,
    segment: { borderWidth: () => undefined },
  }))
  const chart = paint(canvas as unknown as HTMLCanvasElement, { ...figure, data: { datasets } }, 1)
  const svg = context.getSvg()
  svg.setAttribute('viewBox', `0 0 ${SIZE.width} ${SIZE.height}`)
  // svgcanvas writes the word "undefined" there.
  for (const label of svg.querySelectorAll('text')) label.removeAttribute('text-decoration')
  const text = new XMLSerializer().serializeToString(svg)
  chart.destroy()
  return text
}
