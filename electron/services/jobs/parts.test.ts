import fc from 'fast-check'
import { expect, it } from 'vitest'
import { joinParts, sendInParts } from './parts'

it('carries messages of any length whole and in order, in parts that each hold only their own bytes', () => {
  const nearWholeParts = fc.tuple(fc.nat(3), fc.nat(24)).map(([parts, less]) => Math.max(0, parts * 2 ** 19 - less))
  const check = (lengths) => {
    const [messages, received] = [lengths.map((length) => ({ text: 'x'.repeat(length) })), []]
    const join = joinParts((message) => received.push(message))
    const send = sendInParts((part) => {
      expect(part.bytes.buffer.byteLength).toBeLessThanOrEqual(2 ** 19)
      join(structuredClone(part))
    })
    messages.forEach(send)
    expect(received).toEqual(messages)
  }
  fc.assert(fc.property(fc.array(nearWholeParts, { minLength: 1, maxLength: 4 }), check), { seed: 1, numRuns: 60 })
})
