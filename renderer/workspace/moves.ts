import { useNotices } from '../ui/notices'
import { nextTask } from '../ui/slices'
import type { OpenLibrary } from './open-library'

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

  step(asked: OpenLibrary, direction: 'undo' | 'redo'): void {
    const [giver, taker] = direction === 'undo' ? [this.to, this.from] : [this.from, this.to]
    // Putting devices back disturbs no later edit, so that step need not wait its turn.
    if (direction === 'undo' && asked === giver) taker.history.raise(this)
    const isReady = (open: OpenLibrary) => !open.isClosed && open.history.next(direction)?.move === this

    if (isReady(taker)) {
      taker.undoOrRedo(direction)
      this.holders.add(taker)
    }
    if (isReady(giver) && this.holders.has(taker)) {
      giver.undoOrRedo(direction)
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
export async function stepHistory(open: OpenLibrary, direction: 'undo' | 'redo'): Promise<void> {
  while (open.editInHand) {
    const [{ status }] = await Promise.allSettled([open.editInHand])
    // An edit that failed has said so, and left nothing to undo.
    if (status === 'rejected') return
    // Whoever asked for it has its last word first.
    await nextTask()
  }
  open.finishStep()
  const move = open.history.next(direction)?.move
  if (move instanceof Move) move.step(open, direction)
  else await open.undoOrRedoInSlices(direction)
}
