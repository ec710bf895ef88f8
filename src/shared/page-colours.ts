/** The page's background. The window shows it before the page has painted. */
export const PAGE_COLOURS = { light: '#f6f7f9', dark: '#14171c' }
