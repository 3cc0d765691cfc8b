import type { Face } from './face'

/** What a list or a cover shows of a device. Thousands can be held, whereas a face holds all of its device's working. */
export type Glimpse = Pick<Face, 'name' | 'subtitle' | 'badge' | 'rules' | 'description' | 'art' | 'isPlain'>

export const glimpseOf = ({ name, subtitle, badge, rules, description, art, isPlain }: Face): Glimpse => ({
  name,
  subtitle,
  badge,
  rules,
  description,
  art,
  isPlain,
})
