<script setup lang="ts">
import { ruleSetOf } from '@gearwright/core/library/library'
import type { Blueprint } from '@gearwright/core/model/library'
import { UserRoundPen } from '@lucide/vue'
import { computed, useId } from 'vue'
import { useDialogs } from '../ui/dialogs'
import IconButton from '../ui/IconButton.vue'
import ProblemNotes from '../ui/ProblemNotes.vue'
import { steady } from '../ui/steady'
import { setOnBlueprint } from '../workspace/blueprint-edits'
import type { OpenLibrary } from '../workspace/open-library'

const { open, blueprint } = defineProps<{ open: OpenLibrary; blueprint: Blueprint }>()
const dialogs = useDialogs()
const id = useId()

const inventors = steady(() =>
  open.library.inventors?.filter(({ rules }) => ruleSetOf(open.library, rules)?.id === blueprint.rules),
)
const hasStats = computed(() => Object.keys(open.assess(blueprint).ruleSet?.fields.inventor ?? {}).length > 0)
const problems = computed(() => open.assess(blueprint).problems.filter(({ path }) => path[0] === 'inventor'))

const choose = ({ target }: Event) =>
  setOnBlueprint(open, blueprint, ['inventor'], (target as HTMLSelectElement).value || undefined)
const manage = () => dialogs.open(import('../settings/LibrarySettingsDialog.vue'), { open, startPage: 'inventors' })
</script>

<template>
  <div class="field">
    <label class="label" :for="id">Inventor</label>
    <div class="row">
      <select
        :id="id"
        v-memo="[blueprint.inventor, inventors]"
        class="input"
        :value="blueprint.inventor ?? ''"
        @change="choose"
      >
        <option value="">Nobody in particular</option>
        <option v-for="inventor in inventors" :key="inventor.id" :value="inventor.id">{{ inventor.name }}</option>
      </select>
      <IconButton label="Edit the inventors" :icon="UserRoundPen" @click="manage" />
    </div>
    <p class="help">
      {{ hasStats ? 'Name one to see whether she can build it, and her odds.' : 'Named on its sheet.' }}
    </p>
    <ProblemNotes :problems="problems" />
  </div>
</template>
