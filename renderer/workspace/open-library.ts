import { InputError } from '@gearwright/core/input-error'
import { assess, preparingLinks, type Assessment } from '@gearwright/core/library/assessment/assess'
import { applyChanges, applying, checkChanges, type Change } from '@gearwright/core/library/edits/changes'
import { diffLibraries } from '@gearwright/core/library/edits/diff'
import { factsTakenBack, isLedgerChange } from '@gearwright/core/library/edits/ledger-changes'
import { author, notingEdits } from '@gearwright/core/library/edits/note-edits'
import { registryOf, type Library } from '@gearwright/core/library/library'
import { finish, mapping, type LongWork } from '@gearwright/core/long-work'
import { displayName, type Blueprint } from '@gearwright/core/model/library'
import { capitalise } from '@gearwright/core/text/format'
import { markRaw, shallowReactive } from 'vue'
import type { OpenedLibrary, Place, SaveState } from '../../electron/api/results'
import * as bridge from '../host/bridge'
import { CHANGES_IN_PAGE, linkLibrary, type ReceivedUpdate, type LibraryLink } from '../host/library-link'
import { now } from '../ui/dates'
import { Gauge } from '../ui/gauge'
import { useNotices, type NoticeAction } from '../ui/notices'
import type { Job } from '../ui/running-work'
import { nextPaint } from '../ui/slices'
import { History, type UndoEntry } from './history'
import { newId } from './new-id'
import { afterEdits, runEdit, type EditJob } from './running-edits'
import { Selection } from './selection'

/** After so many, or under new rule sets, the links may well have changed, and what is on show would have every design read again. */
const MANY_CHANGES = 200

/** Where each pass of a large edit ends on its progress bar, by the time that they usually take. */
const PERCENT = { planned: 35, checked: 45, applied: 85, noted: 92 }

interface State {
  library: Library
  place: Place
  saveState: SaveState
  isLoading: boolean
  listVersion: number
}

/** Changes that are still to be worked out, by work that pauses about so often. */
export interface Planning {
  work: LongWork<readonly Change[]>
  pauses: number
}

export type Cancelling = Partial<Pick<Job, 'signal' | 'ifCancelled'>>

/** A step that takes lines of the ledger back is dated when it is taken. */
export function datingNow(changes: readonly Change[]): LongWork<Change[]> {
  const date = now()
  return mapping(changes, (each) => (each.op === 'take-back' ? { ...each, step: { ...each.step, date } } : each))
}

/** The window's copy of one library. Every edit goes through `edit`, so each is saved and can be undone. */
export class OpenLibrary {
  readonly handle: string
  readonly selection = new Selection()
  readonly history = new History()
  private readonly state: State
  /** Kept up to date change by change, so that a keystroke costs the same at any size. */
  private readonly byId: Map<string, Blueprint>
  private readonly link: LibraryLink
  private readonly nextEditId = author(newId().slice(0, 8))
  private readonly total: number
  /** The library as it was before a change from outside that is still arriving. */
  private beforeOutside?: Library
  private hasOutsideStep = false
  isClosed = false
  private finishLoading = (): void => undefined
  /** Settles once every blueprint has arrived. */
  readonly loaded = new Promise<void>((resolve) => (this.finishLoading = resolve))

  constructor({ handle, library, total, saveState, path, fileName }: OpenedLibrary) {
    this.handle = handle
    this.total = total
    this.state = shallowReactive({ library, place: { path, fileName }, saveState, isLoading: true, listVersion: 0 })
    this.byId = new Map(library.blueprints.map((blueprint) => [blueprint.id, blueprint]))
    this.selection.set(library.blueprints.slice(0, 1).map(({ id }) => id))
    this.link = linkLibrary(bridge, handle, {
      onUpdate: (update) => this.receive(update),
      onError: useNotices().fail,
      startAfter: total > library.blueprints.length ? nextPaint() : undefined,
    })
    markRaw(this)
  }

  get library(): Library {
    return this.state.library
  }

  get place(): Place {
    return this.state.place
  }

  set place(place: Place) {
    this.state.place = place
  }

  get saveState(): SaveState {
    return this.state.saveState
  }

