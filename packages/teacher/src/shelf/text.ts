import { listed } from '@fliperama/curriculum'
import { count } from '../text.ts'

const NAMED_CODES = 8

const codes = (all: string[]): string =>
  listed(
    all.length > NAMED_CODES + 1
      ? [...all.slice(0, NAMED_CODES), `mais ${all.length - NAMED_CODES} códigos`]
      : all,
  )

export const text = {
  year: 'Ano escolar',
  yearName: (year: number) => `${year}º ano`,
  years: (from: number, to: number) => (from === to ? `${from}º ano` : `${from}º ao ${to}º`),
  search: 'Buscar em todos os anos',
  searchExample: 'fração, dinheiro, EF05MA04',
  placement: (year: number) => `Sondagem do ${year}º ano`,
  placementHint: 'Uma partida para ver de onde cada aluno parte.',
  wholeYear: (year: number) => `Todo o ${year}º ano`,
  wholeYearHint: 'Cada aluno treina o que mais precisa.',
  unitsToCome: (units: string[]) => `Ainda não há habilidades de ${units.join(', nem de ')}.`,

  found: (skills: number) => count(skills, 'habilidade encontrada', 'habilidades encontradas'),
  near: 'As habilidades mais próximas do que você escreveu',
  nothing:
    'Nenhuma habilidade encontrada. Tente outra palavra, ou um código de Matemática do 1º ao 6º ano.',
  toCome: (all: string[]) => `O Fliperama ainda não tem perguntas de ${codes(all)}.`,
  away: (all: string[]) =>
    `${codes(all)} ${all.length > 1 ? 'pedem' : 'pede'} trabalho fora da tela, como desenhar, medir ou pesquisar.`,

  samples: 'Exemplos',
  samplesOf: (title: string) => `Exemplos de ${title}`,
  level: (level: number) => `Nível ${level}`,
  answer: 'Resposta:',
  options: 'Opções',
  others: 'Outras perguntas',
  tick: 'Marcar esta habilidade',
  untick: 'Desmarcar',
  notLoaded: 'Não deu para baixar as perguntas. Confira a internet e recarregue a página.',

  ticked: 'Habilidades marcadas',
  tickedCount: (skills: number) => count(skills, 'marcada'),
  remove: (title: string) => `Desmarcar ${title}`,
  clear: 'Limpar',
  choose: 'Escolher habilidades',
  use: 'Usar estas',
}
