import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { OpenResult, Startup } from '../../electron/api/results'
import { call, on } from '../host/bridge'
import { useDialogs } from '../ui/dialogs'
import { useNotices } from '../ui/notices'
import { useRunningWork } from '../ui/running-work'
import { OpenLibrary } from './open-library'
import { usePreferences } from './preferences'

export type View = 'workshop' | 'table' | 'play' | 'ledger' | 'desk' | 'print'

/** The open libraries, and which of them and which view the window shows. */
export const useWorkspace = defineStore('workspace', () => {
  const libraries = shallowRef<readonly OpenLibrary[]>([])
  const active = shallowRef<OpenLibrary>()
  const view = ref<View>('workshop')
  const startup = shallowRef<Omit<Startup, 'libraries'>>()
  /** Why nothing can be saved any more, if the window has lost its host. */
  const disconnection = ref<string>()

  const byHandle = (handle?: string) => libraries.value.find((open) => open.handle === handle)

  function show(result: OpenResult): void {
    if (result.status === 'already-open') active.value = byHandle(result.handle) ?? active.value
    if (result.status === 'failed')
      void useDialogs().open(import('./OpenFailureDialog.vue'), { failure: result }, result.path)
    if (result.status !== 'opened') return
    active.value = new OpenLibrary(result)
    libraries.value = [...libraries.value, active.value]
    useNotices().warn(result.notices)
  }

  async function start(): Promise<void> {
    on('disconnected', ({ message }) => (disconnection.value = message))
    on('file-question', (question) => void useDialogs().open(import('./FileQuestionDialog.vue'), { question }))
    on('save-state', ({ handle, state }) => {
      const open = byHandle(handle)
      if (open) open.saveState = state
    })
    on('library-moved', ({ handle, place }) => {
      const open = byHandle(handle)
      if (open) open.place = place
    })
    // Another program may be about to read the files. A failure shows as that of any other save.
    window.addEventListener('blur', () => void call('writeLibraries').catch(() => {}))
    const { libraries: results, ...started } = await call('start')
    // Not sooner: a library that opened before the answer is in the answer too.
    on('library-opened', show)
    usePreferences().values = started.preferences
    results.forEach(show)
    active.value = byHandle(started.active) ?? active.value
    startup.value = started
  }

  async function close(open: OpenLibrary): Promise<void> {
    for (const { owner, cancel } of useRunningWork().running) if (owner === open) cancel()
    await call('closeLibrary', { handle: open.handle })
    open.close()
    const place = libraries.value.indexOf(open)
    libraries.value = libraries.value.filter((each) => each !== open)
    if (active.value === open) active.value = libraries.value[Math.max(0, place - 1)]
  }

  async function saveAs(open: OpenLibrary): Promise<void> {
    const place = await call('saveLibraryAs', { handle: open.handle })
    if (!place) return
    open.place = place
    useNotices().tell({ text: `Saved as ${place.fileName}. Further edits go there.` })
  }

  return { libraries, active, view, startup, disconnection, start, show, close, saveAs }
})
