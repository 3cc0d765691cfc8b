import { allRows } from '@gearwright/core/ledger/rows'
import { filtering, ready, type LongWork } from '@gearwright/core/long-work'
import type { Library } from '@gearwright/core/library/library'
import { findWare } from '@gearwright/core/ledger/shop'
import { itemsOfRows } from '@gearwright/core/print/lots'
import type { PrintItem, PrintOptions } from '@gearwright/core/print/pieces/options'
import { computed } from 'vue'
import { usePrintPicks } from '../output/print-picks'
import { usePrintSettings } from '../output/print-settings'
import { today } from '../ui/dates'
import type { OpenLibrary } from '../workspace/open-library'
import { useListOrder } from './use-list-order'
import { useShop } from './use-shop'

/** Without `serials`, of every copy. */
function* copyItems(library: Library, serials: ReadonlySet<string> | undefined, order: readonly string[]) {
  const rows = yield* allRows(library)
  const items = yield* itemsOfRows(serials ? yield* filtering(rows, ({ copy }) => serials.has(copy.serial)) : rows)
  const places = new Map(order.map((id, place) => [id, place]))
  return items.sort((a, b) => (places.get(a.id) ?? places.size) - (places.get(b.id) ?? places.size))
}

/** What the picks and the settings come to: the items and options that both the preview and the PDF are made from. */
export function usePrintJob(open: () => OpenLibrary) {
  const settings = usePrintSettings()
  const picks = usePrintPicks()
  const { shop } = useShop(open)
  const order = useListOrder(() => open().library)

  const isRegister = computed(() => settings.options.piece === 'register')
  const isShop = computed(() => settings.options.piece === 'price-list')
  const showsEachOnce = computed(() => isShop.value || settings.options.piece === 'catalogue')
  const showsCopies = computed(() => (picks.copies.areShown && !showsEachOnce.value) || isRegister.value)
  const listsAll = computed(() => isRegister.value && !picks.copies.narrowRegister)
  const issues = computed(() => settings.options.piece === 'tags' && !showsCopies.value)

  const devices = computed((): PrintItem[] =>
    order.value.flatMap((id) => {
      if (isShop.value) return findWare(shop.value, id) ? { id, copies: 1 } : []
      const item = picks.items.get(id)
      const owners = issues.value ? picks.newTags.owners.get(id) : undefined
      return item ? { ...item, owners: owners?.slice(0, item.copies) } : []
    }),
  )

  /** The items as they are picked now, however long it takes to list them. */
  const listItems = (): LongWork<PrintItem[]> =>
    showsCopies.value
      ? copyItems(open().library, listsAll.value ? undefined : picks.copies.serials, order.value)
      : ready(devices.value)
  const isEmpty = computed(() => {
    if (!showsCopies.value) return !devices.value.length
    return !(listsAll.value
      ? Object.values(open().library.ledger?.shelves ?? {}).some(({ length }) => length)
      : picks.copies.serials.size)
  })
  const options = computed((): PrintOptions => {
    if (!issues.value) return settings.options
    const { event, owner, expires } = picks.newTags
    return { ...settings.options, event: event.trim(), owner: owner.trim(), expires, issued: today() }
  })
  return { devices, listItems, isEmpty, options, showsCopies, listsAll, issues, showsEachOnce }
}