  set saveState(saveState: SaveState) {
    this.state.saveState = saveState
  }

  get isLoading(): boolean {
    return this.state.isLoading
  }

  /** Changes whenever blueprints come or go, or several change at once. */
  get listVersion(): number {
    return this.state.listVersion
  }

  get count(): number {
    return Math.max(this.library.blueprints.length, this.isLoading ? this.total : 0)
  }

  get current(): Blueprint | undefined {
    return this.find(this.selection.current)
  }

  /** In the library's order. */
  get selected(): Blueprint[] {
    const { ids } = this.selection
    return ids.size > 1 ? this.library.blueprints.filter(({ id }) => ids.has(id)) : this.current ? [this.current] : []
  }

  find(id: string | undefined): Blueprint | undefined {
    // Reading the library is what makes a caller follow later edits.
    return this.library && id !== undefined ? this.byId.get(id) : undefined
  }

  assess(blueprint: Blueprint): Assessment {
    return assess(blueprint, this.library)
  }

  /** For work that began from this version of a blueprint, and would write over a newer one. */
  requireUnchanged(blueprint: Blueprint): void {
    if (this.byId.get(blueprint.id) !== blueprint)
      throw new InputError(`${displayName(blueprint)} was changed meanwhile. Close this, and start again.`)
  }

  edit(label: string, changes: Change[], mergeKey?: string): void {
    finish(this.editing(label, changes, new Gauge(), mergeKey))
  }

  /** For an edit that may be large. It is worked out while the window stays alive, and then made all at once. */
  editInSlices(label: string, wanted: readonly Change[] | Planning, cancelling?: Cancelling): Promise<void> {
    return this.inSlices(label, (gauge) => this.editing(label, wanted, gauge), cancelling)
  }

  /** For a form whose changes apply at once. It is done in slices only until the next key or click. */
  editBeforeNextInput(label: string, wanted: readonly Change[] | Planning): Promise<void> {
    return this.inSlices(label, (gauge) => this.editing(label, wanted, gauge), { isPressing: true })
  }

  /** True once the edits so far are on a disk. */
  secure = (): Promise<boolean> => this.link.secure()

  /** Takes the next step of the history, in this library alone. */
  undoOrRedo(direction: 'undo' | 'redo', cancelling?: Cancelling): Promise<void> {
    this.recordOutside()
    const step = this.history.next(direction)
    if (!step) return Promise.resolve()
    return this.inSlices(
      `${capitalise(direction)}: ${step.label}`,
      (gauge) => this.stepping(step, direction, gauge),
      cancelling,
    )
  }

  /** A message's button to undo the last edit, for as long as it is the last. */
  undoOffer(): NoticeAction {
    const { library } = this
    const holds = () => this.library === library
    const run = () => afterEdits(() => holds() && this.undoOrRedo('undo'))
    return { label: 'Undo', holds, run }
  }

  close(): void {
    this.isClosed = true
    this.link.stop()
  }

  private inSlices(label: string, work: (gauge: Gauge) => LongWork<void>, given?: Partial<EditJob>): Promise<void> {
    const job = { label, ifCancelled: `${this.library.name} is as it was.`, owner: this, ...given }
    return runEdit(job, (gauge) => this.undisturbed(label, work(gauge)))
  }

  /** An edit holds only for the library that it was worked out for. */
  private *undisturbed(label: string, work: LongWork<void>): LongWork<void> {
    const before = this.library
    while (!work.next().done) {
      yield
      if (this.library !== before)
        throw new InputError(`“${label}” was not done, as the library changed meanwhile. Do it again.`)
    }
  }

  private *editing(
    label: string,
    wanted: readonly Change[] | Planning,
    gauge: Gauge,
    mergeKey?: string,
  ): LongWork<void> {
    const before = this.library
    const changes = 'work' in wanted ? yield* gauge.pass(wanted.work, wanted.pauses, PERCENT.planned) : wanted
    const { length } = changes
    if (!length) return
    const checking = mapping(changes, (change) => checkChanges([change], (id) => this.byId.get(id)))
    yield* gauge.pass(checking, length, PERCENT.checked)
    const edited = yield* gauge.pass(applying(before, changes), 2 * length, PERCENT.applied)
    const noting = notingEdits(before, edited.library, changes, this.nextEditId)
    const notes = yield* gauge.pass(noting, length, PERCENT.noted)
    const noted = yield* applying(edited.library, notes)
    this.recordOutside()
    yield* this.committing(before, noted.library, changes.concat(notes), gauge)
    this.history.record({
      label,
      changes: edited.undo.concat(noted.undo),
      selection: [...this.selection.ids],
      mergeKey,
    })
  }

