import type { Question } from '@fliperama/curriculum'
import type { ReactNode } from 'react'
import { Figure } from './figure.tsx'
import { MathText } from './math-text.tsx'
import css from './question.module.css'

/** Above these many letters, a text or a sum is set smaller. */
const LONG = { text: 80, passage: 280, sum: 16 }

/** A line may end after a "+" or a "=", but never inside "3 × 5" or "12 cm", or before a sign. */
const unbroken = (line: string, { own }: Question): string =>
  own
    ? line
    : line
        .replace(/ ([×÷]) /g, '\u00a0$1\u00a0')
        .replace(/ ([+−=]) /g, '\u00a0$1 ')
        .replace(/(\d) ([kcm]?[mgL]|°C)(?!\p{L})/gu, '$1\u00a0$2')

/** Any text of a question. A teacher's own is left as she wrote it, where 7/9 may be a date. */
export function Written({
  question,
  children,
}: {
  question: Question
  children: string
}): ReactNode {
  return question.own ? (
    <span className={css.verbatim}>{children}</span>
  ) : (
    <MathText>{children}</MathText>
  )
}

interface Props {
  question: Question
  size?: 'large' | 'compact'
  /** What has been typed so far. With it, there is always a box for the answer. */
  entry?: string
  /** The box holds the right answer. */
  solved?: boolean
  /** Over its figure. */
  children?: ReactNode
}

function Box({ children, solved }: { children: string; solved?: boolean }): ReactNode {
  return (
    <span className={css.box} data-solved={solved}>
      <MathText>{children}</MathText>
    </span>
  )
}

/** A question's words, figure and sum. Whatever holds it may set `--question-size` and `--figure-height`. */
export function QuestionText({
  question,
  size = 'large',
  entry,
  solved,
  children,
}: Props): ReactNode {
  const { text, sum, figure, answer, pictures, input } = question
  const box = <Box solved={solved}>{entry || (solved ? answer : '?')}</Box>
  // A stacked fraction has no room for a box, so the box goes under the sum.
  const [before, after] = sum && !/\/\?|\?\//.test(sum) ? sum.split('?') : []
  const isInSum = before !== undefined && !pictures && input !== 'order'
  const length = `${sum}${entry ?? ''}`.length
  return (
    <div className={css.question} data-size={size}>
      {text && (
        <p
          className={css.words}
          data-long={text.length > LONG.text}
          data-passage={text.length > LONG.passage}
        >
          <Written question={question}>{unbroken(text, question)}</Written>
        </p>
      )}
      {figure && (
        <Figure figure={figure} className={css.picture}>
          {children}
        </Figure>
      )}
      {sum && (
        <p className={css.sum} data-long={length > LONG.sum}>
          <MathText>{isInSum ? before : sum.replace('?', solved ? answer : '?')}</MathText>
          {isInSum && box}
          {isInSum && <MathText>{after ?? ''}</MathText>}
        </p>
      )}
      {!isInSum && entry !== undefined && <p className={css.sum}>{box}</p>}
    </div>
  )
}

/** An option or a piece of an order, as its picture if it has one. It sizes by the font. */
export function OptionLabel({
  question,
  option,
}: {
  question: Question
  option: string
}): ReactNode {
  const picture = question.pictures?.[option]
  if (picture) return <Figure figure={picture} className={css.option} />
  // Whatever holds it says where its lines may break.
  return question.own ? <span>{question.own.wordsOf(option)}</span> : <MathText>{option}</MathText>
}

/** The worked steps, beside the picture that goes with them. */
export function Explanation({ question }: { question: Question }): ReactNode {
  const figure = question.hint ?? question.figure
  return (
    <div className={css.explanation} data-figure={figure !== undefined}>
      {figure && <Figure figure={figure} className={css.picture} />}
      <ol>
        {question.explanation.map((step) => (
          <li key={step}>
            <Written question={question}>{unbroken(step, question)}</Written>
          </li>
        ))}
      </ol>
    </div>
  )
}
