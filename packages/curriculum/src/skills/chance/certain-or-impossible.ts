import type { Random } from '@fliperama/game-loop'
import { die } from '../../figures/chance/cards.ts'
import { defineQuestions, form } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { seeded } from '../seeded.ts'
import { amongLots, type Lot, mixed, SPINNER, share, signsOf, the, URN } from './lots.ts'
import { IMPOSSIBLE, judged, type Verdict } from './verdicts.ts'

const CERTAIN: Verdict = {
  word: 'com certeza',
  meaning: 'Não tem outro jeito: acontece com certeza.',
  cause: 'Achou certo algo que pode não acontecer.',
}
const MAYBE: Verdict = {
  word: 'talvez',
  meaning: 'Pode acontecer e pode não acontecer: talvez.',
  cause: 'Ficou em dúvida sobre algo que sempre acontece.',
}
const VERDICTS = [CERTAIN, MAYBE, IMPOSSIBLE]

/** Faces among which the first sign has this verdict. */
function facesFor(verdict: Verdict, signs: string[], size: number, random: Random): string[] {
  const some = random.integer(1, size - 1)
  if (verdict === CERTAIN) return mixed(random, signs, [size])
  if (verdict === MAYBE) return mixed(random, signs, [some, size - some])
  return mixed(
    random,
    signs,
    random.pick([
      [0, size],
      [0, some, size - some],
    ]),
  )
}

const fromLot = (lot: Lot) =>
  seeded(VERDICTS, (verdict, random) => {
    const signs = signsOf(random)
    const faces = facesFor(verdict, signs, random.integer(4, 6), random)
    return {
      ...judged(verdict, VERDICTS, share(lot, faces, signs[0])),
      text: `${lot.act} Vai sair ${the(signs[0])}?`,
      figure: lot.figure({ faces }),
    }
  })

const fromDie = seeded(VERDICTS, (verdict, random) => {
  const [within, beyond] = [random.integer(1, 6), random.integer(7, 10)]
  const [event, reason] = [
    [`um número menor que ${beyond}`, `Todos os números do dado são menores que ${beyond}.`],
    [`o ${within}`, `O dado tem o ${within}, mas tem outros números também.`],
    [`o ${beyond}`, `O dado só vai até 6. Ele não tem o ${beyond}.`],
  ][VERDICTS.indexOf(verdict)] as [string, string]
  return {
    ...judged(verdict, VERDICTS, reason),
    text: `Você joga um dado. Vai sair ${event}?`,
    figure: die({ faces: oneTo(6).map(String) }),
  }
})

const whichUrn = seeded(VERDICTS, (verdict, random) => {
  const signs = signsOf(random)
  const [right = [], ...wrong] = [verdict, ...VERDICTS.filter((one) => one !== verdict)].map(
    (one) => facesFor(one, signs, 4, random),
  )
  const sign = the(signs[0])
  const asked = [
    `${sign} sai com certeza`,
    `${sign} pode sair ou não sair`,
    `é impossível sair ${sign}`,
  ]
  return {
    ...amongLots(
      URN,
      [right, ...wrong],
      'Confundiu “com certeza”, “talvez” e “impossível”.',
      random,
    ),
    text: `De qual pote ${asked[VERDICTS.indexOf(verdict)]}?`,
    explanation: [`Olhe este pote. ${share(URN, right, signs[0])}`, verdict.meaning],
  }
})

