// What the thread of a Pricer runs. It reads no file but the drawings'.
import { preparer, type TakePrepared } from '@gearwright/core/print/head-start'
import { parentPort } from 'node:worker_threads'
import { readDrawings } from '../files/read-drawings'
import type { PricingMessage } from './pricer'

let prepare: TakePrepared
parentPort?.on('message', (message: PricingMessage) => {
  if ('library' in message) prepare = preparer(message, readDrawings(message.resourcesDir))
  else parentPort?.postMessage(message.flatMap((id) => prepare(id) ?? []))
})
