import { existsSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { dirname } from 'node:path'
import { expect, it } from 'vitest'
import { libraryOf, strider } from '@gearwright/core/print/samples.testkit'
import { builtParts } from '../../electron/services/files/installed'
import { headStart } from '../../electron/services/pdf/head-start'
import { Pricer } from '../../electron/services/pdf/pricer'
import { writePdf } from '../../electron/services/pdf/write-pdf'
import { CLI } from '../support/built'
import { jobFor } from './print.testkit'

const { pricingThread, resources } = builtParts(dirname(CLI))
const library = libraryOf(...Array.from({ length: 300 }, (_, at) => strider({ id: `s${at}`, name: `Strider ${at}` })))
const PRICERS = {
  command: () => new Pricer(CLI, { workerData: resources }),
  app: () => new Pricer(readFileSync(pricingThread, 'utf8'), { eval: true }),
}
const withTwoCores = it.skipIf(availableParallelism() < 2)

withTwoCores.each(Object.keys(PRICERS))('prices a long print on the built thread of the %s', async (host) => {
  const ahead = headStart(jobFor(library), PRICERS[host])
  await ahead.reach(50)
  expect([ahead.take('s50').face.name, ahead.take('s299')]).toEqual(['Strider 50', undefined])
  ahead.stop()
})

it('writes the same bytes with that thread as without @long', async () => {
  const jobs = [jobFor(library), { ...jobFor(library), startPricer: PRICERS.command }]
  for (const job of jobs) await writePdf(job)
  expect(readFileSync(jobs[1].path).equals(readFileSync(jobs[0].path))).toBe(true)
})

withTwoCores('fails, and does not wait for ever, when the thread fails', async () => {
  const job = { ...jobFor(library), startPricer: () => new Pricer('throw new Error("No memory.")', { eval: true }) }
  await expect(writePdf(job)).rejects.toThrow('No memory.')
  expect(existsSync(job.path)).toBe(false)
})
