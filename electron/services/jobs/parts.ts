import { deserialize, serialize } from 'node:v8'

const PART_BYTES = 1 << 19

/** A message to or from a worker can hold a whole library. In parts, it holds up no thread that only hands it on. */
export interface Part {
  bytes: Uint8Array
  isLast: boolean
}

export function sendInParts<Message>(send: (part: Part) => unknown): (message: Message) => void {
  return (message) => {
    const whole = serialize(message)
    for (let at = 0; at < whole.length; at += PART_BYTES) {
      // A copy, since a view would be sent with all that lies under it.
      send({ bytes: new Uint8Array(whole.subarray(at, at + PART_BYTES)), isLast: at + PART_BYTES >= whole.length })
    }
  }
}

export function joinParts<Message>(receive: (message: Message) => unknown): (part: Part) => void {
  const waiting: Uint8Array[] = []
  return ({ bytes, isLast }) => {
    waiting.push(bytes)
    if (isLast) receive(deserialize(Buffer.concat(waiting.splice(0))) as Message)
  }
}
