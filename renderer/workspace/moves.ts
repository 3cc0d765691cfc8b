import { useNotices } from '../ui/notices'
import type { Cancelling, OpenLibrary } from './open-library'
import { afterEdits } from './running-edits'

/** A move that is cancelled halfway loses nothing. */
export const inBoth = (what: string, one: OpenLibrary, other: OpenLibrary): Cancelling => ({
  ifCancelled: `${what}: now in both ${one.library.name} and ${other.library.name}.`,
})

/** Devices that went from one library to another. However it is undone or redone, one of the two holds them. */
class Move {
  private readonly holders: Set<OpenLibrary>

  constructor(
    private readonly from: OpenLibrary,
    private readonly to: OpenLibrary,
    private readonly what: string,
  ) {
    this.holders = new Set([to])
  }

  async step(asked: OpenLibrary, direction: 'undo' | 'redo'): Promise<void> {
    const [giver, taker] = direction === 'undo' ? [this.to, this.from] : [this.from, this.to]
    // Putting devices back disturbs no later edit, so that step need not wait its turn.
    if (direction === 'undo' && asked === giver) taker.history.raise(this)
    const isReady = (open: OpenLibrary) => !open.isClosed && open.history.next(direction)?.move === this

    if (isReady(taker)) {
      await taker.undoOrRedo(direction)
      this.holders.add(taker)
    }
    if (isReady(giver) && this.holders.has(taker)) {
      await giver.undoOrRedo(direction, inBoth(this.what, giver, taker))
      this.holders.delete(giver)
    } else if (asked === giver) giver.history.skip(direction)

    const [holder = asked, second] = this.holders
    const other = (asked === giver ? taker : giver).library.name
    const isWhole = holder === taker && !second
    const where = [...this.holders].map(({ library }) => library.name).join(' and in ')
    const why = isWhole ? '' : ` ${other} has been closed or edited since the move, so it is left as it is.`
    useNotices().tell({ text: `${this.what}: now in ${where}.${why}` })
  }
}

/** Ties the last edit of each library together as one move. */
export function joinAsMove(from: OpenLibrary, to: OpenLibrary, what: string): void {
  const move = new Move(from, to, what)
  for (const step of [from, to].map(({ history }) => history.next('undo'))) if (step) step.move = move
}

/** Takes the next step of a library's history, in both libraries if it is a move. */
export const stepHistory = (open: OpenLibrary, direction: 'undo' | 'redo'): Promise<void> =>
  afterEdits((areMade) => {
    // An edit that failed or was cancelled has said so, and left nothing to undo.
    if (!areMade) return
    const move = open.history.next(direction)?.move
    return move instanceof Move ? move.step(open, direction) : open.undoOrRedo(direction)
  })
