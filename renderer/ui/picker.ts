import { memoByIdentity } from '@gearwright/core/memo'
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

const textsOf = memoByIdentity((items: readonly PickerItem[]) =>
  items.map(({ label, help = '', group = '', words = '' }) => searchable(`${label} ${help} ${group} ${words}`)),
)

/** The items that match, in their groups. With a query, the closest names come first instead. */
export function pick<T extends PickerItem>(items: readonly T[], query: string): T[] {
  const wanted = searchable(query).trim()
  if (!wanted) {
    const groups = [...new Set(items.map(({ group }) => group))]
    return groups.flatMap((group) => items.filter((item) => item.group === group))
  }
  const [matches, texts] = [matcher(query), textsOf(items)]
  const rank = (name: string) => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : matches(name) ? 2 : 3)
  return items
    .filter((_, at) => matches(texts[at] ?? ''))
    .map((item) => ({ item, rank: rank(searchable(item.label)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}
