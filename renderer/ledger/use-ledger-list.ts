import { isValid } from '@gearwright/core/ledger/copies'
import { allRows, rowFinder, rowTest, sortingRows, type LedgerRow } from '@gearwright/core/ledger/rows'
import { visiting, type LongWork } from '@gearwright/core/long-work'
import { computed } from 'vue'
import { ledgerQuery } from '../copies/ledger-query'
import { useToday } from '../copies/use-today'
import { useLatest } from '../ui/use-latest'
import type { OpenLibrary } from '../workspace/open-library'

/** Heads an owner's copies in the inventory. */
export interface OwnerLine {
  owner?: string
  rows: LedgerRow[]
}

interface Listed {
  rows: LedgerRow[]
  lines: (LedgerRow | OwnerLine)[]
  /** One to a line: a serial, or the id of an owner. */
  ids: string[]
}

const ownerId = (owner = '') => `\n${owner}`

function* list(rows: readonly LedgerRow[], byOwner: boolean): LongWork<Listed> {
  const listed: Listed = { rows: [], lines: [], ids: [] }
  let group: OwnerLine | undefined
  yield* visiting(rows, (row) => {
    const { owner, serial } = row.copy
    if (byOwner && (!group || group.owner !== owner)) {
      listed.lines.push((group = { owner, rows: [] }))
      listed.ids.push(ownerId(owner))
    }
    group?.rows.push(row)
    listed.rows.push(row)
    listed.lines.push(row)
    listed.ids.push(serial)
  })
  return listed
}

/** Histories are folded once, and rows sorted, filtered and listed once, so a keystroke in the search costs only what it finds. */
export function useLedgerList(open: OpenLibrary) {
  const { filter, layout, selection } = ledgerQuery(open)
  const today = useToday()
  const isInventory = computed(() => layout.as === 'inventory')

  // While a large library arrives, each page of it would start the work again.
  const all = useLatest(
    () => open.isLoading || open.library.ledger,
    () => (open.isLoading ? undefined : allRows(open.library)),
  )
  const sorted = useLatest(
    () => [all.value, layout.as, layout.order, layout.descending],
    () =>
      all.value &&
      (isInventory.value ? sortingRows(all.value, 'owner') : sortingRows(all.value, layout.order, layout.descending)),
  )
  const filtered = computed(() => {
    const passes = rowTest(filter, today.value)
    const isValidOnly = isInventory.value && !filter.status
    return sorted.value?.filter((row) => passes(row) && (!isValidOnly || isValid(row.copy)))
  })
  const find = computed(() => filtered.value && rowFinder(filtered.value))
  const unsearched = useLatest(
    () => filtered.value,
    () => filtered.value && list(filtered.value, isInventory.value),
  )
  const found = computed(() => find.value?.(filter.search))
  const listed = useLatest(
    () => (found.value === filtered.value ? unsearched.value : found.value),
    function* () {
      return found.value === filtered.value
        ? unsearched.value
        : found.value && (yield* list(found.value, isInventory.value))
    },
  )

  /** A row that a filter hides is never acted on. Choosing an owner chooses those of her rows that are shown. */
  const chosen = computed(() => {
    const [{ ids }, shown] = [selection, listed.value]
    if (!ids.size || !shown) return []
    // Thousands of copies lie far apart in memory, so this goes by their ids.
    if (!isInventory.value) return shown.rows.filter((_, at) => ids.has(shown.ids[at] ?? ''))
    return shown.rows.filter(({ copy }) => ids.has(copy.serial) || ids.has(ownerId(copy.owner)))
  })

  return { all, listed, chosen, isInventory, today }
}
