import type { Face } from '../pieces/face'
import type { Kit } from '../pieces/kit'
import type { Box, Mark } from '../scene/scene'
import { drawDevice } from './drawing'

/** A device's drawing in a fine frame, with callouts for `parts`. */
export const plate = (
  { art, isPlain }: Pick<Face, 'art' | 'isPlain'>,
  box: Box,
  kit: Kit,
  parts: Face['parts'] = [],
): Mark[] => [
  ...drawDevice({ art, parts, dimension: '', isPlain }, box, kit),
  { type: 'rect', ...box, stroke: kit.theme.ink, lineWidth: 0.6 },
]
