import type { Library } from '@gearwright/core/library/library'
import type { LongWork } from '@gearwright/core/long-work'
import type { PrintItem, PrintOptions } from '@gearwright/core/print/pieces/options'
import { planPrint, type PrintPlan } from '@gearwright/core/print/plan'
import { shallowRef, watchEffect } from 'vue'
import { resources } from '../host/resources'
import { Gauge } from '../ui/gauge'
import { finishInSlices, nextPaint } from '../ui/slices'

export type Plan = PrintPlan

/** Plans a print in the background, and starts again whenever what it is given changes. */
export function usePlan(job: () => { library: Library; items: LongWork<PrintItem[]>; options: PrintOptions }) {
  const plan = shallowRef<Plan>()
  const failure = shallowRef<string>()
  const isPlanning = shallowRef(true)
  const gauge = new Gauge()

  watchEffect((onCleanup) => {
    const { library, items, options } = job()
    if (!resources.value) return
    const running = new AbortController()
    onCleanup(() => running.abort())
    const settle = (planned?: Plan, error?: Error) => {
      if (running.signal.aborted) return
      plan.value = planned
      failure.value = error?.message
      isPlanning.value = false
    }
    isPlanning.value = true
    gauge.show(0)
    const loaded = resources.value
    nextPaint()
      .then(() => finishInSlices(items, running.signal))
      .then((listed) =>
        finishInSlices(
          planPrint(library, listed, options, loaded, (share) => gauge.show(share)),
          running.signal,
        ),
      )
      .then(settle, (error: Error) => settle(undefined, error))
  })

  return { plan, failure, isPlanning, gauge }
}
