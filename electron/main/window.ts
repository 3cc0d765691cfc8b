import { BrowserWindow, Menu, screen, type Rectangle } from 'electron'
import { INSTALLED } from '../services/files/installed'
import { PAGE_URL } from './page'
import type { WindowPlace } from './window-place'

const SMALLEST = { width: 1024, height: 700 }
const PREFERRED = { width: 1440, height: 920 }
/** A page that crashes as soon as it loads is not loaded again at full speed. */
const RELOAD_GAP_MS = 2000

/** The remembered place, moved onto a screen that is still there. */
function startingBounds(remembered?: Rectangle): Partial<Rectangle> {
  const area = (remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay()).workArea
  const width = Math.min((remembered ?? PREFERRED).width, area.width)
  const height = Math.min((remembered ?? PREFERRED).height, area.height)
  if (!remembered) return { width, height }
  const x = Math.max(area.x, Math.min(remembered.x, area.x + area.width - width))
  const y = Math.max(area.y, Math.min(remembered.y, area.y + area.height - height))
  return { x, y, width, height }
}

/** Every edit is already with the host, so a reload loses nothing. */
function reloadAfterCrash(window: BrowserWindow): void {
  let lastCrashAt = -Infinity
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    const wait = performance.now() - lastCrashAt < RELOAD_GAP_MS ? RELOAD_GAP_MS : 0
    lastCrashAt = performance.now()
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), wait)
  })
}

export function createWindow(remembered?: WindowPlace): BrowserWindow {
  const window = new BrowserWindow({
    ...startingBounds(remembered),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: 'Gearwright',
    icon: INSTALLED.icon,
    backgroundColor: '#123f73',
    webPreferences: {
      preload: INSTALLED.preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (remembered?.maximized) window.maximize()
  reloadAfterCrash(window)
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]).popup({ window })
  })
  window.loadURL(PAGE_URL).catch(console.error)
  return window
}
