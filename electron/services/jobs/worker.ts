import { InputError } from '@gearwright/core/input-error'
import { quote } from '@gearwright/core/text/format'
import { readFileSync } from 'node:fs'
import { giveWayToWindow } from '../files/give-way'
import { INSTALLED } from '../files/installed'
import { tuneEngine } from '../files/tune-engine'
import { Pricer } from '../pdf/pricer'
import type { FromWorker, Job, JobResult, ToWorker } from './job'
import { joinParts, sendInParts, type Part } from './parts'

const PROGRESS_INTERVAL = 50
const MOST_NAMED = 12

/** A utility process of Electron has a `parentPort`. A child of the browser host has Node's own channel. */
const { parentPort } = process as {
  parentPort?: {
    postMessage(part: Part): void
    on(event: 'message', listener: (event: { data: Part }) => void): void
  }
}
const post = sendInParts<FromWorker>((part) =>
  parentPort ? parentPort.postMessage(part) : process.connected && process.send?.(part),
)

const cancellation = new AbortController()
let lastProgressAt = -Infinity

function onProgress(done: number, total: number) {
  if (done < total && performance.now() - lastProgressAt < PROGRESS_INTERVAL) return
  lastProgressAt = performance.now()
  post({ kind: 'progress', done, total })
}

/** Not every Electron lets a thread read the archive of a packaged app. */
const startPricer = () => new Pricer(readFileSync(INSTALLED.pricingThread, 'utf8'), { eval: true })

async function perform(job: Job): Promise<JobResult<Job>> {
  const controls = { onProgress, signal: cancellation.signal }
  switch (job.kind) {
    case 'pdf': {
      const { writePdf } = await import('../pdf/write-pdf')
      const { skipped, warnings, missing, tags } = await writePdf({ ...job, startPricer }, controls)
      const notes = skipped.map(({ name, reason }) => `${quote(name)} is left out. ${reason}`).concat(warnings)
      if (missing.length) notes.push(`No font has these characters: ${missing.slice(0, MOST_NAMED).join(' ')}`)
      return { path: job.path, notes, tags }
    }
    case 'file':
      return (await import('../exchange/export-file')).exportFile(job, controls)
    case 'import':
      return (await import('../exchange/import-file')).readImport(job.name, Buffer.from(job.base64, 'base64'))
    case 'spreadsheet':
      return (await import('../exchange/import-file')).readSpreadsheet(job.name, Buffer.from(job.base64, 'base64'))
  }
}

const receive = joinParts((message: ToWorker) => {
  if (message.kind === 'cancel') return cancellation.abort()
  perform(message).then(
    (result) => post({ kind: 'done', result }),
    (error: Error) => post({ kind: 'failed', message: error.message, isInputError: error instanceof InputError }),
  )
})

tuneEngine()
giveWayToWindow()
if (parentPort) parentPort.on('message', ({ data }) => receive(data))
else process.on('message', receive).on('disconnect', () => cancellation.abort())
// A utility process only warns about this, and the window would wait for ever.
process.on('unhandledRejection', (error) => {
  console.error(error)
  process.exit(1)
})
