<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import IconButton from './IconButton.vue'
import { noticesHeight, topLayer } from './modals'
import { useNotices } from './notices'

const notices = useNotices()

useResizeObserver(useTemplateRef('strip'), ([strip]) => (noticesHeight.value = strip?.contentRect.height ?? 0))

function act(id: number, run: () => unknown) {
  notices.dismiss(id)
  return run()
}
</script>

<template>
  <Teleport :to="topLayer">
    <section ref="strip" class="notices" aria-label="Messages" aria-live="polite">
      <slot />
      <div
        v-for="{ id, text, tone, actions } in notices.shown"
        :key="id"
        class="notice row"
        :class="tone"
        :role="tone && 'alert'"
      >
        <CircleAlert v-if="tone" aria-hidden="true" />
        <p>{{ text }}</p>
        <button
          v-for="{ label, run } in actions?.filter(({ holds }) => holds?.() ?? true)"
          :key="label"
          type="button"
          class="button compact"
          @click="act(id, run)"
        >
          {{ label }}
        </button>
        <IconButton class="compact dismiss" label="Dismiss" :icon="X" @click="notices.dismiss(id)" />
      </div>
    </section>
  </Teleport>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 20;
  inset: auto 0 0;
  overflow-y: auto;
  max-height: 24vh;
  background: var(--raised);
}

.notices > :deep(.notice) {
  padding: 4px 8px 4px 14px;
  border-top: 1px solid var(--line-strong);
  border-left: 4px solid var(--tone, var(--primary));
  overflow-wrap: anywhere;
}

.dismiss {
  margin-left: auto;
}

.notice > :not(p) {
  flex: none;
}

.notice > svg {
  color: var(--tone);
}

.error {
  --tone: var(--error);
}

.warning {
  --tone: var(--warning);
}
</style>
