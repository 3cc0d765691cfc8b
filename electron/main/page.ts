import { app, protocol } from 'electron'
import { INSTALLED } from '../services/files/installed'
import { readPageFile } from '../services/files/page-files'

const SCHEME = 'gearwright'

/** `npm run dev` serves the window with hot reload. An installed app never looks at the variable. */
export const devServer = app.isPackaged ? undefined : process.env.GEARWRIGHT_DEV_SERVER

export const PAGE_URL = devServer ?? `${SCHEME}://app/`

export const isOwnUrl = (url: string): boolean =>
  url.startsWith(PAGE_URL) || (devServer !== undefined && url.startsWith(devServer.replace('http', 'ws')))

/** Must come before the app is ready. */
export function registerPageScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
}

/** The window's files come from a scheme of their own, since a file: page could read any other file. */
export function servePage(): void {
  // The newer `protocol.handle` loads Node's whole fetch library first, and the window waits for that.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    void readPageFile(INSTALLED.renderer, new URL(url).pathname).then((file) =>
      answer(file ? { data: file.body, headers: file.headers } : { statusCode: 404, data: Buffer.alloc(0) }),
    )
  })
}
