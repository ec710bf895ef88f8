/** The side bar's pages, in order. Each is at the path of its name. */
export const PAGES = ['datasets', 'train', 'runs', 'compare', 'models'] as const
