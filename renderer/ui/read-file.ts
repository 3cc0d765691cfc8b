import type { Waiting } from '../host/read-libraries'
import { useRunningWork } from './running-work'

/** Reads a file to import, with its progress on show. */
export const readFile = <Result>(
  file: File,
  read: (file: File, waiting: Waiting) => Promise<Result>,
): Promise<Result> =>
  useRunningWork().run({ label: `Read ${file.name}`, ifCancelled: 'Nothing was imported.' }, (gauge, signal) =>
    read(file, { signal, onProgress: (share) => gauge.show(share) }),
  )
