import { capitalise } from '../../text/format'
import { entry, leadIn, prose, row, section, type Block, type Measure, type Section } from '../blocks/blocks'
import { border, fieldOf, gmBanner } from '../blocks/page-frame'
import { pour, setColumn } from '../blocks/pour'
import { logoOn } from '../ornament/logo'
import type { Face } from '../pieces/face'
import { ownerKey, type PageKind, type PrintSetup, type Subject, type Tag } from '../pieces/piece'
import { inset, pictureIn, type Box, type Mark, type Scene } from '../scene/scene'
import type { Story } from '../text/story'
import { splitDown } from './plans'

const TITLE = 'Referee’s register'
const SIZE = 9
const HEAD = 44
const FOOT = 12
/** Where each column starts, as a share of the width. The last two are ticked by hand. */
const COLUMNS = { serial: 0, name: 0.19, event: 0.39, state: 0.58, out: 0.89, back: 0.945 }

function line(stories: Story[], measure: Measure, ornament?: (y: number) => Mark[]): Block[] {
  const starts = Object.values(COLUMNS)
  const cells = stories.map((story, at) => {
    const [from = 0, to = 1] = starts.slice(at)
    return { story, x: from * measure.width, width: (to - from) * measure.width - SIZE / 2 }
  })
  return row(cells, measure, { ruled: true, padding: ornament ? 0.35 : 0.1, ornament })
}

const titleLine = (name: string, measure: Measure): Block[] =>
  line(
    ['Serial', name, 'Event', 'State', 'Out', 'Back'].map((title) =>
      measure.type.plain(title, { font: 'label', color: measure.theme.faint, scale: 0.85 }),
    ),
    measure,
  )

/** `name` is the owner under a device, and the device under an owner. */
function serialLine({ particulars, recorded }: Tag, copy: Face['copy'], name: string, measure: Measure): Block[] {
  const { type, theme, width } = measure
  const { serial, event, expires } = particulars
  const standing = [
    recorded?.standing !== 'in-play' && recorded?.standing,
    copy?.condition,
    recorded?.out && 'checked out',
  ]
  const secretly = (lead: string, text: string) => leadIn(lead, text, theme.alert, type)
  const state = [
    ...type.plain(capitalise(standing.filter(Boolean).join(', ')), { color: theme.ink }),
    ...(copy?.mishaps ?? []).map(({ name, effect = '', secret }) =>
      secretly(`${name}${secret ? ' (hidden)' : ''}.`, effect),
    ),
    ...(copy?.log ?? []).flatMap(({ date = '', text, secret }) => (secret ? secretly(`${date} (secret)`, text) : [])),
  ]
  const square = { type: 'rect', width: SIZE, height: SIZE, stroke: theme.ink, lineWidth: 0.6 } as const
  const ticks = (y: number) => [COLUMNS.out, COLUMNS.back].map((x) => ({ ...square, x: x * width, y: y - SIZE / 2 }))
  const plain = (text: string) => type.plain(text, { color: theme.ink })
  const term = [...plain(event), ...type.plain(expires && `Expires ${expires}`, { color: theme.faint, scale: 0.9 })]
  return line([type.plain(serial, { font: 'mono', color: theme.ink }), plain(name), term, state], measure, ticks)
}

/** What all the copies of one build share. */
function deviceNotes(face: Face, measure: Measure): Block[] {
  const { type, theme } = measure
  const summary = [face.subtitle, face.rules, face.tag.headline, face.tag.repair].filter(Boolean).join(' · ')
  const secretParts = face.parts.filter(({ secret }) => secret)
  return [
    ...prose(type.plain(summary, { font: 'italic', color: theme.faint }), measure),
    ...secretParts.flatMap(({ label, detail, note }) =>
      entry(`${label} (secret):`, [detail, note].filter(Boolean).join('. '), theme.alert, measure),
    ),
    ...prose(type.markup(face.gmNotes.trim() && `**GM notes**\n${face.gmNotes}`, { color: theme.alert }), measure),
  ]
}

