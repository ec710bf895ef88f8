import { expect, test } from 'vitest'

const catalogues = import.meta.glob('../../src/shared/locales/*.ts', { eager: true })
const CHINESE = /\p{Script=Han}/u

/** Every text, and every function that builds one, with its path. */
function* leaves(value, path) {
  if (typeof value === 'function' || (value?.en ?? value?.zh) !== undefined) yield [path, value]
  else if (typeof value === 'object' && value !== null)
    for (const [key, child] of Object.entries(value)) yield* leaves(child, `${path}.${key}`)
}

const entries = Object.entries(catalogues).flatMap(([file, exports]) => [
  ...leaves({ ...exports }, file.split('/').at(-1)),
])

test('every text has both languages, and no English sentence stands in for the Chinese', () => {
  const texts = entries.filter(([, value]) => typeof value !== 'function')
  expect(texts.length).toBeGreaterThan(100)
  const faulty = texts.filter(([path, { en, zh }]) => {
    if (path.endsWith('languageNames')) return false
    return !en || !zh || CHINESE.test(en) || (/[a-z]{3} [a-z]{3}/.test(zh) && !CHINESE.test(zh))
  })
  expect(faulty).toEqual([])
})
