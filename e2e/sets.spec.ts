import { readFileSync } from 'node:fs'
import { setForLink, setsForPage, writeSet } from '../packages/classroom/src/index.ts'
import { addSet, edited, itemOf } from '../packages/curriculum/src/sets/index.ts'
import { pair, SAMPLE, setOf } from '../packages/curriculum/src/sets/sets.bot.ts'
import { withMeta } from '../packages/teacher/src/activities/markup.ts'
import { expect, PHONE, SINGLE_FILE, TREINO, test } from './support/arcade.ts'
import { createClass, teacherAt, test as withServer } from './support/class-server.ts'
import { GENIUS_TREINO, runUntil, trainInGenius } from './support/genius-trainee.ts'
import { installInScormAgain } from './support/moodle.ts'
import { frameIn, seatIn, test as withPortal } from './support/portal.ts'
import { trainSkills } from './support/trainee.ts'
import { TRECOS_TREINO, trainInTrecos } from './support/trecos-trainee.ts'

// The pupil's side of a teacher's own questions.

/** Its answers are too long for a game's own options, and it is too large for a link. */
const LARGE = setOf(
  Array.from({ length: 500 }, (_, row) =>
    pair(`Palavra ${row}`, `o sentido da palavra ${itemOf(pair('', `${row}`))}`),
  ),
  'set-large1',
)
// The trainees look up the answers here.
for (const set of [SAMPLE, LARGE]) addSet(set)

const GO_ON = 'Continuar a partida'

const linkTo = (set, questions) =>
  `&skills=${set.id}&questions=${questions}&quality=2d&set=${setForLink(set).value}`

/** The first question may be at the panel, which `arcade.start` would take for the start's own. */
async function begin({ button, run }, label = 'Começar') {
  await button(label).click()
  await button(label).waitFor({ state: 'detached' })
  await run(0)
}

async function giveFile(page, set) {
  const buffer = Buffer.from(await (await writeSet(set)).text())
  await page
    .locator('[type="file"]')
    .setInputFiles({ name: 'perguntas', mimeType: 'text/plain', buffer })
}

for (const [game, train, how] of [
  [TREINO, trainSkills, 'keyboard'],
  [TRECOS_TREINO, trainInTrecos, 'touch'],
  [GENIUS_TREINO, trainInGenius, 'keyboard'],
]) {
  test.describe(game.title, () => {
    test.use(how === 'touch' ? PHONE : {})

    test(`every kind is played by ${how}, a miss comes back, and the recording shows elsewhere`, async ({
      page,
      arcade,
      elsewhere,
      baseURL,
    }) => {
      await page.goto(`./#/jogar/${game.id}${linkTo(SAMPLE, 10)}`)
      await begin(arcade, game.start)
      const items = (await train(page, arcade, how, { misses: [1] })).map(({ item }) => item)
      expect(items.toSorted()).toEqual([...SAMPLE.questions.map(itemOf), items[1]].sort())
      await expect(page.getByRole('dialog')).toContainText(/9( de |\/)10/)

      const { path, replayed } = await arcade.save()
      const other = await elsewhere()
      await other.page.goto(`${baseURL}#/gravacao`)
      await other.page.locator('[type="file"]').setInputFiles(path)
      await other.page.locator('[data-status="watching"]:not([data-cover])').waitFor()
      await other.arcade.run(0, JSON.parse(readFileSync(path, 'utf8')).ticks + 1)
      await expect(other.page.getByRole('dialog')).toContainText(`${replayed.score} pontos`)
    })
  })
}

test('a word is typed with dead keys and the game’s own keys, and all of it stays text', async ({
  page,
  arcade,
  context,
}) => {
  const text = 'Em 7/9, <img src=x> quem visitou a   mãe?'
  const set = setOf([
    { ...SAMPLE.questions[0], kind: 'word', text, right: ['p wasd avó'], wrong: [] },
  ])
  await page.goto(`./#/jogar/${GENIUS_TREINO.id}${linkTo(set, 5)}`)
  await begin(arcade)
  await runUntil(page, 'panel')
  const [field, panel] = [page.getByRole('textbox'), page.getByRole('dialog')]
  await expect(field).toBeFocused()
  expect(await panel.locator('.question-words').innerText()).toBe(text)
  const picture = panel.getByRole('img', { name: SAMPLE.questions[0].picture.alt })
  await picture.locator('image').evaluate((image) => image.decode())

  await page.keyboard.type('p wasd av')
  const keyboard = await context.newCDPSession(page)
  await keyboard.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 })
  await keyboard.send('Input.insertText', { text: 'ô' })
  await page.keyboard.press('Enter')
  await expect(panel).toContainText('“p wasd avô”. Parece que você errou só o acento')
})

