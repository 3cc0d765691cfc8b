import type { LongWork } from '@gearwright/core/long-work'
import { shallowRef } from 'vue'

/** How far work of several passes has come. */
export class Gauge {
  readonly percent = shallowRef(0);

  /** Does one pass, which ends at `upTo` per cent. `pauses` is about how often it pauses. */
  *pass<Result>(work: LongWork<Result>, pauses: number, upTo: number): LongWork<Result> {
    const from = this.percent.value
    for (let count = 1; ; count++) {
      const next = work.next()
      if (next.done) return next.value
      this.percent.value = Math.floor(from + (upTo - from) * Math.min(1, count / pauses))
      yield
    }
  }

  show(share: number): void {
    this.percent.value = Math.floor(100 * share)
  }
}
