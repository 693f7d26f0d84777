import { listed } from '@fliperama/curriculum'
import { count } from '../text.ts'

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

  found: (skills: number) => count(skills, 'habilidade encontrada', 'habilidades encontradas'),
  near: 'As habilidades mais próximas do que você escreveu',
  nothing:
    'Nenhuma habilidade encontrada. Tente outra palavra, ou um código de Matemática do 1º ao 6º ano.',
  away: (codes: string[]) =>
    `${listed(codes)} não ${codes.length > 1 ? 'têm perguntas aqui: pedem' : 'tem perguntas aqui: pede'} trabalho fora da tela, como desenhar, medir ou pesquisar.`,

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