test('a large set’s file is asked for once, and a match that was left goes on after an edit', async ({
  page,
  arcade,
}) => {
  const open = (set) => page.goto(`./#/jogar/${GENIUS_TREINO.id}${linkTo(set, 5)}&place=home`)
  await open(LARGE)
  await expect(page.getByRole('main')).toContainText(LARGE.title)
  await giveFile(page, SAMPLE)
  await expect(page.getByRole('alert')).toContainText('outras perguntas')
  await giveFile(page, LARGE)
  await begin(arcade)
  await runUntil(page, 'panel')
  const item = await page.locator('[data-item]').getAttribute('data-item')
  await arcade.run(30)
  await arcade.button('Não sei').click()
  await runUntil(page, 'lesson')

  await page.reload()
  await arcade.button(GO_ON).waitFor()
  const shorter = edited(
    LARGE,
    LARGE.questions.filter((one) => itemOf(one) !== item),
  )
  await open(shorter)
  await giveFile(page, shorter)
  await arcade.button(GO_ON).waitFor()
  await page.reload()
  await begin(arcade, GO_ON)
  expect(await trainInGenius(page, arcade, 'keyboard')).toHaveLength(4)
  await expect(page.getByRole('dialog')).toContainText(/4( de |\/)5/)

  await page.goto(`./#/treino?${linkTo(SAMPLE, 5).slice(1, -9)}`)
  await expect(page.getByRole('alert')).toContainText('cortado')
})

withPortal(
  'a SCORM package holds its set, and tells the portal her words',
  async ({ page, schoolSite, arcade: _ }) => {
    const href = `#/jogar/${GENIUS_TREINO.id}&skills=${LARGE.id}&questions=5`
    const single = withMeta(readFileSync(SINGLE_FILE, 'utf8'), 'scorm', href)
    const files = {
      'imsmanifest.xml': '<resource href="index.html">',
      'index.html': withMeta(single, 'sets', setsForPage([LARGE])),
    }
    const portal = installInScormAgain(schoolSite, { files })
    await page.goto(schoolSite.url)
    const seat = seatIn(await frameIn(await frameIn(page)))
    await begin(seat.arcade)
    await trainInGenius(seat.page, seat.arcade, 'keyboard')
    await expect.poll(() => portal.record.core?.lesson_status).toBe('completed')
    expect(portal.record.interactions[0].student_response).toMatch(/^o sentido da palavra /)
    expect(portal.record.suspend_data.length).toBeLessThan(150)
  },
)

withServer(
  'a live lesson brings its set, and the server marks it',
  async ({ page, arcade, server }) => {
    const marta = await teacherAt(server.url, 'marta', server.invitation)
    await createClass(marta, 'a', ['Ana Souza'])
    const { id: setId, title, questions } = SAMPLE
    await marta.get('POST', 'sets/changes', { type: 'create', setId, title, questions })
    const activity = {
      title,
      game: 'genius',
      mode: 'treino',
      settings: { skills: setId, questions: 9 },
    }
    const goal = { unit: 'answers', perPupil: 9, teams: 1 }
    const { code } = await marta.get('PUT', 'classes/a/lesson', { activity, goal, day: 1 })
    await page.goto(`./#/entrar/${code}`)
    await arcade.button('Ana S.').click()
    await arcade.button('Pronto').click()
    await begin(arcade)
    await trainInGenius(page, arcade, 'keyboard', { misses: [8] })
    await expect
      .poll(async () => (await marta.get('GET', 'classes/a/lesson')).view.pupils[0])
      .toMatchObject({ finished: 1, right: 8, tries: 9, provisional: false })
  },
)
