import { type Exercise, figureLines, pictureLines, type Sheet } from '@fliperama/classroom'
import { type Question, THEN } from '@fliperama/curriculum'
import { Figure, MathText, Written } from '@fliperama/ui'
import type { CSSProperties, ReactNode } from 'react'
import { Answer } from './answer.tsx'
import { text } from './text.ts'
import css from './worksheets.module.css'

/** A longer question takes a whole line. */
const SHORT_LETTERS = 20
/** A "?" that stands for a whole number of the sum, and not for a part of a fraction. */
const GAP = /(^|\s)\?(?=$|[\s°º])/
const BLANK = '______'

type Drawn = NonNullable<Exercise['drawn']>

const numbered = ({ exercises }: Sheet) =>
  exercises.map((exercise, index) => ({ ...exercise, number: index + 1 }))

/** The curriculum's go in boxes. Of a game's, shapes need room to be drawn in, and short ones go two to a line. */
function kindOf({ example, exercises }: Sheet): 'boxes' | 'own' | 'drawn' | 'short' | 'long' {
  if (example) return 'boxes'
  if (exercises.some(({ drawn }) => drawn?.own)) return 'own'
  if (exercises.every(({ question }) => !/[\p{L}\d]/u.test(question))) return 'drawn'
  return exercises.every(({ question }) => question.length <= SHORT_LETTERS) ? 'short' : 'long'
}

/** The drawings get the lines that were counted for them. */
const sizesOf = (question: Question): CSSProperties =>
  ({
    '--figure-lines': figureLines(question),
    '--picture-lines': pictureLines(question),
  }) as CSSProperties

function Statement(question: Question): ReactNode {
  const { text: words, figure, sum } = question
  return (
    <>
      {words && <Written question={question}>{words}</Written>}
      {figure && <Figure figure={figure} className={css.figure} />}
      {sum && (
        <p className={css.sum}>
          <MathText>{sum}</MathText>
        </p>
      )}
    </>
  )
}

function Box({ drawn }: { drawn: Drawn }): ReactNode {
  if (drawn.own) return <OwnBox drawn={drawn} />
  if (drawn.board) return <BoardBox drawn={drawn} />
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

/** She answers by drawing on the figure. */
function BoardBox({ drawn }: { drawn: Drawn }): ReactNode {
  return (
    <div className={css.box}>
      <Statement {...drawn} />
      {drawn.board?.withPencil && <em>{drawn.board.withPencil}</em>}
    </div>
  )
}

/** A teacher's options may be whole sentences, so each has its own line, and an order's are numbered. */
function OwnBox({ drawn }: { drawn: Drawn }): ReactNode {
  const { input, options } = drawn
  return (
    <div className={css.box}>
      <Statement {...drawn} />
      {text.instructions[input] && <em>{text.instructions[input]}</em>}
      <div className={css.options} data-input={input}>
        {[...options.entries()].map(([place, { letter, value }]) => (
          <div key={place}>
            <i>{letter}</i>
            <Written question={drawn}>{value}</Written>
          </div>
        ))}
      </div>
      {options.length === 0 && <p className={css.line}>{text.answerLine}</p>}
    </div>
  )
}

function Worked({ example }: { example: Question }): ReactNode {
  const { explanation, answer, pictures, board, figure, text: words } = example
  return (
    <div className={css.worked} style={sizesOf(example)}>
      {figure && words && (
        <p className={css.across}>
          <Written question={example}>{words}</Written>
        </p>
      )}
      <div className={css.box}>
        <Statement {...example} text={figure ? '' : words} />
      </div>
      <div className={css.steps}>
        {explanation.map((step) => (
          <MathText key={step}>{step}</MathText>
        ))}
        {board ? (
          <b>{text.answerInFigure}</b>
        ) : (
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
        )}
      </div>
    </div>
  )
}

interface PaperProps {
  label: string
  heading: string
  /** Across from the date. */
  byline: string
  sheet: Sheet
}

export function Paper({ label, heading, byline, sheet }: PaperProps): ReactNode {
  const { example, tips } = sheet
  return (
    <article className={css.sheet} aria-label={label} data-kind={kindOf(sheet)}>
      <header>
        <h2>{heading}</h2>
        <p>
          <span>{byline}</span> <span>{text.date}</span>
        </p>
      </header>
      {(example || tips.length > 0) && (
        <div className={css.tips}>
          <h3>{example ? text.example : text.tips}</h3>
          {example && <Worked example={example} />}
          {tips.map((tip) => (
            <p key={tip}>{tip}</p>
          ))}
        </div>
      )}
      <ol>
        {numbered(sheet).map(({ number, question, drawn }) => (
          <li key={number} style={drawn && sizesOf(drawn)} data-figure={Boolean(drawn?.figure)}>
            <small>{number}</small> {drawn ? <Box drawn={drawn} /> : <span>{question}</span>}
          </li>
        ))}
      </ol>
    </article>
  )
}

interface KeyProps {
  about: string
  /** `label` is the pupil's, and `title` the skill's. */
  sheets: { id?: string; label?: string; title?: string; sheet: Sheet }[]
}

export function Key({ about, sheets }: KeyProps): ReactNode {
  const hasDrawings = sheets.some(({ sheet }) => sheet.exercises.some(({ solved }) => solved))
  return (
    <article className={`${css.sheet} ${css.key}`} aria-label={text.key}>
      <h2>{`${text.key}: ${about}`}</h2>
      {hasDrawings && <p>{text.oneDrawing}</p>}
      {sheets.map(({ id = '', label, title, sheet }) => (
        <div key={id}>
          {label && (
            <h3>
              {label} <small>{title}</small>
            </h3>
          )}
          <ol>
            {numbered(sheet).map(({ number, answer, solved }) => (
              <li key={number}>
                <small>{number}</small> <b>{solved ? <Answer drawn={solved} /> : answer}</b>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </article>
  )
}
