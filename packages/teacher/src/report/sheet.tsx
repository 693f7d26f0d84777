import type { Exercise, Sheet } from '@fliperama/classroom'
import { type Question, THEN } from '@fliperama/curriculum'
import { Figure, MathText } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { text } from './text.ts'
import css from './worksheets.module.css'

/** A longer question takes a whole line. */
const SHORT_LETTERS = 20
/** A "?" that stands for a whole number of the sum, and not for a part of a fraction. */
const GAP = /(^|\s)\?(?=$|\s)/
const BLANK = '______'

const numbered = ({ exercises }: Sheet) =>
  exercises.map((exercise, index) => ({ ...exercise, number: index + 1 }))

/** The curriculum's go in boxes. Of a game's, shapes need room to be drawn in, and short ones go two to a line. */
function kindOf({ example, exercises }: Sheet): 'boxes' | 'drawn' | 'short' | 'long' {
  if (example) return 'boxes'
  if (exercises.every(({ question }) => !/[\p{L}\d]/u.test(question))) return 'drawn'
  return exercises.every(({ question }) => question.length <= SHORT_LETTERS) ? 'short' : 'long'
}

function Statement({
  text: words,
  figure,
  sum,
}: Pick<Question, 'text' | 'figure' | 'sum'>): ReactNode {
  return (
    <>
      {words && <MathText>{words}</MathText>}
      {figure && <Figure figure={figure} className={css.figure} />}
      {sum && (
        <p className={css.sum}>
          <MathText>{sum}</MathText>
        </p>
      )}
    </>
  )
}

function Box({ drawn }: { drawn: NonNullable<Exercise['drawn']> }): ReactNode {
  const { input, options, sum } = drawn
  const hasBlank = options.length === 0 && GAP.test(sum ?? '')
  const line =
    input === 'order'
      ? text.orderLine(options.map(() => BLANK).join(' '))
      : options.length === 0 && !hasBlank && text.answerLine
  return (
    <div className={css.box}>
      <Statement {...drawn} sum={hasBlank ? sum?.replace(GAP, `$1${BLANK}`) : sum} />
      {options.length > 0 && (
        <div className={css.options}>
          {options.map(({ letter, value, picture }) => (
            <div key={value}>
              {(letter || input !== 'order') && <i>{letter}</i>}
              {picture ? <Figure figure={picture} /> : <MathText>{value}</MathText>}
            </div>
          ))}
        </div>
      )}
      {line && <p className={css.line}>{line}</p>}
    </div>
  )
}

function Worked({ example }: { example: Question }): ReactNode {
  const { explanation, answer, pictures, hint, figure } = example
  return (
    <div className={css.worked}>
      <div className={css.box}>
        <Statement {...example} figure={figure ?? hint} />
      </div>
      <div className={css.steps}>
        {explanation.map((step) => (
          <MathText key={step}>{step}</MathText>
        ))}
        <div className={css.options}>
          <b>{text.answer}</b>
          {answer.split(THEN).map((value) => (
            <div key={value}>
              {pictures?.[value] ? (
                <Figure figure={pictures[value]} />
              ) : (
                <MathText>{value}</MathText>
              )}
            </div>
          ))}
        </div>
      </div>
    </div>
  )
}

interface Named {
  label: string
  /** The skill's, which only the key shows. */
  title: string
  sheet: Sheet
}

/** It says nothing of level or group: pupils read each other's sheets. */
export function PupilSheet({ label, className, sheet }: Named & { className: string }): ReactNode {
  const { example, tips } = sheet
  return (
    <article className={css.sheet} aria-label={label} data-kind={kindOf(sheet)}>
      <header>
        <h2>{`${text.sheetTitle}: ${label}`}</h2>
        <p>
          <span>{className}</span> <span>{text.date}</span>
        </p>
      </header>
      <div className={css.tips}>
        <h3>{example ? text.example : text.tips}</h3>
        {example && <Worked example={example} />}
        {tips.map((tip) => (
          <p key={tip}>{tip}</p>
        ))}
      </div>
      <ol>
        {numbered(sheet).map(({ number, question, drawn }) => (
          <li key={number}>
            <small>{number}</small> {drawn ? <Box drawn={drawn} /> : <span>{question}</span>}
          </li>
        ))}
      </ol>
    </article>
  )
}

export function Key(props: { className: string; sheets: (Named & { id?: string })[] }): ReactNode {
  return (
    <article className={`${css.sheet} ${css.key}`} aria-label={text.key}>
      <h2>{`${text.key}: ${props.className}`}</h2>
      {props.sheets.map(({ id, label, title, sheet }) => (
        <div key={id}>
          <h3>
            {label} <small>{title}</small>
          </h3>
          <ol>
            {numbered(sheet).map(({ number, answer }) => (
              <li key={number}>
                <small>{number}</small> <b>{answer}</b>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </article>
  )
}
