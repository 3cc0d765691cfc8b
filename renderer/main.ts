import './host/no-eval'

import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/fields.css'

import { InputError } from '@gearwright/core/input-error'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadResources } from './host/resources'
import AppWindow from './shell/AppWindow.vue'
import { useNotices } from './ui/notices'
import { actOnce } from './ui/once'
import { nextPaint } from './ui/slices'
import { finishPressingEdits } from './workspace/running-edits'
import { useWorkspace } from './workspace/workspace'

const app = createApp(AppWindow).use(createPinia())

/** No failure goes unseen. Only those that are not the input's fault need a trace. */
function report(error: unknown): void {
  useNotices().fail(error)
  if (!(error instanceof InputError)) console.error(error)
}
function finishEdits(): void {
  try {
    finishPressingEdits()
  } catch (error) {
    report(error)
  }
}
for (const input of ['keydown', 'click']) window.addEventListener(input, finishEdits, { capture: true })
actOnce()
app.config.errorHandler = report
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault()
  report(event.reason)
})
window.addEventListener('beforeunload', () => {
  // A box that waits to be left would lose what was typed in it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  finishEdits()
})

void useWorkspace()
  .start()
  .catch(report)
  .then(() => app.mount('#app'))
  // The first frame needs no drawing, and would only share the thread with it.
  .then(nextPaint)
  .then(loadResources)
