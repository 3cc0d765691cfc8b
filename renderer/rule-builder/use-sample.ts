import { newPart } from '@gearwright/core/fields/parts'
import { tidyValues } from '@gearwright/core/fields/tidy'
import { type JsonRecord } from '@gearwright/core/json'
import { assess } from '@gearwright/core/library/assessment/assess'
import { finished } from '@gearwright/core/library/edits/rule-sets/draft'
import { fitted } from '@gearwright/core/library/edits/rule-sets/follow'
import { registryOf, type Library } from '@gearwright/core/library/library'
import type { Blueprint } from '@gearwright/core/model/library'
import { faultsOf } from '@gearwright/core/rulesets/own/reading/faults'
import { designFields } from '@gearwright/core/rulesets/own/reading/fields'
import { computed, shallowRef, watch, watchEffect, type ComputedRef } from 'vue'
import { nextPaint } from '../ui/slices'
import { steady } from '../ui/steady'
import type { OpenLibrary } from '../workspace/open-library'
import type { Builder } from './draft/builder'

/** One device in a library of its own, which has the draft for its rules and the real library's look. */
export interface Sample {
  blueprint: Blueprint
  library: Library
}

type Look = Omit<Library, 'blueprints'>

const ID = 'sample-rules'

/** On its way to another, the name may be empty or a built-in rule set's. */
const usableName = (name = '') => (name.trim() && !registryOf({}).find(name) ? name : 'My rules')

/** While the draft has a fault, the last sample of that rule set stays on show. */
export function useSample(
  open: OpenLibrary,
  { rules: draft, sample: chosen, partInHand, results }: Builder,
): { sample: ComputedRef<Sample | undefined>; isStale: ComputedRef<boolean> } {
  const isStale = computed(() => faultsOf(finished(draft.value)).some(({ severity }) => severity === 'error'))
  const latest = computed<ReturnType<typeof finished> | undefined>((last) =>
    isStale.value ? (last?.id === draft.value.id ? last : undefined) : finished(draft.value),
  )
  // Pricing and laying out wait until the dialog, or the key that was typed, is on the screen.
  const sound = shallowRef<typeof latest.value>()
  watch(
    latest,
    async (rules) => {
      if (!sound.value || rules?.id === sound.value.id) await nextPaint()
      sound.value = latest.value
    },
    { immediate: true },
  )
  // The library is another at every key, but its look is not.
  const look = steady((): Look => {
    const { name, style, styles, fonts, pictures, wording } = open.library
    return { name, style, styles, fonts, pictures, wording }
  })
  const sample = computed(() => {
    const rules = sound.value
    if (!rules) return undefined
    const fields = designFields(rules)
    const [first, kind] = [rules.samples?.[0], rules.parts?.[0]?.kind]
    const plainest = fields.parts?.type === 'parts' && kind ? { parts: [newPart(fields.parts, kind)] } : {}
    const design = fitted(chosen.value ?? tidyValues(fields, first?.design ?? plainest), fields)
    const [parts, tried] = [(design.parts ?? []) as JsonRecord[], rules.parts?.[partInHand.value ?? -1]?.kind]
    if (tried && !parts.some((part) => part.kind === tried)) design.parts = [...parts, { kind: tried }]
    const blueprint = { id: 'sample', name: first?.name || 'Sample device', rules: ID, design }
    const ruleSets = [{ ...rules, id: ID, name: usableName(rules.name) }]
    return { blueprint, library: { ...look.value, ruleSets, blueprints: [blueprint] } }
  })
  watchEffect(() => {
    const { device } = (sample.value && !isStale.value && assess(sample.value.blueprint, sample.value.library)) || {}
    results.value = device && new Map(device.evaluation.figures.map(({ key, text }) => [key, text]))
  })
  return { sample, isStale }
}
