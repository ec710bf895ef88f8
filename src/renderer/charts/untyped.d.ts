declare module 'changedpi' {
  export function changeDpiBlob(image: Blob, dpi: number): Promise<Blob>
}

declare module 'svgcanvas' {
  export const Context: new (size: { width: number; height: number }) => { getSvg(): SVGSVGElement }
}
