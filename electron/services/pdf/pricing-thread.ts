// What the thread of a Pricer runs. It reads no file, unless its `workerData` names the folder of the resources.
import { preparer, type TakePrepared } from '@gearwright/core/print/head-start'
import { parentPort, workerData } from 'node:worker_threads'
import { readDrawings } from '../files/read-drawings'
import type { PricingMessage } from './pricer'

const drawings = typeof workerData === 'string' ? readDrawings(workerData) : undefined
let prepare: TakePrepared
parentPort?.on('message', (message: PricingMessage) => {
  if ('library' in message) prepare = preparer(message, drawings)
  else parentPort?.postMessage(message.flatMap((id) => prepare(id) ?? []))
})
