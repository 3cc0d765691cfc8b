import { app, dialog, type BrowserWindow, type Event } from 'electron'
import type { BackendThread } from './thread-link'

async function confirmLoss(window: BrowserWindow, warning: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: warning,
    detail: 'Stay, and use Save As to put them on another disk.',
    buttons: ['Stay', 'Quit and lose them'],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}

function fail(error: unknown): void {
  console.error(error)
  app.exit(1)
}

/** Holds back every way of quitting until the work is on a disk. */
export function saveBeforeQuitting(window: BrowserWindow, backend: BackendThread, beforeSaving: () => void): void {
  let stage: 'running' | 'saving' | 'closing' = 'running'

  async function saveAndQuit() {
    stage = 'saving'
    beforeSaving()
    const warning = await backend.flush()
    if (warning && !(await confirmLoss(window, warning))) return void (stage = 'running')
    stage = 'closing'
    app.quit()
  }

  function holdBack(event?: Pick<Event, 'preventDefault'>) {
    if (stage === 'closing') return
    event?.preventDefault()
    if (stage === 'running') saveAndQuit().catch(fail)
  }

  window.on('close', holdBack)
  app.on('before-quit', holdBack)
  // Windows sends no `before-quit` when it shuts down, and can be delayed only by the first of these.
  window.on('query-session-end', holdBack)
  window.on('session-end', () => holdBack())
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => holdBack())

  // A busy window can send edits until it has closed, so the last save comes after that.
  app.on('will-quit', (event) => {
    event.preventDefault()
    backend.stop().then(() => app.exit(), fail)
  })
}
