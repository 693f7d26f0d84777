import type { Skill } from '../skill.ts'

/** A link or a file may hold a word of any length. */
const named = (word = ''): string => `“${word.slice(0, 40)}”`

export const text = {
  unknownSkill: (id?: string) =>
    `A habilidade ${named(id)} não existe neste Fliperama. Confira o link, ou atualize o Fliperama.`,
  notALevel: (given: string) =>
    `O nível ${named(given)} não existe. Use um número, como 1, 2 ou 3.`,
  noSuchLevel: (level: number, { title, levels }: Skill) =>
    `O nível ${level} não existe em “${title}”, que vai do 1 ao ${levels}.`,
  placementAdapts:
    'A Sondagem se adapta a cada aluno. Ela não aceita nível fixo nem as mesmas perguntas para todos.',
  notLoaded: 'Não deu para baixar as perguntas. Confira a internet e tente de novo.',
  newerSkill: (id: string) =>
    `Esta gravação tem perguntas que este Fliperama não conhece (${named(id)}). Atualize o Fliperama para abri-la.`,
  otherEdition: 'Esta partida foi jogada com outra versão das perguntas do professor.',
  notAssigned: (id: string) =>
    `A partida tem perguntas que não são desta atividade (${named(id)}).`,
  markedOtherwise: (position: number) => `A correção da resposta nº ${position} não confere.`,
}
