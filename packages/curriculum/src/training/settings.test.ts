import * as v from 'valibot'
import { expect, test } from 'vitest'
import { trainingSettings } from './settings.ts'

const read = (query) =>
  v.safeParse(trainingSettings({}, {}), Object.fromEntries(new URLSearchParams(query)))

test.each([
  ['skills=fractions,angulos', 'skills', 'A habilidade “angulos” não existe'],
  ['skills=constructor&level=2', 'skills', 'A habilidade “constructor” não existe'],
  ['year=3&placement=true&adaptive=false', 'adaptive', 'A Sondagem se adapta'],
  ['year=3&placement=true&level=2', 'adaptive', 'A Sondagem se adapta'],
  ['skills=addition&level=4', 'level', 'O nível 4 não existe em “Adição até 20”'],
  ['level=9', 'level', 'O nível 9 não existe'],
  ['skills=addition&level=dois', 'level', 'O nível “dois” não existe'],
  ['skills=addition&level=-1', 'level', 'O nível “-1” não existe'],
])('the link %s is refused at `%s`, with: %s', (query, setting, message) => {
  const [issue] = read(query).issues
  expect([issue.path[0].key, issue.message]).toEqual([setting, expect.stringContaining(message)])
})

test('a list of skills is the same in any order, case and spacing', () => {
  expect(read('skills=Fractions;+addition,,fractions').output).toEqual(
    read('skills=addition,fractions').output,
  )
})
