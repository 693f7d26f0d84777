import type { Random } from '@fliperama/game-loop'
import { spinner } from '../../figures/chance/spinner.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { seeded } from '../seeded.ts'
import { amongLots, LOTS, mixed, SPINNER, share, signsOf, the, URN } from './lots.ts'
import { IMPOSSIBLE, judged, type Verdict } from './verdicts.ts'

const LIKELY: Verdict = {
  word: 'muito provável',
  meaning: 'Acontece quase sempre: é muito provável.',
  cause: 'Achou muito provável algo que acontece pouco.',
}
const UNLIKELY: Verdict = {
  word: 'pouco provável',
  meaning: 'Pode acontecer, mas acontece pouco: é pouco provável.',
  cause: 'Achou difícil algo que acontece quase sempre.',
}
/** It is too near "pouco provável" for the two to be offered together. */
const RARE: Verdict = {
  ...UNLIKELY,
  word: 'improvável',
  meaning: 'Pode acontecer, mas quase nunca acontece: é improvável.',
}
const VERDICTS = [LIKELY, UNLIKELY, IMPOSSIBLE]
const WITH_RARE = [LIKELY, RARE, IMPOSSIBLE]

/** How many of each sign give the first one this verdict. */
function countsFor(verdict: Verdict, size: number, random: Random): number[] {
  const few = size < 10 ? 1 : random.integer(1, 2)
  if (verdict === LIKELY) return [size - few, few]
  return verdict === UNLIKELY ? [few, size - few] : [0, size - few, few]
}

const fromUrn = seeded(VERDICTS, (verdict, random) => {
  const signs = signsOf(random)
  const faces = mixed(random, signs, countsFor(verdict, random.pick([8, 10, 12]), random))
  return {
    ...judged(verdict, VERDICTS, share(URN, faces, signs[0])),
    text: `${URN.act} Sair ${the(signs[0])} é…`,
    figure: URN.figure({ faces }),
  }
})

const fromSpinner = seeded(VERDICTS, (verdict, random) => {
  const [sign, one, other, another] = signsOf(random)
  const place = VERDICTS.indexOf(verdict)
  const faces = [one, other, another].map((face, at) => (at === place && at < 2 ? sign : face))
  const sectors = random.shuffle([0, 1, 2])
  const large = random.integer(8, 10)
  const room = ['ocupa quase toda a roleta', 'ocupa um pedacinho da roleta', 'não está na roleta']
  return {
    ...judged(verdict, VERDICTS, `${capitalised(the(sign))} ${room[place]}.`),
    text: `${SPINNER.act} Sair ${the(sign)} é…`,
    figure: spinner({
      faces: sectors.map((at) => faces[at] as string),
      sizes: sectors.map((at) => (at === 0 ? large : 1)),
    }),
  }
})

const whichLot = seeded(VERDICTS, (verdict, random) => {
  const [signs, lot] = [signsOf(random), random.pick(LOTS)]
  const [right = [], ...wrong] = [verdict, ...VERDICTS.filter((one) => one !== verdict)].map(
    (one) => mixed(random, signs, countsFor(one, 6, random)),
  )
  return {
    ...amongLots(
      lot,
      [right, ...wrong],
      'Confundiu “muito provável”, “pouco provável” e “impossível”.',
      random,
    ),
    text: `Em qual ${lot.where} é ${verdict.word} sair ${the(signs[0])}?`,
    explanation: [share(lot, right, signs[0]), verdict.meaning],
  }
})

const raffle = form(
  { verdict: WITH_RARE, all: range(50, 100, 10), few: range(1, 2) },
  ({ verdict, all, few }) => {
    const place = WITH_RARE.indexOf(verdict)
    const yours = [
      `${all - few} são seus`,
      few > 1 ? 'só 2 são seus' : 'só 1 é seu',
      'nenhum é seu',
    ]
    const reasons = [
      'são quase todos seus',
      'são quase todos de outras pessoas',
      'são todos de outras pessoas',
    ]
    return {
      ...judged(verdict, WITH_RARE, `Os ${all} bilhetes ${reasons[place]}.`),
      text: `O sorteio tem ${all} bilhetes, e ${yours[place]}. Ganhar o prêmio é…`,
    }
  },
)

// biome-ignore format: one event a line reads as a table
const EVENTS: [Verdict, event: string, reason: string][] = [
  [LIKELY, 'Chover quando o céu está escuro e trovejando', 'Nuvem escura e trovão costumam trazer chuva.'],
  [RARE, 'Achar uma nota de 100 reais na calçada', 'Alguém pode perder uma nota, mas é muito raro.'],
  [IMPOSSIBLE, 'Tirar 9 jogando um dado comum', 'O dado só vai até 6.'],
  [LIKELY, 'Ver uma criança correndo no recreio', 'Em quase todo recreio alguém corre.'],
  [RARE, 'Tirar 6 no dado cinco vezes seguidas', 'O 6 pode se repetir, mas tantas vezes é muito raro.'],
  [IMPOSSIBLE, 'Uma moeda dar cara e coroa na mesma jogada', 'Só um lado da moeda fica para cima.'],
  [LIKELY, 'Um copo de vidro quebrar ao cair na pedra', 'O vidro quase nunca aguenta a queda.'],
  [RARE, 'Acertar a cesta de longe, de olhos fechados', 'Só com muita sorte a bola entra.'],
  [IMPOSSIBLE, 'Fazer aniversário no dia 40 de maio', 'Maio só tem 31 dias.'],
  [LIKELY, 'Ter gente na praia em um domingo de sol', 'Com sol, muita gente vai à praia.'],
  [RARE, 'Um jogo de futebol terminar 15 a 14', 'Quase nunca saem tantos gols.'],
  [IMPOSSIBLE, 'Os dois times ganharem o mesmo jogo', 'Se um time ganha, o outro perde.'],
  [LIKELY, 'Ter milho em uma festa junina', 'Quase toda festa junina tem milho.'],
  [RARE, 'Um passarinho pousar na sua cabeça hoje', 'Os passarinhos quase sempre fogem da gente.'],
  [IMPOSSIBLE, 'Tirar uma uva de um saco só de limões', 'No saco não há nenhuma uva.'],
]

const everyday = form({ event: EVENTS }, ({ event: [verdict, event, reason] }) => ({
  ...judged(verdict, WITH_RARE, reason),
  text: `${event} é…`,
}))

export const questions = defineQuestions(
  'Ponha nove tampinhas de uma cor e uma de outra em um saco. Sorteiem vinte vezes, devolvendo, e anotem: a cor rara sai pouco, mas pode sair.',
  [
    { title: 'Muitas ou poucas fichas', forms: [fromUrn] },
    { title: 'Partes grandes e pequenas da roleta', quick: true, forms: [fromSpinner] },
    { title: 'Escolhendo o pote ou a roleta', forms: [whichLot] },
    { title: 'Improvável ou impossível, no dia a dia', forms: [everyday, raffle] },
  ],
)
