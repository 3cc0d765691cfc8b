import { makeStock } from '@gearwright/core/advisor/stock'
import { seededRandom } from '@gearwright/core/dice/random'
import { checkOut } from '@gearwright/core/ledger/entries'
import { issue } from '@gearwright/core/ledger/issue'
import { applyChanges } from '@gearwright/core/library/edits/changes'
import { readLibrary } from '@gearwright/core/library/file/read'
import { writeLibrary } from '@gearwright/core/library/file/write'
import type { Library } from '@gearwright/core/library/library'
import { lineId } from '@gearwright/core/library/record/lines'
import { allRecords, EMPTY_LEDGER, withPlaced } from '@gearwright/core/library/record/shelves'
import { LIMITS } from '@gearwright/core/limits'
import { finish } from '@gearwright/core/long-work'
import type { CopyRecord, Line } from '@gearwright/core/model/ledger'
import type { Blueprint, Picture } from '@gearwright/core/model/library'
import { CONTRAPTIONS } from '@gearwright/core/rulesets/own/examples/contraptions'
import { encode } from 'jpeg-js'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fromRoot } from '../paths'
import { SIZES } from './libraries'
import type { Setting } from './setting'

const PHOTOS = 300
const PHOTO = { width: 1600, height: 1200 }
const LINES = 100
const OWNERS = 10

const read = (path: string): Library => readLibrary(readFileSync(path, 'utf8')).library

function starter(rules: string): Blueprint {
  const [first] = read(fromRoot(`assets/starters/${rules}.blueprint.json`)).blueprints
  if (!first) throw new Error(`The ${rules} starter is empty.`)
  return { ...first, id: rules, inventor: undefined }
}

const plainItem = (id: string, price: number): Blueprint => ({
  id,
  name: `Draught ${id}`,
  rules: 'plain',
  description: 'It smells of cloves, and must be drunk at once.',
  design: { kind: 'Potion', price: `${price} gp`, stats: [{ label: 'Heals', value: '2d4' }] },
})

/** The devices that are typed in. They head every library, in this order, and are the same whatever the seed. */
export const SUBJECTS = {
  warcraft: starter('warcraft'),
  gadgeteering: starter('gadgeteering'),
  tinker: starter('tinker'),
  inventing: starter('inventing'),
  larp: {
    ...starter('larp'),
    design: { field: 'mechanology', type: 'weapon', basePrice: 9, powerSource: 'source' },
  },
  source: {
    id: 'source',
    name: 'Great dynamo',
    rules: 'larp',
    design: { field: 'mechanology', type: 'power', basePrice: 9 },
  },
  plain: plainItem('plain', 9),
  own: { id: 'own', name: 'Grapnel gun', rules: CONTRAPTIONS.id, design: { parts: [{ kind: 'grapnel' }] } },
} satisfies Record<string, Blueprint>

/** The subjects, and then devices of every kind. Each LARP device that needs power has it from the one source. */
function devices(setting: Setting, size: number): Library {
  const library = { ...read(setting.library(size)), ruleSets: [CONTRAPTIONS] }
  const order = { rules: CONTRAPTIONS.id, count: 100, minPrice: 0, maxPrice: LIMITS.number, seed: size }
  const stock = finish(makeStock({ ...library, blueprints: [] }, order)).blueprints
  const others = library.blueprints.map((blueprint, at): Blueprint => {
    const { id, rules, design } = blueprint
    if (at % 7 === 0) return plainItem(id, at)
    if (at % 7 === 1) return { ...blueprint, rules: CONTRAPTIONS.id, design: stock[at % stock.length]?.design ?? {} }
    if (rules !== 'larp' || design.type === 'power') return blueprint
    return { ...blueprint, design: { ...design, powerEntry: undefined, powerSource: SUBJECTS.source.id } }
  })
  return { ...library, blueprints: [...Object.values(SUBJECTS), ...others].slice(0, size) }
}

/** One grainy JPEG, which a comment makes into a different file for each device. */
function withPhotos(library: Library): Library {
  const random = seededRandom('photo')
  const data = Buffer.alloc(PHOTO.width * PHOTO.height * 4).map((_, at) => ((at >> 5) % 200) + random.int(0, 20))
  const jpeg = encode({ ...PHOTO, data }, 80).data
  const photo = (id: string): Picture => {
    const comment = Buffer.concat([Buffer.from([0xff, 0xfe, 0, id.length + 2]), Buffer.from(id)])
    const file = Buffer.concat([jpeg.subarray(0, 2), comment, jpeg.subarray(2)])
    return { type: 'image/jpeg', ...PHOTO, data: file.toString('base64') }
  }
  return {
    ...library,
    blueprints: library.blueprints.map((blueprint) => ({ ...blueprint, picture: blueprint.id })),
    pictures: Object.fromEntries(library.blueprints.map(({ id }) => [id, photo(id)])),
  }
}

/** One line in ten sets a fact. The last of those checks it in. */
function withHistory({ serial, history }: CopyRecord): CopyRecord {
  const lines = Array.from({ length: LINES - 1 }, (_, index): Line => {
    const step = index + 2
    const id = lineId(step, 'a')
    if (step % 10) return { id, text: 'Used.' }
    const after = step > 10 ? [lineId(step - 10, 'a')] : undefined
    return { id, kind: 'changed', text: 'Moved.', set: { out: step % 20 ? true : null }, after }
  })
  return { serial, history: [...history, ...lines] }
}

/** All are built from the device that the editor opens at. */
function withCopies(library: Library, count: number): Library {
  const orders = Array.from({ length: count }, (_, index) => ({ owner: `Company ${index % OWNERS}` }))
  const { changes } = issue(library, SUBJECTS.warcraft, orders, { random: seededRandom('ledger') })
  const { ledger = EMPTY_LEDGER } = applyChanges(library, changes).library
  return { ...library, ledger: withPlaced(ledger, allRecords(ledger).map(withHistory), []) }
}

function checkedOut(library: Library): Library {
  const stamp = { random: seededRandom('gate') }
  const changes = allRecords(library.ledger).flatMap(({ serial }) => checkOut(library, serial, stamp))
  return applyChanges(library, changes).library
}

const LIBRARIES = {
  '10 devices': (setting) => devices(setting, SIZES[0]),
  '10,000 devices': (setting) => devices(setting, SIZES[2]),
  '300 photos': (setting) => withPhotos(devices(setting, PHOTOS)),
  '10 copies': (setting) => withCopies(devices(setting, SIZES[0]), 10),
  '20,000 copies': (setting) => withCopies(devices(setting, SIZES[0]), 20_000),
  '20,000 copies on another laptop': (setting) => checkedOut(withCopies(devices(setting, SIZES[0]), 20_000)),
} satisfies Record<string, (setting: Setting) => Library>

export type LibraryName = keyof typeof LIBRARIES

/** The path of a library, which is made when it is first asked for. */
export function windowLibrary(setting: Setting, name: LibraryName): string {
  const path = join(setting.kept ?? setting.folder, `${name} of seed ${setting.seed}.blueprint.json`)
  if (!existsSync(path)) writeFileSync(path, writeLibrary(LIBRARIES[name](setting)))
  return path
}
