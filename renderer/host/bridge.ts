import { InputError } from '@gearwright/core/input-error'
import type { Argument, CallName, EventName, Events, Result } from '../../electron/api/contract'
import type { CallMessage, DesktopTransport, HostMessage } from '../../electron/api/wire'
import { socketTransport } from './socket'

declare global {
  interface Window {
    gearwrightHost?: DesktopTransport
  }
}

const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>()
const events = new EventTarget()
const transport = window.gearwrightHost ?? socketTransport()
let callCount = 0
let disconnection: InputError | undefined

transport.onMessage((text) => {
  const message = JSON.parse(text) as HostMessage
  if ('event' in message) return void events.dispatchEvent(new CustomEvent(message.event, { detail: message.payload }))
  const { id, result, error } = message
  if (error) waiting.get(id)?.reject(new (error.isInputError ? InputError : Error)(error.message))
  else waiting.get(id)?.resolve(result)
  waiting.delete(id)
})

/** Calls reach the host in the order in which they are made. A refusal is an InputError, fit to show. */
export function call<Name extends CallName>(
  name: Name,
  ...[argument]: undefined extends Argument<Name> ? [] : [Argument<Name>]
): Promise<Result<Name>> {
  return new Promise((resolve, reject) => {
    if (disconnection) throw disconnection
    const message: CallMessage = { id: ++callCount, name, argument }
    waiting.set(message.id, { resolve, reject })
    transport.send(JSON.stringify(message))
  })
}

/** Returns the function that stops listening. */
export function on<Name extends EventName>(name: Name, listener: (payload: Events[Name]) => void): () => void {
  const relay = (event: Event) => listener((event as CustomEvent<Events[Name]>).detail)
  events.addEventListener(name, relay)
  return () => events.removeEventListener(name, relay)
}

on('download', ({ url }) => Object.assign(document.createElement('a'), { href: url, download: '' }).click())

on('disconnected', ({ message }) => {
  disconnection = new InputError(message)
  for (const { reject } of waiting.values()) reject(disconnection)
  waiting.clear()
})
