import type { DraftMistake } from '../../draft.ts'
import { solid } from '../../figures/solids/solid.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { PEOPLE } from '../people.ts'
import { hueOf } from '../shapes/choosing.ts'
import { miscalculated } from '../slips.ts'
import {
  type Body,
  counting,
  countOf,
  FAMILIES,
  howMany,
  oneOf,
  otherFamily,
  PARTS,
  type Part,
} from './polyhedra.ts'

const MOST_DRAWN = 8

const hintOf = (body: Body) => ((body.sides ?? 0) <= MOST_DRAWN ? solid(body) : undefined)
const family = ({ kind }: Body): string => oneOf({ kind })

const inFigure = form(
  { kind: FAMILIES, sides: range(3, 7), part: PARTS, pose: range(0, 2) },
  ({ kind, sides, part, pose }) => ({
    text: `${howMany(part)} tem este poliedro?`,
    figure: solid({ kind, sides, pose, hue: hueOf(sides + pose) }),
    ...counting({ kind, sides }, part),
  }),
)

const fromBase = form(
  { kind: FAMILIES, sides: range(5, 20), part: PARTS },
  ({ part, ...body }) => ({
    text: `A base de ${family(body)} é um polígono de ${body.sides} lados. ${howMany(part)} tem esse sólido?`,
    ...counting(body, part),
    hint: hintOf(body),
  }),
)

const MATERIALS: Record<Part, (one: string) => string> = {
  faces: (one) =>
    `vai montar ${one} com uma peça de cartolina para cada face. De quantas peças precisa?`,
  vértices: (one) =>
    `vai montar ${one} com canudos, e uma jujuba em cada vértice. De quantas jujubas precisa?`,
  arestas: (one) => `vai montar ${one} com um canudo em cada aresta. De quantos canudos precisa?`,
}

const building = form(
  { kind: FAMILIES, sides: range(3, 8), part: PARTS, who: PEOPLE },
  ({ part, who, ...body }) => ({
    text: `${who.name} ${MATERIALS[part](oneOf(body))}`,
    ...counting(body, part),
    hint: hintOf(body),
  }),
)

/** How the sides of the base are found from a count. */
function backTo(body: Required<Body>, part: Part): string {
  const [count, n] = [countOf(body, part), body.sides]
  if (body.kind === 'pyramid' && part !== 'arestas')
    return `Tirando ${part === 'faces' ? 'a base' : 'a ponta'}, ficam ${count} − 1 = ${n}: a base tem ${n} lados.`
  if (part === 'faces')
    return `Tirando as 2 bases, ficam ${count} − 2 = ${n}: a base tem ${n} lados.`
  return `Há ${count / n} ${part} para cada lado da base: ${count} ÷ ${count / n} = ${n} lados.`
}

const toBase = form({ kind: FAMILIES, sides: range(3, 15), part: PARTS }, ({ part, ...body }) => {
  const count = countOf(body, part)
  const guesses = [count - 1, count - 2, count / 2, count / 3]
  return {
    text: `Quantos lados tem a base de ${family(body)} com ${count} ${part}?`,
    answer: body.sides,
    mistakes: [
      ...guesses.map(
        (value): DraftMistake =>
          value > 2 && [value, 'Usou a relação de outro elemento ou de outro sólido.'],
      ),
      [count, 'Repetiu o número do enunciado.'],
      ...miscalculated(body.sides),
    ],
    explanation: [
      backTo(body, part),
      `Conferindo: ${counting(body, part).explanation[1]?.toString().toLowerCase()}`,
    ],
    hint: hintOf(body),
  }
})

const fromAnother = form(
  { kind: FAMILIES, sides: range(4, 12), known: PARTS, part: PARTS },
  ({ known, part, ...body }) => {
    const draft = counting(body, part)
    return {
      ...draft,
      text: `${howMany(part)} tem ${family(body)} com ${countOf(body, known)} ${known}?`,
      explanation: [backTo(body, known), ...draft.explanation],
      hint: hintOf(body),
    }
  },
  ({ known, part }) => known !== part,
)

const sameBase = form({ kind: FAMILIES, sides: range(4, 12), part: PARTS }, ({ part, ...body }) => {
  const other = otherFamily(body)
  const draft = counting(other, part)
  return {
    ...draft,
    text: `Um prisma e uma pirâmide têm bases iguais. ${body.kind === 'prism' ? 'O prisma' : 'A pirâmide'} tem ${countOf(body, part)} ${part}. ${howMany(part)} tem ${body.kind === 'prism' ? 'a pirâmide' : 'o prisma'}?`,
    explanation: [
      backTo(body, part),
      `Agora, o outro sólido. ${draft.explanation[0]}`,
      ...draft.explanation.slice(1),
    ],
    hint: hintOf(other),
  }
})

export const questions = defineQuestions(
  'Monte prismas e pirâmides com canudos e massinha. A turma preenche uma tabela de lados da base, vértices, faces e arestas, e procura a regra de cada coluna.',
  [
    { title: 'Contar na figura', forms: [inFigure] },
    { title: 'A partir do polígono da base', forms: [fromBase, building] },
    { title: 'Descobrir a base', forms: [toBase] },
    { title: 'De uma contagem para outra', forms: [fromAnother, sameBase] },
  ],
)
