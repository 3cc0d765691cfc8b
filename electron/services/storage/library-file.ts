import { InputError } from '@gearwright/core/input-error'
import { diffLibraries } from '@gearwright/core/library/edits/diff'
import { asFirstRead } from '@gearwright/core/library/record/restated'
import { additionsFrom, isEmpty, withAdded } from '@gearwright/core/library/record/union'
import type { Library } from '@gearwright/core/library/library'
import { unwatchFile, watchFile } from 'node:fs'
import { basename } from 'node:path'
import type { BackupInfo, BackupMark, SaveState } from '../../api/results'
import { removeDeadDrafts } from '../files/drafts'
import { holds, sameStamp, SMALL_FILE, stampOf, writeVersion, type Stamp } from '../files/file-version'
import { FileError } from '../files/files'
import { prepareEncoding, readVersion, versionOf, type EarlyReader, type LibraryVersion } from '../files/library-bytes'
import { Backups } from './backups'
import { fits, fitted } from './fit'
import { Journal } from './journal'
import { KeptRuns } from './kept-runs'
import { KnownVersions } from './known-versions'
import { findMoved, moveHistory, noteSighting } from './moves'
import { joinOutsideChange } from './outside-change'
import { createQueue } from './queue'
import { movedNotice, readAtOpening, type Opening } from './read-at-opening'

const SAVE_DELAY = 400
const RETRY_DELAY = 5000
const WATCH_INTERVAL = 400
/** Lets another program finish writing. */
const SETTLE_DELAY = 100
/** Steady typing puts off the writing of a large file for at most this many pauses. */
const MOST_PAUSES = 10

/** How long the edits must rest before a file is written. Until then they are in the journal. */
const pauseFor = (bytes: number) => (bytes > SMALL_FILE ? 2000 + bytes / 5000 : 0)

export interface FileListener {
  onSaveState(state: SaveState): void
  /** `library` has changed other than by an edit, or there is news of the file. */
  onReload(notices: string[]): void
  /** `path` has followed the file. */
  onMove(from: string): void
}

const ignore = () => {}

/** An open library and its file, kept in step both ways. */
export class LibraryFile {
  state: SaveState = { status: 'saved' }
  backups: Backups
  /** The current version, with every edit. */
  #library: Library
  /** The latest version that is known to be within the limits of a file. */
  #sound: Library
  /** What the file held when it was last read or written, and how it came to. */
  #saved: LibraryVersion
  #savedMark: BackupMark = 'opened'
  #isGone = false
  #damage?: { stamp?: Stamp; error: Error }
  /** When the edits that the file lacks began, and when the last was made. */
  #edited?: { first: number; last: number }
  #next?: { at: number; timer: NodeJS.Timeout }
  #isClosed = false
  readonly #journal: Journal
  readonly #replaced = new KnownVersions()
  readonly #inTurn = createQueue()
  readonly #journalTurn = createQueue()

  private constructor(
    public path: string,
    private readonly dataFolder: string,
    private readonly listener: FileListener,
    { saved, library, journals }: Opening,
  ) {
    this.#saved = saved
    this.#sound = saved.library
    this.#library = library
    this.#journal = new Journal(dataFolder, journals)
    this.backups = new Backups(dataFolder, path)
    if (this.#isEdited) this.state = { status: 'saving' }
    this.#watch()
  }

  /** Opening never writes to the file, except to save work that is left over from last time. */
  static async open(path: string, dataFolder: string, listener: FileListener, readEarly?: EarlyReader) {
    const opening = await readAtOpening(path, dataFolder, readEarly)
    return { file: new LibraryFile(path, dataFolder, listener, opening), notices: opening.notices }
  }

  get library(): Library {
    return this.#library
  }

  get #isEdited(): boolean {
    return this.#library !== this.#saved.library
  }

  /** Waits for a backup that is being written. */
  listBackups = (): Promise<BackupInfo[]> => this.#inTurn(() => this.backups.list())

