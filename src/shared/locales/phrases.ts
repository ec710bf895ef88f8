// Ways to put words together, in both languages at once.
import type { Text } from '../text.ts'

const MOST_NAMED = 10

/** "A, B and C". A long list ends in a count. */
export function listed(items: Text[], conjunction: Text = { en: 'and', zh: '和' }): Text {
  const rest = items.length - MOST_NAMED + 1
  const named =
    rest > 1 ? [...items.slice(0, MOST_NAMED - 1), { en: `${rest} others`, zh: `其余 ${rest} 项` }] : items
  if (named.length === 1) return named[0]
  const [first, last] = [named.slice(0, -1), named[named.length - 1]]
  return {
    en: `${first.map(({ en }) => en).join(', ')} ${conjunction.en} ${last.en}`,
    zh: `${first.map(({ zh }) => zh).join('、')} ${conjunction.zh} ${last.zh}`,
  }
}

const NEEDLESS_SPACE =
  /(“[^”]*”)|(?<=\p{Script=Han}) (?=\p{Script=Han})|(?<=[，；：。、）]) | (?=[，；：。、])/gu

/** Chinese sets Latin words off with spaces, and only those. A quoted name stays as the user wrote it. */
export function spaced({ en, zh }: Text): Text {
  return { en, zh: zh.replace(NEEDLESS_SPACE, '$1') }
}

/** The sentences that apply, one after another. */
export function paragraph(sentences: (Text | false | null)[]): Text {
  const said = sentences.filter((sentence) => sentence !== false && sentence !== null)
  return { en: said.map(({ en }) => en).join(' '), zh: said.map(({ zh }) => zh).join('') }
}

export function same(words: string): Text {
  return { en: words, zh: words }
}

/** The first sentence, which states the facts, and those of the rest that pass a test. */
function causeAnd(text: Text, keeps: (sentence: string) => boolean): Text {
  const cut = (words: string): string => {
    const [cause, ...rest] = words.split(/(?<=[.?] (?=[A-Z]|--|"gwo-elm)|[。？])/)
    return [cause, ...rest.filter(keeps)].join('').trim()
  }
  return { en: cut(text.en), zh: cut(text.zh) }
}

/** A message for the window, where controls stand in for the command line's options and commands. */
export function withoutCommandLine({ en, zh }: Text): Text {
  const plain = { en: en.replace(/ \(--[a-z -]+\)/g, ''), zh: zh.replace(/（--[a-z -]+）/g, '') }
  return causeAnd(plain, (sentence) => !/(^|[\s（(])--[a-z]|["“]gwo-elm /.test(sentence))
}

/** A notice for a report, which tells nobody what to set. Advice names a setting together with its option. */
export function withoutAdvice(notice: Text): Text {
  return causeAnd(notice, (sentence) => !/[(（]--[a-z]/.test(sentence))
}
