import { visiting, type LongWork } from '@gearwright/core/long-work'
import { memoInNotes } from '@gearwright/core/notes'
import { matcher, searchable } from '@gearwright/core/text/search'

export interface PickerItem {
  key: string
  label: string
  help?: string
  /** A game-icons name. */
  icon?: string
  group?: string
  /** It is also found by these, which are not shown. */
  words?: string
}

const textsOf = memoInNotes(({ label, help = '', group = '', words = '' }: PickerItem) => ({
  name: searchable(label),
  all: searchable(`${label} ${help} ${group} ${words}`),
}))

/** Does ahead of the first key what would hold it up in a long list. */
export const readying = (items: readonly PickerItem[]): LongWork<void> => visiting(items, textsOf)

/** The items that match, in their groups. With a query, the closest names come first instead. */
export function pick<T extends PickerItem>(items: readonly T[], query: string): T[] {
  const wanted = searchable(query).trim()
  if (!wanted) {
    const groups = [...new Set(items.map(({ group }) => group))]
    return groups.flatMap((group) => items.filter((item) => item.group === group))
  }
  const matches = matcher(query)
  const rank = (name: string) => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : matches(name) ? 2 : 3)
  return items
    .filter((item) => matches(textsOf(item).all))
    .map((item) => ({ item, rank: rank(textsOf(item).name) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}
