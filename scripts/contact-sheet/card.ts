import { isTyped, type Question } from '../../packages/curriculum/src/index.ts'
import type { Ui } from './pages.ts'

export interface Card {
  skill: string
  item: string
  level: number
  question: Question
  options: string[]
}

/** As HTML. Without `withKey`, nothing on it tells the answer, and so it leaves out the item. */
export function cardOf({ render }: Ui, card: Card, number: number, withKey: boolean): string {
  const { skill, item, level, question, options } = card
  const isOpen = isTyped(question)
  const asked = render('QuestionText', {
    question,
    entry: isOpen ? '' : undefined,
    solved: isOpen && withKey,
  })
  const offered = options.map(
    (option) =>
      `<li data-right="${withKey && option === question.answer}">${render('OptionLabel', { question, option })}</li>`,
  )
  const key = `<footer>
    <p>${render('MathText', { children: `Resposta: ${question.answer}` })}</p>
    ${render('Explanation', { question: { ...question, figure: undefined } })}
  </footer>`
  return `<article>
    <h2><b>${number}</b> ${skill} · nível ${level}${withKey ? ` <small>${item}</small>` : ''}</h2>
    ${asked}
    ${isOpen && !withKey ? '' : `<ul>${offered.join('')}</ul>`}
    ${question.input === 'order' ? '<small>Ponha em ordem.</small>' : ''}
    ${question.board ? `<small>${question.board.help}</small>` : ''}
    ${withKey ? key : ''}
  </article>`
}
