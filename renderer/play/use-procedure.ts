import { InputError } from '@gearwright/core/input-error'
import { findCopy } from '@gearwright/core/ledger/copies'
import { newTag } from '@gearwright/core/ledger/entries'
import type { BuiltCopy } from '@gearwright/core/model/copy'
import { basisOf, rollsIn, stillHolds } from '@gearwright/core/play/kept-run'
import type { ProcedureRequest } from '@gearwright/core/play/request'
import { recordOutcome } from '@gearwright/core/play/record'
import { rollOn } from '@gearwright/core/play/roll-on'
import { replay, type Answer, type Progress } from '@gearwright/core/play/run'
import { computed, shallowRef } from 'vue'
import { stampNow } from '../copies/copy-edits'
import { freshRandom } from '../ui/fresh-random'
import { useAttempt } from '../ui/use-attempt'
import type { OpenLibrary } from '../workspace/open-library'
import { usePlayState } from '../copies/play-state'
import { placeOf, useKeptRuns } from './kept-runs'

/**
 * One run of a procedure. Each answer is kept as it is given. An ending is recorded at once, except one that makes a
 * copy: a serial cannot be taken back, so that waits for `finish`.
 */
export function useProcedure(open: OpenLibrary, request: ProcedureRequest) {
  const play = usePlayState()
  const keptRuns = useKeptRuns()
  const place = () => placeOf(open, request)
  const { failure, attempt } = useAttempt()
  /** The answers of each of the user's moves. Rolling the rest is one move. */
  const moves = shallowRef<readonly Answer[][]>([])
  const progress = shallowRef<Progress>({ steps: [] })
  const recorded = shallowRef<BuiltCopy>()
  /** The library as the recorded ending left it. */
  let recordedIn: ProcedureRequest['library'] | undefined
  let tag: string | undefined

  function record({ outcome }: Progress): void {
    const written = outcome && recordOutcome(request, outcome, { ...stampNow(), tag }, open.library)
    if (!written?.changes.length) return
    open.edit(`${request.procedure.label}: ${written.serial}`, written.changes)
    recordedIn = open.library
    recorded.value = findCopy(open.library, written.serial)
    play.serial = written.serial
    const { id } = outcome?.becomes ?? request.blueprint
    if (open.find(id)) open.selection.set([id])
  }

  function goTo(next: readonly Answer[][]): void {
    const reached = replay(request, next.flat())
    tag = newTag(freshRandom())
    const isWorthKeeping = next.length && !reached.outcome?.leavesNoRecord
    if (isWorthKeeping) keptRuns.set(place(), { ...place(), moves: [...next], basis: basisOf(request, reached), tag })
    else if (moves.value.length) keptRuns.set(place())
    if (request.serial !== undefined) record(reached)
    progress.value = reached
    moves.value = next
  }

  const makesCopy = computed(() => request.serial === undefined && progress.value.outcome?.leavesNoRecord === false)

  /** Tells whether the dialog may close. */
  async function finish(): Promise<boolean> {
    await attempt(() => makesCopy.value && !recorded.value && record(progress.value))
    return !failure.value
  }

  const answer = (given: Answer) => attempt(() => goTo([...moves.value, [given]]))

  const rollTheRest = () =>
    attempt(() => {
      const given = moves.value.flat()
      goTo([...moves.value, rollOn(request, given, freshRandom()).slice(given.length)])
    })

  const stepBack = () =>
    attempt(async () => {
      if (recordedIn && recordedIn !== open.library)
        throw new InputError('The library has changed since this was recorded. Close this, and use Undo.')
      if (recordedIn) await open.undoOrRedo('undo')
      recordedIn = recorded.value = undefined
      goTo(moves.value.slice(0, -1))
    })

  keptRuns.forgetRecorded(open)
  const kept = keptRuns.find(open, request)
  const resumed = kept && stillHolds(request, kept) ? kept : undefined
  void attempt(() => goTo(resumed?.moves ?? []))
  return {
    progress,
    recorded,
    makesCopy,
    isResumed: resumed !== undefined,
    /** Rolls that were made before the copy or the design changed. */
    outdatedRolls: kept && !resumed ? rollsIn(kept) : [],
    hasRolled: () => rollsIn({ moves: moves.value }).length > 0,
    moveCount: computed(() => moves.value.length),
    failure,
    answer,
    rollTheRest,
    stepBack,
    finish,
    discard: () => keptRuns.set(place()),
  }
}
