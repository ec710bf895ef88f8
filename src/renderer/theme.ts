import type { GlobalThemeOverrides } from 'naive-ui'
import { PAGE_COLOURS } from '#shared/page-colours.ts'

export const FONT_FAMILY =
  "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"

/** Each is also a CSS variable of the same name: `var(--muted)`. */
export const PALETTES = {
  light: {
    page: PAGE_COLOURS.light,
    surface: '#ffffff',
    border: '#e1e4ea',
    text: '#1d2430',
    muted: '#5d6779',
    accent: '#1b66c9',
    accentHover: '#3a7dd8',
    accentSoft: '#e5eefb',
    caution: '#96600a',
    danger: '#b3261e',
  },
  dark: {
    page: PAGE_COLOURS.dark,
    surface: '#1c2027',
    border: '#303641',
    text: '#e4e8ef',
    muted: '#9aa4b5',
    accent: '#74adf7',
    accentHover: '#93c0fa',
    accentSoft: '#213149',
    caution: '#e9c06b',
    danger: '#f2a09a',
  },
}
export type Palette = typeof PALETTES.light

export function kitTheme({
  page,
  surface,
  border,
  text,
  accent,
  accentHover,
}: Palette): GlobalThemeOverrides {
  return {
    common: {
      fontFamily: FONT_FAMILY,
      borderRadius: '6px',
      fontWeightStrong: '600',
      primaryColor: accent,
      primaryColorHover: accentHover,
      primaryColorPressed: accent,
      primaryColorSuppl: accent,
      bodyColor: page,
      cardColor: surface,
      modalColor: surface,
      tableColor: surface,
      dividerColor: border,
      textColor1: text,
      textColor2: text,
    },
    Card: { borderRadius: '10px' },
  }
}
