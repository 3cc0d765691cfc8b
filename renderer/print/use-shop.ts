import { findWare, setShop, wareOf, withWares } from '@gearwright/core/ledger/shop'
import { memoByIdentity } from '@gearwright/core/memo'
import type { Shop, Ware } from '@gearwright/core/model/publishing'
import { formatNumber } from '@gearwright/core/text/format'
import { computed } from 'vue'
import { usePrintPicks } from '../output/print-picks'
import { useNotices } from '../ui/notices'
import type { OpenLibrary } from '../workspace/open-library'

/** What was taken out of a library's shop, so that it comes back with its quantity and price. */
const setAside = memoByIdentity((_open: OpenLibrary) => new Map<string, Ware>())

/** Until its stock is first edited, that is what was picked for printing. Every row of the stock list reads this. */
const shopOf = memoByIdentity((open: OpenLibrary) => {
  const picks = usePrintPicks()
  return computed(() => {
    const { library } = open
    const stock = library.shop?.stock ?? [...picks.items.keys()].map((id) => wareOf(library, id))
    return { ...library.shop, stock }
  })
})

export function useShop(open: () => OpenLibrary) {
  const picks = usePrintPicks()
  const shop = computed(() => shopOf(open()).value)
  const change = (changed: Shop, typing?: string) =>
    open().edit('Edit the shop', [setShop({ ...shop.value, ...changed })], typing && `shop ${typing}`)
  const stockWith = (wares: Ware[], typing?: string) => change(withWares(shop.value, wares), typing)

  function takeOut(wares: readonly Ware[]): void {
    const gone = new Set(wares)
    for (const ware of wares) setAside(open()).set(ware.id, ware)
    change({ stock: shop.value.stock.filter((ware) => !gone.has(ware)) })
    if (wares.length < 2) return
    const text = `Took ${formatNumber(wares.length, ['device', 'devices'])} out of the shop.`
    useNotices().tell({ text, actions: [open().undoOffer()] })
  }

  return {
    shop,
    change,
    /** Makes the stock what the other pieces print. */
    pickStock: () =>
      picks.replace(
        open(),
        shop.value.stock.flatMap(({ id }) => (open().find(id) ? (picks.items.get(id) ?? { id, copies: 1 }) : [])),
      ),
    stockWith,
    putIn: (ids: readonly string[]) =>
      stockWith(ids.map((id) => findWare(shop.value, id) ?? setAside(open()).get(id) ?? wareOf(open().library, id))),
    takeOut,
  }
}
