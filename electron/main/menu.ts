import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { COMMANDS, MENUS, type Command } from '../api/commands'

const isMac = process.platform === 'darwin'
const LINE: Item = { type: 'separator' }

/** What the system does by itself, after each menu's own commands. */
const SYSTEM_ITEMS: Partial<Record<Command['menu'], Item[]>> = {
  File: isMac ? [] : [LINE, { role: 'quit' }],
  View: [
    LINE,
    // The plus sign shares this key on many keyboards, and has its own on others.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomIn', visible: false },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
  ],
}
const CLIPBOARD: Item[] = [LINE, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }]

export function setMenu(
  recent: string[],
  openFiles: (paths: string[]) => void,
  run: (id: Command['id']) => void,
): void {
  const recentMenu: Item = {
    label: 'Open recent',
    enabled: recent.length > 0,
    // A single & would underline the next letter.
    submenu: recent.map((path) => ({
      label: path.replaceAll('&', '&&'),
      click: () => openFiles([path]),
    })),
  }
  const following: Record<string, Item[]> = { 'open-library': [recentMenu], redo: CLIPBOARD }

  const itemsOf = ({ id, label, shortcut, startsGroup }: Command): Item[] => [
    ...(startsGroup ? [LINE] : []),
    {
      id,
      label,
      // macOS always registers it, and there a key without a modifier would be taken from text boxes.
      accelerator: isMac && !shortcut?.includes('+') ? undefined : shortcut,
      registerAccelerator: false,
      click: () => run(id),
    },
    ...(following[id] ?? []),
  ]

  const menus = MENUS.map((label): Item => {
    const own = COMMANDS.filter(({ menu }) => menu === label).flatMap(itemsOf)

    return { label, submenu: [...own, ...(SYSTEM_ITEMS[label] ?? [])] }
  })
  const mac: Item[] = [{ role: 'appMenu' }, ...menus.slice(0, -1), { role: 'windowMenu' }, ...menus.slice(-1)]
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? mac : menus))
}
