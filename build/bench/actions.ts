import { formatNumber } from '@gearwright/core/text/format'
import { ACTIONS } from './action-cases'
import { eachCase } from './bench-window'
import { atMost, duration } from './report'
import type { Setting } from './setting'

export const actions = (setting: Setting): Promise<void> =>
  eachCase(setting, ACTIONS, async (window, { act, from = 'warcraft' }, title) => {
    await window.goTo(from)
    const { ms, longest, droppedFrames } = await window.watch(title, () => act(window, setting))
    setting.report.targets.push({
      work: `${title}: longest task`,
      value: Math.round(longest.ms),
      unit: ' ms',
      from: `${longest.thread} thread, ${duration(longest.busyMs)} on a core; ${formatNumber(droppedFrames)} frames dropped in ${duration(ms)}`,
      must: atMost(50, ' ms'),
      goal: { text: 'no dropped frame', isMet: () => !droppedFrames },
    })
  })