/** The many copies of one build come as several subjects. */
const buildOf = (subject: Subject) => subject.tags()[0]?.recorded?.build

function* byDevice(subjects: Iterable<Subject>, measure: Measure): Generator<undefined, Section[]> {
  const devices = new Map<string | undefined, { name: string; blocks: Block[] }>()
  for (const subject of subjects) {
    const face = subject.face()
    const device = devices.get(buildOf(subject)) ?? {
      name: face.name,
      blocks: [...deviceNotes(face, measure), ...titleLine('Owner', measure)],
    }
    for (const tag of subject.tags()) device.blocks.push(...serialLine(tag, face.copy, tag.particulars.owner, measure))
    devices.set(buildOf(subject), device)
    yield
  }
  return [...devices.values()].flatMap(({ name, blocks }) => section(name, blocks, measure))
}

/** Each device's notes come once, after the last owner. */
function* byOwner(subjects: Iterable<Subject>, measure: Measure): Generator<undefined, Section[]> {
  const owners = new Map<string, { name: string; lines: Block[] }>()
  const devices = new Map<string, Section[]>()
  const keys = new Map<string | undefined, string>()
  for (const subject of subjects) {
    const face = subject.face()
    for (const tag of subject.tags()) {
      const name = tag.particulars.owner || 'No owner'
      const owner = owners.get(ownerKey(tag)) ?? { name, lines: titleLine('Device', measure) }
      owner.lines.push(...serialLine(tag, face.copy, face.name, measure))
      owners.set(ownerKey(tag), owner)
    }
    const key = keys.get(buildOf(subject)) ?? JSON.stringify([face.name, face.gmNotes, face.parts, face.tag])
    keys.set(buildOf(subject), key)
    if (!devices.has(key)) devices.set(key, section(`Notes on ${face.name}`, deviceNotes(face, measure), measure))
    yield
  }
  const owned = [...owners.values()].flatMap(({ name, lines }) => section(name, lines, measure))
  return [...owned, ...[...devices.values()].flat()]
}

function pageHead(box: Box, { libraryName, options, kit }: PrintSetup): Mark[] {
  const { type, theme } = kit
  const [top, under] = splitDown(box, 22, 1)
  const facts = [libraryName, options.event, `By ${options.groupBy}`]
  const logo = theme.logo && pictureIn(theme.logo, { x: 0, y: box.y - 2, width: 80, height: 26 })
  return [
    ...(logo ? logoOn(theme.ground, { ...logo, x: box.x + box.width - 140 - logo.width }) : []),
    ...type.fitLine(TITLE, top, { font: 'title', size: 20, color: theme.ink }),
    ...gmBanner({ x: box.x + box.width - 130, y: box.y + 3, width: 130, height: 16 }, kit),
    ...type.fit(facts.filter(Boolean).join(' · '), under, { font: 'body', size: SIZE, color: theme.faint }).marks,
  ]
}

/** The copies on record, with what their tags do not tell. */
export function registerKind(setup: PrintSetup): PageKind {
  const { paper, kit } = setup
  const [head, below] = splitDown(inset(fieldOf(paper), 16, 12), HEAD, 0)
  const [body, foot] = splitDown(below, below.height - FOOT, 2)
  const measure = { ...kit, size: SIZE, width: body.width }
  const gap = SIZE * 1.3

  function* pages(subjects: Iterable<Subject>): Generator<(() => Scene) | undefined> {
    const sections = yield* (setup.options.groupBy === 'owner' ? byOwner : byDevice)(subjects, measure)
    const columns = sections.length ? pour(sections, () => body.height, gap) : []
    const folio = { font: 'label', size: 8, color: kit.theme.faint, align: 'right' } as const
    yield* columns.map((column, index) => () => ({
      ...paper,
      marks: [
        ...border(paper, kit.theme),
        ...pageHead(head, setup),
        ...setColumn(column, body, gap),
        ...kit.type.fitLine(`Page ${index + 1} of ${columns.length}`, foot, folio),
      ],
    }))
  }
  return { pages }
}
