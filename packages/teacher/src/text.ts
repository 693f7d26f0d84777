import { dateOf } from '@fliperama/classroom'

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`

export const setCount = (sets: number): string => `${count(sets, 'lista')} de perguntas`

const DATE = new Intl.DateTimeFormat('pt-BR', { timeZone: 'UTC' })
export const dateText = (day: number): string => DATE.format(dateOf(day))
/** As a date field and an address hold it. */
export const isoDate = (day: number): string => dateOf(day).toISOString().slice(0, 10)
export const datesText = (from: number, to: number): string =>
  from === to ? dateText(from) : `${dateText(from)} a ${dateText(to)}`
export const timeText = (ms: number): string =>
  new Date(ms).toLocaleString('pt-BR', { dateStyle: 'short', timeStyle: 'short' })

export const text = {
  area: 'Área do professor',
  nav: {
    activities: 'Atividades',
    sets: 'Minhas perguntas',
    live: 'Aula ao vivo',
    projector: 'Aula no projetor',
    classes: 'Turmas e relatórios',
    receive: 'Receber resultados',
    data: 'Meus dados',
  },
  toGames: 'Jogos',
  notSaving:
    'Este navegador não está guardando nada: turmas e resultados somem ao fechar a página. Antes de sair, baixe uma cópia de segurança em “Meus dados”.',
  notFound: 'Página não encontrada',
  notFoundWhy: 'O endereço está errado, ou é de uma turma que não está aqui.',
  trouble: 'Ops! Algo deu errado',
  crashed: 'Esta tela parou por causa de um erro. Os seus dados continuam guardados.',
  retry: 'Tentar de novo',
  noRoom:
    'O navegador está sem espaço, e nada foi alterado. Baixe uma cópia de segurança e libere espaço no computador.',
  failed:
    'Não deu certo, e nada foi alterado. Confira a conexão, recarregue a página e tente de novo.',
  wasSignedOut: 'Não deu certo porque a sua conta estava desconectada. Tente de novo.',
  unreadable:
    'Não deu para ler o arquivo. Se ele está em um pendrive, confira se continua conectado.',
  loading: 'Carregando…',
  class: 'Turma',
  cancel: 'Cancelar',
  close: 'Fechar',
  save: 'Salvar',
  print: 'Imprimir',
}
