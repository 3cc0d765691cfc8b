import { once } from '../memo'

const PAST_ASCII = /[\u0080-\uffff]+/g
const withoutAccents = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '')

/** Text as a search compares it: lower case, without accents. */
export const searchable = (text: string): string => text.replace(PAST_ASCII, withoutAccents).toLowerCase()

export const wordsOf = (query: string): string[] => searchable(query).split(/\s+/).filter(Boolean)

/** A test for searchable text that holds every word of the query, in any order. */
export function matcher(query: string): (text: string) => boolean {
  const words = wordsOf(query)
  return (text) => words.every((word) => text.includes(word))
}

/** Searches a long list as one text, so that an item that lacks a word costs next to nothing. */
export function finder<Item extends { text: string }>(items: readonly Item[]): (query: string) => readonly Item[] {
  const joined = once(() => {
    const texts = items.map(({ text }) => text)
    let length = 0
    return { whole: texts.join('\n'), ends: texts.map((text) => (length += text.length + 1)) }
  })
  return (query) => {
    const [longest] = wordsOf(query).sort((a, b) => b.length - a.length)
    if (!longest) return items
    const { whole, ends } = joined()
    const [matches, found] = [matcher(query), [] as Item[]]
    for (let index = 0, at = whole.indexOf(longest); at >= 0; at = whole.indexOf(longest, ends[index])) {
      while ((ends[index] as number) <= at) index++
      const item = items[index] as Item
      if (matches(item.text)) found.push(item)
    }
    return found
  }
}
