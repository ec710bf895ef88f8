// How the lists of runs and of models match what the user types.
import { methodNames } from '#shared/locales/methods.ts'
import { METHODS } from '#shared/settings.ts'
import type { Database } from './database.ts'

export type Filter = [condition: string, ...values: unknown[]]

/** Each of these is SQL. */
interface Searched {
  text: string
  id: string
  usesMethod(list: string): string
}

const MOST_WORDS = 50

/** Every word must be in the text, be the id, or begin the name of a method in any language. */
export function searchFilter(db: Database, search: string, { text, id, usesMethod }: Searched): Filter {
  // SQLite's own lower() knows ASCII alone.
  db.function('lower_case', { deterministic: true }, (words: string) => words.toLowerCase())
  const words = (search.toLowerCase().match(/\S+/g) ?? []).slice(0, MOST_WORDS)
  const condition = `(instr(lower_case(${text}), ?) OR CAST(${id} AS TEXT) = ?
    OR ${usesMethod('(SELECT value FROM json_each(?))')})`
  const values = words.flatMap((word) => {
    const methods = METHODS.filter((name) =>
      [name, ...Object.values(methodNames[name])].some((label) => label.toLowerCase().startsWith(word)),
    )
    return [word, word.replace(/^#/, ''), JSON.stringify(methods)]
  })
  return [words.map(() => condition).join(' AND ') || 'true', ...values]
}
