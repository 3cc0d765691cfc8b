import { applyChanges, type Change } from '@gearwright/core/library/edits/changes'
import { diffing, diffLibraries } from '@gearwright/core/library/edits/diff'
import { mergeLibraries, type Merged } from '@gearwright/core/library/edits/merge'
import { libraryFromJson } from '@gearwright/core/library/file/read'
import type { Library } from '@gearwright/core/library/library'
import { finish, type LongWork } from '@gearwright/core/long-work'
import { randomUUID } from 'node:crypto'
import { open, readdir, readFile, rm, stat } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { isRunning, moveIntoPlace } from '../files/drafts'
import { writeAtomically } from '../files/files'
import { finishInSlices } from '../files/slices'
import { keyOf, makeFolder } from './folders'
import { KnownVersions } from './known-versions'

/** One line of a journal. With both directions, it can be merged with whatever the file holds later. */
export interface JournalEntry {
  redo: Change[]
  undo: Change[]
}

function* stepOf(from: Library, to: Library): LongWork<JournalEntry> {
  return { redo: yield* diffing(from, to), undo: yield* diffing(to, from) }
}
const folderOf = (dataFolder: string) => join(dataFolder, 'unsaved')
const OWN_JOURNALS = new Set<string>()

/** Holds, in the data folder, the edits that a library's own file does not have yet. Each program writes its own. */
export class Journal {
  readonly #name = `${process.pid}.${randomUUID()}`
  /** The file's version that it starts from, and the version that it leads to. */
  #span?: { saved: Library; edited: Library }
  #files: string[]

  /** `inherited` are files whose edits the library has taken in. They go once those are safe elsewhere. */
  constructor(
    private readonly dataFolder: string,
    inherited: string[] = [],
  ) {
    this.#files = inherited
    OWN_JOURNALS.add(this.#name)
  }

  get isEmpty(): boolean {
    return !this.#files.length
  }

  holds = (library: Library): boolean => this.#span?.edited === library

  /** Returns once `edited` is on the disk. */
  async keep(libraryPath: string, saved: Library, edited: Library): Promise<void> {
    if (saved === edited) return this.#keepOnly()
    const path = join(folderOf(this.dataFolder), `${keyOf(libraryPath)}.${this.#name}.jsonl`)
    const from = this.#span?.saved === saved && this.#files[0] === path ? this.#span.edited : undefined
    if (from === edited) return
    const line = `${JSON.stringify(await finishInSlices(stepOf(from ?? saved, edited)))}\n`
    // After a failure, which may leave half a line, it starts afresh.
    this.#span = undefined
    if (from) await append(path, line)
    else {
      await makeFolder(folderOf(this.dataFolder))
      await writeAtomically(path, line)
      await this.#keepOnly(path)
    }
    this.#span = { saved, edited }
  }

  close = (): void => void OWN_JOURNALS.delete(this.#name)

  async #keepOnly(path?: string): Promise<void> {
    this.#span = undefined
    for (const file of this.#files) if (file !== path) await rm(file, { force: true })
    this.#files = path ? [path] : []
  }
}

async function append(path: string, line: string): Promise<void> {
  const file = await open(path, 'a')
  try {
    await file.appendFile(line)
    await file.datasync()
  } finally {
    await file.close()
  }
}

/** The journals of a library that no running program is writing, oldest first. */
async function abandoned(dataFolder: string, libraryPath: string) {
  const found = []
  for (const name of await readdir(folderOf(dataFolder)).catch(() => [])) {
    const [key, pid, id] = name.split('.')
    const path = join(folderOf(dataFolder), name)
    const at = key === keyOf(libraryPath) && (await stat(path).catch(() => undefined))?.mtimeMs
    if (!at) continue
    const isSinceBoot = at > Date.now() - uptime() * 1000
    const isLive =
      Number(pid) === process.pid ? OWN_JOURNALS.has(`${pid}.${id}`) : id && isSinceBoot && isRunning(Number(pid))
    if (!isLive) found.push({ name, path, at })
  }
  return found.sort((a, b) => a.at - b.at)
}

export async function moveJournals(dataFolder: string, from: string, to: string): Promise<void> {
  for (const { name, path } of await abandoned(dataFolder, from)) {
    await moveIntoPlace(path, join(folderOf(dataFolder), name.replace(keyOf(from), keyOf(to))))
  }
}

function stepsIn(name: string, text: string): JournalEntry[] {
  const steps: JournalEntry[] = []
  try {
    if (name.endsWith('.jsonl')) for (const line of text.split('\n')) steps.push(JSON.parse(line) as JournalEntry)
    else {
      // Gearwright 0.1 kept both versions whole.
      const { saved, edited } = JSON.parse(text) as Record<string, unknown>
      steps.push(finish(stepOf(libraryFromJson(saved).library, libraryFromJson(edited).library)))
    }
  } catch {
    // A line that a crash cut short was never reported as saved.
  }
  return steps
}

/** The edits that earlier runs left for a library. */
export async function readLeftovers(dataFolder: string, libraryPath: string) {
  const read = async ({ name, path }: { name: string; path: string }) => ({
    path,
    steps: stepsIn(name, await readFile(path, 'utf8').catch(() => '')),
  })
  const journals = await Promise.all((await abandoned(dataFolder, libraryPath)).map(read))
  return journals.filter(({ steps }) => steps.length)
}

/** Joins a journal with the library that the file holds now, which may have some of its steps, or others' edits. */
export function replay(steps: JournalEntry[], found: Library): Merged {
  const start = steps.reduceRight((library, { undo }) => applyChanges(library, undo).library, found)
  const edited = steps.reduce((library, { redo }) => applyChanges(library, redo).library, start)
  const written = new KnownVersions(Infinity)
  for (const { redo } of steps) written.add(redo)
  return mergeLibraries(applyChanges(start, written.among(diffLibraries(start, found))).library, edited, found)
}
