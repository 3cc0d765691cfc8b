import { amend, lose, voidCopy } from '../../core/ledger/entries'
import { replacing } from '../../core/ledger/issue'
import { machine } from '../../core/ledger/ledger.testkit'
import { allCopies } from '../../core/ledger/copies'
import { libraryFromJson } from '../../core/library/file/read'
import { strider } from '../../core/library/library.testkit'
import { oldSerial } from '../../core/library/record/old-serials'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixtures'
import { desk, fileOf, openDesk, scan, verdict } from './support/ledger'
import { button, dialog, field, pickFromList } from './support/workshop'

const WATCH = {
  id: 'watch',
  name: 'Pocket watch',
  rules: 'gadgeteering',
  design: { advantages: [{ kind: 'clockwork' }] },
}
const dayFromNow = (days) => new Date(Date.now() + days * 864e5).toLocaleDateString('sv')

test('a referee works the desk with a scanner and the function keys', async ({ app }) => {
  const here = machine({ name: 'Guild', blueprints: [strider({ id: 'strider', gmNotes: 'The boiler was stolen.' })] })
  const [first, second, expired, lost, voided, replaced] = here.issue('strider', [
    { owner: 'Red Company', event: 'Midsummer', expires: dayFromNow(1) },
    {},
    { expires: dayFromNow(-1) },
    {},
    {},
    {},
  ])
  here.act(lose, lost)
  here.act(voidCopy, voided)
  const [heir] = here.act(replacing, [replaced])
  const there = machine({ name: 'Clockmakers', blueprints: [WATCH] }, 'there')
  const [watch] = there.issue('watch')
  there.act(amend, watch, {
    state: { designFlaws: [{ kind: 'noisy' }] },
    mishaps: [{ key: 'x', name: 'Sabotaged', secret: true }],
  })
  const [stranger] = machine(there.library, 'far').issue('watch')
  app.write(fileOf(there), 'clocks.blueprint.json')

  const page = await app.start(fileOf(here))
  const copy = (serial) => app.copies().find((each) => each.serial === serial)
  const press = (key) => page.keyboard.press(key)
  const lately = page.getByRole('list', { name: 'Lately' }).getByRole('listitem')
  await app.chooseFile('clocks.blueprint.json', () => press('ControlOrMeta+O'))
  await expect(page).toHaveTitle(/Clockmakers/)
  await openDesk(page)
  await expectAccessible(page, 'the desk before a scan')

  await test.step('each kind of tag has a word of its own', async () => {
    const slip = (first[0] === 'A' ? 'B' : 'A') + first.slice(1)
    const words = {
      Expired: expired,
      Lost: lost,
      Voided: voided,
      Mistyped: slip,
      Unknown: stranger,
      Replaced: replaced,
    }
    for (const [word, serial] of Object.entries(words)) {
      await scan(page, serial)
      await expect(verdict(page).locator('strong')).toHaveText(word)
    }
    await expect(verdict(page)).toContainText(heir)
    await expectAccessible(page, 'a tag that is no good')
  })

  await test.step('secrets are one key away, and go with the next scan', async () => {
    await scan(page, watch)
    await expect(desk(page)).toContainText('Pocket watch')
    await expect(desk(page)).not.toContainText(/Noisy|Sabotaged/)
    await press('F8')
    for (const text of ['Design flaws: Noisy', 'Sabotaged']) await expect(desk(page)).toContainText(text)
    await expectAccessible(page, 'a valid tag')
    await scan(page, first.toLowerCase())
    await expect(desk(page)).toContainText('Red Company')
    await expect(desk(page)).not.toContainText('boiler')
  })

  await test.step('one key to an action, in a library that is not in front', async () => {
    for (const key of ['F1', 'F3']) await press(key)
    await expect(verdict(page)).toContainText('broken')
    await expect.poll(() => copy(first)).toMatchObject({ out: true, condition: 'broken' })
    for (const key of ['F4', 'F2']) await press(key)
    await expect.poll(() => [copy(first).out, copy(first).condition]).toEqual([undefined, 'working'])
  })

  await test.step('a mode acts on every scan, once, though a button has the focus', async () => {
    await page.getByRole('button', { name: 'Check out every scan' }).click()
    for (const serial of [second, second]) await scan(page, serial)
    await expect(desk(page)).toContainText('Already out')
    await scan(page, expired)
    await expect(desk(page)).toContainText('Refused: renew it first')
    await expect(lately).toHaveCount(5)
    await expectAccessible(page, 'acting on every scan')
    await press('Escape')
    await expect(desk(page)).not.toContainText('Every scan: ')
  })

  await test.step('renewing asks for its date once', async () => {
    await press('F6')
    await expect(field(page, 'Good until')).toBeFocused()
    await scan(page, first)
    await expect(dialog(page)).toContainText('is not a whole date')
    await field(page, 'Good until').fill(dayFromNow(30))
    await expectAccessible(page, 'a renewal')
    await press('Enter')
    await expect(verdict(page)).toContainText(`Good until ${dayFromNow(30)}`)
    await scan(page, lost)
    await expect(verdict(page).locator('strong')).toHaveText('Lost')
  })

  await test.step('taking back', async () => {
    await button(page, `Take back ${second}: Checked out`).click()
    await press('F9')
    await expect(verdict(page)).toContainText('Expired')
    await expect.poll(() => [copy(second).out, copy(expired).expires]).toEqual([undefined, dayFromNow(-1)])
  })

  await test.step('a lost tag, an older one and a stranger’s come into play', async () => {
    for (const serial of [lost, oldSerial('strider', 7)]) {
      await scan(page, serial)
      await press('F7')
      await expect(verdict(page)).toContainText('Valid')
    }
    await scan(page, stranger)
    await press('F7')
    await expect(dialog(page, `Record ${stranger}`)).toBeVisible()
    await expectAccessible(page, 'recording a tag')
    await pickFromList(page, 'Steam Strider')
    await expect(verdict(page)).toContainText('Valid')
    await press('F9')
    await expect(verdict(page)).toContainText('Its recording was taken back.')
    await press('F7')
    await pickFromList(page, 'Pocket watch')
    await expect(verdict(page)).toContainText('Valid')
    await expect.poll(() => copy(oldSerial('strider', 7))?.standing).toBe('in-play')
    const clocks = () =>
      allCopies(libraryFromJson(app.read('clocks.blueprint.json')).library).map(({ serial }) => serial)
    await expect.poll(clocks).toEqual([watch, stranger].sort())
  })

  await test.step('what the desk has confirmed outlasts a kill', async () => {
    await scan(page, second)
    await press('F1')
    await expect(desk(page).getByRole('status').getByText('Checked out', { exact: true })).toBeVisible()
    await app.restart('kill')
    await expect.poll(() => copy(second).out).toBe(true)
  })
})
