import type { PointStyle } from 'chart.js'
import { PALETTES } from '#renderer/theme.ts'
import type { Method } from '#shared/settings.ts'
import type { Language } from '#shared/text.ts'

export type Theme = keyof typeof PALETTES

export interface Range {
  min: number
  max: number
}

/** All that a chart may know of where it is shown. */
export interface ChartStyle {
  theme: Theme
  language: Language
  /** The range of each axis while the user has zoomed in, so that thinning can keep more detail there. */
  zoom?: Partial<Record<string, Range>>
}

/** How one series is told from the others. */
export interface Look {
  colour: string
  dash: number[]
  marker: PointStyle
  /** Of the marker, in degrees. */
  rotation?: number
  /** A wide, pale line, which shows from under one that follows it closely. */
  isWide?: boolean
}

type Looks = Record<Theme, string> & Omit<Look, 'colour'>

/** Hues of Okabe and Ito's and of Tol's colour-blind-safe palettes, shaded to stand out from each theme. */
const METHOD_LOOKS: Record<Method, Looks> = {
  gwo: { light: '#0072b2', dark: '#56a8e8', dash: [], marker: 'circle' },
  'gwo-plus': { light: '#d55e00', dark: '#f07f3c', dash: [14, 3], marker: 'rectRot' },
  elm: { light: '#009e73', dark: '#2fc79b', dash: [6, 3], marker: 'triangle' },
  linear: { light: '#77808f', dark: '#9aa4b5', dash: [2, 3], marker: 'rect' },
  persistence: { light: '#7a5420', dark: '#c9a877', dash: [1, 5], marker: 'triangle', rotation: 270 },
  igwo: { light: '#332288', dark: '#b3a6ff', dash: [8, 3, 2, 3], marker: 'rectRounded' },
  pso: { light: '#c46ba0', dark: '#e6a3cb', dash: [4, 4], marker: 'crossRot' },
  woa: { light: '#1f9bb8', dark: '#88dcee', dash: [10, 5], marker: 'star' },
  ssa: { light: '#85871f', dark: '#c9cc55', dash: [8, 3, 2, 3, 2, 3], marker: 'triangle', rotation: 180 },
  de: { light: '#882255', dark: '#e8638f', dash: [2, 2], marker: 'triangle', rotation: 90 },
  random: { light: '#c28200', dark: '#e69f00', dash: [12, 3, 4, 3], marker: 'cross' },
}
const ALL_LOOKS = Object.values(METHOD_LOOKS)

/** Further series of one method, `variant` 1 and up, keep its colour and change dash and marker. */
export function methodLook(method: Method, style: ChartStyle, variant = 0): Look {
  const looks = METHOD_LOOKS[method]
  const { dash, marker, rotation } = ALL_LOOKS[(ALL_LOOKS.indexOf(looks) + variant) % ALL_LOOKS.length]
  return { colour: looks[style.theme], dash, marker, rotation }
}

/** For series that are not methods, such as the training and the test rows. */
export function seriesLook(index: number, style: ChartStyle): Look {
  const { light, dark, ...look } = ALL_LOOKS[index % ALL_LOOKS.length]
  return { ...look, colour: { light, dark }[style.theme] }
}

/** For actual values. */
export function inkLook(style: ChartStyle): Look {
  return { colour: PALETTES[style.theme].text, dash: [], marker: 'circle' }
}

/** For lines that only guide the eye, such as 1:1 or zero. */
export function guideLook(style: ChartStyle): Look {
  return { colour: PALETTES[style.theme].muted, dash: [5, 4], marker: 'line' }
}

/** Written as rgba(), which the SVG export splits into a colour and an opacity that every editor reads. */
export function translucent(hexColour: string, opacity: number): string {
  const channels = [1, 3, 5].map((start) => parseInt(hexColour.slice(start, start + 2), 16))
  return `rgba(${channels.join(',')},${opacity})`
}