  private *stepping(step: UndoEntry, direction: 'undo' | 'redo', gauge: Gauge): LongWork<void> {
    const [before, { label, selection }] = [this.library, step]
    const changes = yield* datingNow(step.changes)
    const { library, undo } = yield* gauge.pass(applying(before, changes), 2 * changes.length, PERCENT.noted)
    yield* this.committing(before, library, changes, gauge)
    this.history.undoOrRedo(direction, () => ({ label, changes: undo, selection: [...this.selection.ids] }))
    useNotices().clearNews()
    if (factsTakenBack(undo) < factsTakenBack(changes))
      useNotices().tell({ text: `${label}: what another machine has changed since is left as it is.` })
    // Show what has changed: the blueprints that came back or were edited, or else what was chosen at the time.
    const touched = new Set(changes.filter((change) => change.op === 'put').map(({ blueprint }) => blueprint.id))
    // With nothing chosen, the copy of a deleted blueprint may be on show.
    if (selection.length || !changes.every(isLedgerChange))
      this.reselect(touched.size && !selection.some((id) => touched.has(id)) ? [...touched] : selection)
  }

  /** Moves the window and the host from `before` to `after` in one go, or not at all. */
  private *committing(before: Library, after: Library, changes: readonly Change[], gauge: Gauge): LongWork<void> {
    if (changes.length > MANY_CHANGES || registryOf(after) !== registryOf(before)) yield* preparingLinks(after)
    const send = yield* gauge.pass(this.link.staging(changes), changes.length / CHANGES_IN_PAGE, 100)
    if (this.isClosed) throw new InputError(`${this.library.name} is closed, so nothing was changed.`)
    this.show(after, changes)
    send()
  }

  private show(library: Library, changes: readonly Change[]): void {
    for (const change of changes) {
      if (change.op === 'put') this.byId.set(change.blueprint.id, change.blueprint)
      else if (change.op === 'remove') this.byId.delete(change.id)
    }
    const isSeveral = changes.filter((change) => !isLedgerChange(change) && change.op !== 'lineage').length > 1
    if (isSeveral || library.blueprints.length !== this.library.blueprints.length) this.state.listVersion++
    this.state.library = library
  }

  private reselect(wanted: readonly string[]): void {
    const ids = wanted.filter((id) => this.byId.has(id))
    this.selection.set(ids.length ? ids : this.library.blueprints.slice(0, 1).map(({ id }) => id))
  }

  /**
   * Makes what has arrived from outside a step of its own, so that undoing an earlier edit cannot silently overwrite
   * it, and undoing it takes no edit along.
   */
  private recordOutside(): void {
    if (!this.beforeOutside) return
    const reverse = diffLibraries(this.library, { ...this.beforeOutside, ledger: undefined })
    this.beforeOutside = undefined
    if (!reverse.length) return
    this.history.record({ label: 'Change from outside', changes: reverse, selection: [...this.selection.ids] })
    this.hasOutsideStep = true
  }

  private receive({ changes, unreadable, notices, cause, done }: ReceivedUpdate): void {
    if (cause === 'outside') this.beforeOutside ??= this.library
    this.show({ ...applyChanges(this.library, changes).library, unreadable }, changes)
    useNotices().warn(notices)
    if (cause === 'opening') {
      this.state.isLoading = !done
      if (done) this.finishLoading()
      return
    }
    if (!done) return

    if ([...this.selection.ids].some((id) => !this.byId.has(id))) this.reselect([...this.selection.ids])
    this.recordOutside()
    if (this.hasOutsideStep && !notices.length)
      useNotices().tell({ text: `${this.place.fileName} was changed outside Gearwright, and has been reloaded.` })
    this.hasOutsideStep = false
  }
}
