// A canvas shows about a thousand columns of pixels, so long series are drawn from a selection.
import type { Range } from './style.ts'

export interface Point {
  x: number
  y: number
}

const LINE_SLICES = 600
const CLOUD_CELLS = 110
const CLOUD_KEPT_WHOLE = 3000

/** Of the finite values. With none, `min` is Infinity and `max` is -Infinity. */
export function extent(...lists: ArrayLike<number>[]): Range {
  let [min, max] = [Infinity, -Infinity]
  for (const values of lists) {
    for (let i = 0; i < values.length; i++) {
      if (!Number.isFinite(values[i])) continue
      if (values[i] < min) min = values[i]
      if (values[i] > max) max = values[i]
    }
  }
  return { min, max }
}

/** Keeps both ends, and the lowest and highest point of each slice of `visible`. `xs` must ascend. */
export function thinLine(xs: ArrayLike<number>, ys: ArrayLike<number>, visible?: Range): Point[] {
  let [first, last] = [0, xs.length - 1]
  while (visible && first < last && xs[first + 1] < visible.min) first++
  while (visible && last > first && xs[last - 1] > visible.max) last--
  const width = Math.ceil((last - first + 1) / LINE_SLICES)
  const kept = new Set(xs.length > 0 ? [first] : [])
  for (let start = first; start <= last; start += width) {
    let [low, high] = [start, start]
    for (let i = start; i < start + width && i <= last; i++) {
      if (ys[i] < ys[low] || Number.isNaN(ys[low])) low = i
      if (ys[i] > ys[high] || Number.isNaN(ys[high])) high = i
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high))
  }
  if (xs.length > 0) kept.add(last)
  return Array.from(kept, (i) => ({ x: xs[i], y: ys[i] }))
}

/** Keeps one point in each cell of a grid as fine as a marker, so every outlier stays, and the extremes. */
export function thinCloud(
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
  zoom: { x?: Range; y?: Range } = {},
): Point[] {
  const { x: across = extent(xs), y: up = extent(ys) } = zoom
  const cell = (value: number, { min, max }: Range): number =>
    Math.floor(((value - min) / (max - min || 1)) * (CLOUD_CELLS - 1))
  const taken = new Uint8Array(CLOUD_CELLS ** 2)
  const edges = [across.min, across.max, up.min, up.max]
  const points: Point[] = []
  for (let i = 0; i < xs.length; i++) {
    const [x, y] = [xs[i], ys[i]]
    if (!(x >= across.min && x <= across.max && y >= up.min && y <= up.max)) continue
    let isExtreme = false
    for (let edge = 0; edge < 4; edge++) {
      if (edges[edge] !== (edge < 2 ? x : y)) continue
      edges[edge] = NaN
      isExtreme = true
    }
    const place = cell(x, across) * CLOUD_CELLS + cell(y, up)
    if (xs.length <= CLOUD_KEPT_WHOLE || isExtreme || !taken[place]) points.push({ x, y })
    taken[place] = 1
  }
  return points
}
