import { ipcMain, type BrowserWindow } from 'electron'
import { CHANNELS, isLibraryName } from '../api/wire'
import { isOwnUrl } from './page'

/** The messages to and from the window. Its pages are counted, so that an answer never reaches a later one. */
export function windowLink(window: BrowserWindow) {
  const { webContents } = window
  let pageCount = 0
  webContents.on('did-navigate', () => pageCount++)

  /** Takes messages only from the top frame of the app's own page. */
  function listenOn(channel: string, handle: (text: string) => void) {
    ipcMain.on(channel, ({ sender, senderFrame }, text: unknown) => {
      const isOurs = sender === webContents && senderFrame?.parent === null && isOwnUrl(senderFrame.url)
      if (isOurs && typeof text === 'string') handle(text)
    })
  }

  return {
    send(text: string, page = pageCount): void {
      if (page === pageCount && !webContents.isDestroyed()) webContents.send(CHANNELS.message, text)
    },
    listen(receive: (text: string, page: number) => void, openFiles: (paths: string[]) => void): void {
      listenOn(CHANNELS.message, (text) => receive(text, pageCount))
      listenOn(CHANNELS.dropped, (path) => openFiles([path].filter(isLibraryName)))
    },
  }
}