  /** Of its ledger, only what the library lacks, since that is all that a backup can restore. */
  async readBackup(id: string): Promise<Library> {
    const { ledger, lineage, ...backup } = await this.backups.read(id)
    return { ...backup, ledger: withAdded(undefined, additionsFrom(this.#library.ledger, ledger)) }
  }

  edit(library: Library): void {
    const now = performance.now()
    this.#library = library
    this.#edited = { first: this.#edited?.first ?? now, last: now }
    if (this.state.status !== 'failed') this.#report({ status: 'saving' })
    this.#syncWithin(SAVE_DELAY)
  }

  /** Puts every edit so far on a disk, without waiting for a save that is under way. False if no disk will have them. */
  secure = (): Promise<boolean> => this.#keepInJournal().then(() => true, this.flush.bind(this))

  /** Brings the file itself up to date, however large it is. */
  writeNow = (): Promise<void> => this.#sync(true)

  /** Saves now. True if every edit is on a disk, whether in the library's file or in the journal. */
  async flush(): Promise<boolean> {
    let wanted: Library
    let isBackedUp: boolean
    do {
      wanted = this.#library
      await this.writeNow()
      isBackedUp = await this.#inTurn(() => this.#backUp())
    } while (wanted !== this.#library)
    // A journal is no use without the version that it starts from.
    return !this.#isEdited || (this.#journal.holds(wanted) && (isBackedUp || (await holds(this.path, this.#saved))))
  }

  /** Later edits go to the new file. */
  saveAs(path: string): Promise<void> {
    return this.#inTurn(async () => {
      const version = versionOf(await this.#refuseWhatCannotFit())
      if (path === this.path) await this.backups.keepIfOlderFormat(this.#saved).catch(ignore)
      this.#saved = { ...version, ...(await writeVersion(path, version.content)) }
      await new KeptRuns(this.dataFolder).move(this.path, path).catch(ignore)
      this.#moveTo(path)
      await this.#keepInJournal().catch(ignore)
      this.#report({ status: this.#isEdited ? 'saving' : 'saved' })
    })
  }

  close(): void {
    this.#isClosed = true
    this.#journal.close()
    clearTimeout(this.#next?.timer)
    unwatchFile(this.path, this.#syncSoon)
  }

  #moveTo(path: string): void {
    unwatchFile(this.path, this.#syncSoon)
    this.path = path
    this.backups = new Backups(this.dataFolder, path)
    this.#watch()
  }

  /** Polling, unlike the system's notifications, works on network shares and follows a file that is replaced. */
  #watch(): void {
    watchFile(this.path, { interval: WATCH_INTERVAL, persistent: false }, this.#syncSoon)
    void this.#inTurn(() => removeDeadDrafts(this.path).then(() => this.#isClosed || this.#backUp()))
    this.#syncWithin(SAVE_DELAY)
  }

  readonly #syncSoon = () => this.#syncWithin(SETTLE_DELAY)

  /** Never puts off a save that is already due sooner, so that steady typing is saved too. */
  #syncWithin(delay: number): void {
    const at = performance.now() + delay
    if (this.#isClosed || (this.#next && this.#next.at <= at)) return
    clearTimeout(this.#next?.timer)
    this.#next = { at, timer: setTimeout(() => void this.#sync(), delay).unref() }
  }

  #sync(isUrgent = false): Promise<void> {
    clearTimeout(this.#next?.timer)
    this.#next = undefined
    if (!this.#isClosed && this.#isEdited && this.#waitBeforeWriting() > 0) this.#journalAhead().catch(ignore)
    return this.#inTurn(async () => {
      if (this.#isClosed) return
      try {
        while (!(await this.#readAndWrite(isUrgent)));
        const isSafe = !this.#isEdited || this.#journal.holds(this.#library)
        // Only a write of the file itself shows that a failure is over.
        if (this.state.status !== 'failed' || !this.#isEdited) this.#report({ status: isSafe ? 'saved' : 'saving' })
      } catch (error) {
        await this.#refuseWhatCannotFit()
        await this.#keepInJournal().catch(ignore)
        await this.#backUp()
        this.#edited &&= { first: performance.now(), last: performance.now() }
        this.#report({ status: 'failed', message: (error as Error).message })
        this.#syncWithin(RETRY_DELAY)
      }
    })
  }

  /** False if another program wrote first, so that it has to be done again. */
  async #readAndWrite(isUrgent: boolean): Promise<boolean> {
    await this.#readDisk()
    const library = await this.#refuseWhatCannotFit()
    if (library === this.#saved.library) return this.#keepInJournal().then(() => true)
    const wait = isUrgent ? 0 : this.#waitBeforeWriting()
    if (wait > 0 || !this.#journal.isEmpty) {
      // Without a journal, the file has to be written at once.
      const isKept = await this.#keepInJournal().then(() => true, ignore)
      if (isKept && wait > 0) return (this.#syncWithin(wait), true)
    }
    await this.backups.keepIfOlderFormat(this.#saved).catch(ignore)
    // The version about to be replaced, so that a mistake after a long pause can be taken back in full.
    if (await this.backups.isDue().catch(ignore)) await this.#backUp()
    const version = versionOf(library)
    const isAsSeen = async () => (this.#isGone ? !(await stampOf(this.path)) : holds(this.path, this.#saved))
    const written = await writeVersion(this.path, version.content, isAsSeen)
    if (!written) return false
    this.#replaced.add(diffLibraries(library, { ...this.#saved.library, ledger: undefined }))
    this.#saved = { ...version, ...written }
    this.#savedMark = 'edited'
    this.#isGone = false
    this.#edited = this.#isEdited ? { first: performance.now(), last: performance.now() } : undefined
    await this.#keepInJournal().catch(ignore)
    await noteSighting(this.dataFolder, this.path, written.stamp).catch(ignore)
    if (this.state.status === 'failed') this.#report({ status: this.#isEdited ? 'saving' : 'saved' })
    return true
  }

  #waitBeforeWriting(): number {
    if (!this.#edited) return 0
    const pause = pauseFor(this.#saved.stamp?.size ?? 0)
    return Math.min(this.#edited.last + pause, this.#edited.first + pause * MOST_PAUSES) - performance.now()
  }

  /** Every version passes through here on its way to a disk, so no limit can stop the saving of the rest. */
  async #refuseWhatCannotFit(): Promise<Library> {
    // Also for one that has only just been opened, so that its first keystrokes do not share the machine with this.
    const wanted = this.#library
    if (await fits(this.#sound, wanted)) this.#sound = wanted
    const { library, refusal } = fitted(this.#sound, this.#library)
    this.#library = this.#sound = library
    if (refusal) this.listener.onReload([`The last edit was taken back, as far as it does not fit. ${refusal}`])
    return library
  }

  #keepInJournal = () => this.#journalTurn(() => this.#journal.keep(this.path, this.#saved.library, this.#library))

  /** To check and write a large library takes seconds, and its edits are safe meanwhile. */
  async #journalAhead(): Promise<void> {
    await this.#keepInJournal()
    if (this.state.status === 'saving' && this.#journal.holds(this.#library)) this.#report({ status: 'saved' })
  }

  async #readDisk(): Promise<void> {
    if (await holds(this.path, this.#saved)) return void (this.#isGone = false)
    const stamp = await stampOf(this.path)
    if (this.#damage && sameStamp(stamp, this.#damage.stamp)) throw this.#damage.error
    const theirs = await readVersion(this.path).catch((error: Error) => {
      if (error instanceof FileError && error.code === 'ENOENT') return undefined
      if (error instanceof FileError) throw error
      const cause = `The file was changed elsewhere and cannot be read, so it is left alone. ${error.message}`
      // A large one is not read again at every edit.
      this.#damage = { stamp: stamp && stamp.size > SMALL_FILE ? stamp : undefined, error: new InputError(cause) }
      throw this.#damage.error
    })
    await (theirs ? this.#takeIn(theirs) : this.#lookForFile())
  }

  /** A file that has gone is not an error: it is backed up, and the next edit writes it again. */
  async #lookForFile(): Promise<void> {
    if (this.#isGone) return
    const [from, to] = [this.path, await findMoved(this.path, this.#saved.stamp)]
    if (!to) {
      this.#isGone = true
      await this.#backUp()
      return this.listener.onReload([`${basename(from)} was moved or deleted. The next edit writes it again.`])
    }
    await moveHistory(this.dataFolder, from, to).catch(ignore)
    this.#moveTo(to)
    this.listener.onMove(from)
    this.listener.onReload([movedNotice(from, to)])
  }

  async #takeIn(theirs: LibraryVersion): Promise<void> {
    await this.#backUp()
    if (this.#isEdited) await prepareEncoding(theirs.library)
    const mine = await this.#refuseWhatCannotFit()
    const [saved, isEdited] = [this.#saved, this.#isEdited]
    const ledger = asFirstRead(saved.library.ledger, theirs.library.ledger)
    const { library, notices, hasLoss, hasParted } = joinOutsideChange(
      saved.library,
      this.#library,
      ledger === theirs.library.ledger ? theirs.library : { ...theirs.library, ledger },
      this.#replaced,
    )
    this.#library = this.#sound = library
    // An older file lacks lines of the ledger, and another machine's lacks edits, which must be written back.
    const isAhead = isEdited || hasParted || !isEmpty(additionsFrom(ledger, library.ledger))
    this.#saved = isAhead ? theirs : { ...theirs, library }
    this.#savedMark = 'outside'
    this.#isGone = false
    this.listener.onReload([...notices, ...theirs.mended])
    if (hasLoss) await this.backups.add(isEdited ? versionOf(mine) : saved, 'taken-back').catch(ignore)
    await this.#backUp()
  }

  /** A backup that fails must not stop the save. */
  async #backUp(): Promise<boolean> {
    await noteSighting(this.dataFolder, this.path, this.#saved.stamp).catch(ignore)
    return this.backups.add(this.#saved, this.#savedMark).then(
      () => true,
      () => false,
    )
  }

  #report(state: SaveState): void {
    if (JSON.stringify(state) !== JSON.stringify(this.state)) this.listener.onSaveState((this.state = state))
  }
}
