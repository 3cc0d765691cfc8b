import { seededRandom } from '../dice/random'
import { applyChanges, checkChanges } from '../library/edits/changes'
import { shortMark } from '../library/edits/descent'
import { author, notingEdits } from '../library/edits/note-edits'
import { finish } from '../long-work'
import { findBlueprint } from '../model/lookup'
import { issue } from './issue'

export const stampOf = (seed, date = undefined) => ({ random: seededRandom(seed), date })

/** A library on one machine, with its own randomness, clock and undo list. */
export function machine(start, seed = 'here', date = '2027-01-02') {
  const stamp = stampOf(seed, date)
  const [undoable, redoable] = [[], []]
  const nextId = author(shortMark(String(seed)))
  const noted = (changes) => [
    ...changes,
    ...finish(notingEdits(self.library, applyChanges(self.library, changes).library, changes, nextId)),
  ]
  function apply(changes, steps) {
    const sent = JSON.parse(JSON.stringify(changes))
    checkChanges(sent)
    const { library, undo } = applyChanges(self.library, sent)
    self.library = library
    steps.push(undo)
  }
  const self = {
    library: start,
    stamp,
    edit: (changes) => apply(noted(changes), undoable),
    /** As in a text editor, which tells the lineage nothing. */
    type: (changes) => apply(changes, []),
    undo: () => apply(undoable.pop() ?? [], redoable),
    redo: () => apply(redoable.pop() ?? [], undoable),
    /** Calls one of the ledger's functions with the library and the stamp, and applies what it gives. */
    act(action, ...given) {
      const work = action(self.library, ...given, stamp)
      const result = work.next ? finish(work) : work
      self.edit(result.changes ?? result)
      return result.serials
    },
    issue: (id, orders = [{}]) => self.act(issue, findBlueprint(self.library, id), orders),
    change: (id, fields) => self.edit([{ op: 'put', blueprint: { ...findBlueprint(self.library, id), ...fields } }]),
  }
  return self
}