// biome-ignore format: one event a line reads as a table
const EVENTS: [Verdict, question: string, reason: string][] = [
  [CERTAIN, 'Depois do sábado vai vir o domingo?', 'Os dias da semana vêm sempre na mesma ordem.'],
  [MAYBE, 'Vai chover no seu aniversário?', 'Há dias com chuva e dias sem chuva.'],
  [IMPOSSIBLE, 'Um cachorro vai botar um ovo?', 'Cachorro não bota ovo.'],
  [CERTAIN, 'O gelo vai derreter na panela quente?', 'O calor sempre derrete o gelo.'],
  [MAYBE, 'Seu time vai ganhar o próximo jogo?', 'Um time pode ganhar, empatar ou perder.'],
  [IMPOSSIBLE, 'Vai nascer banana no pé de manga?', 'Pé de manga só dá manga.'],
  [CERTAIN, 'Quem mergulha no rio vai se molhar?', 'A água do rio sempre molha.'],
  [MAYBE, 'Você joga uma moeda. Vai dar cara?', 'Pode dar cara e pode dar coroa.'],
  [IMPOSSIBLE, 'Uma vaca vai bater asas e voar?', 'Vaca não tem asas.'],
  [CERTAIN, 'Depois da noite vai vir o dia?', 'Toda noite termina em um novo dia.'],
  [MAYBE, 'Você vai ganhar no par ou ímpar?', 'Às vezes a gente ganha, às vezes perde.'],
  [IMPOSSIBLE, 'Amanhã você vai voltar a ser bebê?', 'Ninguém fica mais novo.'],
  [CERTAIN, 'Você joga a bola para cima. Ela vai cair?', 'A bola que sobe sempre desce.'],
  [MAYBE, 'A goleira vai defender o pênalti?', 'Ela pode defender e pode levar o gol.'],
  [IMPOSSIBLE, 'Uma pedra vai cantar parabéns?', 'Pedra não canta.'],
  [CERTAIN, 'A próxima semana vai ter sete dias?', 'Toda semana tem sete dias.'],
  [MAYBE, 'Vai vir figurinha repetida no pacote?', 'Só dá para saber depois de abrir.'],
  [IMPOSSIBLE, 'Do ovo da galinha vai nascer um gato?', 'Do ovo da galinha só nasce pintinho.'],
  [CERTAIN, 'Uma pedra pesada vai afundar no rio?', 'Pedra pesada sempre afunda.'],
  [MAYBE, 'O próximo carro da rua vai ser branco?', 'Passam carros de muitas cores.'],
  [IMPOSSIBLE, 'Você vai pular do chão até a Lua?', 'Ninguém pula tão alto.'],
  [CERTAIN, 'O filhote da gata vai ser um gatinho?', 'Filhote de gata é sempre gato.'],
  [MAYBE, 'Algum colega vai faltar amanhã?', 'Há dias em que alguém falta, e dias em que não.'],
  [IMPOSSIBLE, 'A próxima semana vai ter dois domingos?', 'Cada semana tem um domingo só.'],
  [CERTAIN, 'Você joga uma moeda. Vai dar cara ou coroa?', 'A moeda só tem esses dois lados.'],
  [MAYBE, 'Você vai ganhar o bingo da festa junina?', 'Qualquer pessoa com cartela pode ganhar.'],
  [IMPOSSIBLE, 'Um peixe vai andar de bicicleta?', 'Peixe não tem pernas para pedalar.'],
  [CERTAIN, 'O picolé vai derreter no sol quente?', 'O sol quente sempre derrete o picolé.'],
  [MAYBE, 'Você vai ver um arco-íris neste mês?', 'O arco-íris só aparece de vez em quando.'],
  [IMPOSSIBLE, 'Um elefante vai caber no seu estojo?', 'O elefante é muito maior que o estojo.'],
  [CERTAIN, 'No ano que vem vai ter o mês de maio?', 'Todo ano tem os mesmos meses.'],
  [MAYBE, 'A pescaria de hoje vai dar peixe?', 'O peixe pode morder a isca ou não.'],
  [IMPOSSIBLE, 'A estátua da praça vai sair correndo?', 'Estátua não se mexe.'],
]

const everyday = form({ event: EVENTS }, ({ event: [verdict, text, reason] }) => ({
  ...judged(verdict, VERDICTS, reason),
  text,
}))

export const questions = defineQuestions(
  'Ponha tampinhas em um saco, à vista de todos. Antes de cada retirada, pergunte: sai uma azul com certeza, talvez saia ou é impossível?',
  [
    { title: 'Tirando uma ficha do pote', quick: true, forms: [fromLot(URN)] },
    { title: 'Roletas e dados', forms: [fromLot(SPINNER), fromDie] },
    { title: 'Escolhendo o pote', forms: [whichUrn] },
    { title: 'No dia a dia', forms: [everyday] },
  ],
)
