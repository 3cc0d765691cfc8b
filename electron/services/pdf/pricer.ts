import type { Preparation, Prepared } from '@gearwright/core/print/head-start'
import { on } from 'node:events'
import { Worker, type WorkerOptions } from 'node:worker_threads'

/** The print comes first, and then its ids, a few at a time. Each few are answered. */
export type PricingMessage = Preparation | readonly string[]

/** A thread that runs pricing-thread.ts. This file loads nothing of core, so that a command can start one first of all. */
export class Pricer {
  private readonly thread: Worker
  /** Keeps an error too, until it is asked. */
  private readonly answers: AsyncIterator<unknown[]>

  constructor(script: string, options?: WorkerOptions) {
    this.thread = new Worker(script, options)
    this.answers = on(this.thread, 'message')
    // One that is never asked must not keep the process alive.
    this.thread.unref()
  }

  send(message: PricingMessage): void {
    this.thread.ref()
    this.thread.postMessage(message)
  }

  async nextAnswer(): Promise<Prepared[]> {
    const [prepared] = (await this.answers.next()).value as [Prepared[]]
    return prepared
  }

  stop(): void {
    void this.thread.terminate()
  }
}
