declare module 'changedpi' {
  export function changeDpiBlob(image: Blob, dpi: number): Promise<Blob>
}

declare module 'svgcanvas' {
  export class Context {
    constructor(size: { width: number; height: number })
    /** The real canvas that it measures text on. */
    __ctx: CanvasRenderingContext2D
    textBaseline: CanvasTextBaseline
    measureText(text: string): TextMetrics
    fillText(text: string, x: number, y: number): void
    getSvg(): SVGSVGElement
  }
}
