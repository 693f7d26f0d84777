import { quoted } from '@fliperama/cabinet/questions'
import { TURN_SECONDS } from '../../rules/training/tuning.ts'
import type { StopWords } from './text.ts'

export const projectorText = {
  togetherIntro:
    'Um aluno dirige. Em cada posto, todos resolvem a pergunta no papel, sem pressa. Depois é só dar a resposta da turma e ver a estratégia.',
  relayIntro: `Cada aluno joga por ${TURN_SECONDS} segundos. Cada acerto conta para a meta da turma.`,
  start: 'Começar',
  again: 'Jogar de novo',
  seconds: (seconds: number) => `${seconds} s`,
  lastQuestion: 'Última!',
  timeUp: 'Tempo! Valeu pela ajuda.',
  togetherResult: (right: number, all: number) => `Chegada! A turma acertou ${right} de ${all}`,
}

const PROMPT = 'Todos no papel! Qual é a resposta da turma?'

export const classWords: StopWords = {
  station: PROMPT,
  toll: PROMPT,
  skip: 'A turma não sabe: ver a estratégia',
  opening({ reply }, question) {
    const more = question.explanation.length > 0 ? ' Veja um jeito de pensar.' : ''
    if (reply?.right) return `A turma acertou!${more}`
    if (!reply?.given) return 'Vamos pensar juntos.'
    const given = quoted(question, reply.given)
    return `${given ? `A turma respondeu ${given}` : 'Ainda não foi'}. Vamos conferir.`
  },
}
