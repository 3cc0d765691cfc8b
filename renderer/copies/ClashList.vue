<script setup lang="ts">
import { requireRecord } from '@gearwright/core/ledger/copies'
import { factLabel, sideText } from '@gearwright/core/ledger/describe'
import { settle } from '@gearwright/core/ledger/entries'
import { computed } from 'vue'
import { editCopies, stampNow, type CopyProps } from './copy-edits'

const { open, copy } = defineProps<CopyProps>()
const dates = computed(
  () => new Map(requireRecord(open.library, copy.serial).history.map(({ id, date }) => [id, date])),
)

const keep = (fact: string, value: unknown) =>
  editCopies(
    open,
    `Settle ${copy.serial}`,
    settle(open.library, copy.serial, { [fact]: value }, stampNow()),
    `Settled a clash of ${copy.serial}.`,
  )
</script>

<template>
  <fieldset v-for="{ fact, sides } in copy.clashes" :key="fact" class="callout warning clash">
    <legend>
      <strong>{{ factLabel(open.library, copy.serial, fact) }}</strong> was set in two places. Which is right?
    </legend>
    <button v-for="(side, index) in sides" :key="index" type="button" class="button" @click="keep(fact, side.value)">
      <span class="grow">{{ sideText(open.library, copy.serial, fact, side) }}</span>
      <span v-if="!side.allSpent" class="mono muted">{{ dates.get(side.line) }}</span>
    </button>
  </fieldset>
</template>
