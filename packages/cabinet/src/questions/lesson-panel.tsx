import { causeOf, type Question, wordsOf } from '@fliperama/curriculum'
import { THEN } from '@fliperama/game-loop'
import { Dialog, Explanation, OptionLabel, QuestionText, Written } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { useSession } from '../hooks.ts'
import { useKeys } from '../input/keys.ts'
import type { PanelProps } from './answer-panel.tsx'
import css from './lesson-panel.module.css'
import { SayButton } from './say-button.tsx'
import { quoted, text } from './text.ts'
import { useQuestion } from './use-question.ts'

interface Props extends PanelProps {
  /** Whether it has been on screen long enough to be left. */
  ready: boolean
  /** In place of what is said to one pupil. */
  opening?: string
}

/** Above these many letters, an answer is set smaller. */
const LONG_ANSWER = 60

/** The question again, with its answer. Its figure is beside the steps. */
function Solved({ question }: { question: Question }): ReactNode {
  const { input, answer, sum, pictures } = question
  const pieces = input === 'order' || input === 'several' ? answer.split(THEN) : [answer]
  return (
    <div className={css.solved}>
      <QuestionText question={{ ...question, figure: undefined }} solved />
      {!question.board && (!sum || pictures || input === 'order') && (
        <p className={css.answer} data-long={wordsOf(question, answer).length > LONG_ANSWER}>
          <span className="spoken">{text.answer}</span>
          {pieces.map((piece, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two pieces may be alike
            <span key={place}>
              <OptionLabel question={question} option={piece} />
            </span>
          ))}
        </p>
      )}
    </div>
  )
}

/** After a miss: what went wrong, if it is a known mistake, and how to work it out. */
export function LessonPanel({ session, asking, ready: hasWaited, opening }: Props): ReactNode {
  const question = useQuestion(asking.ask)
  const ready = useSession(session, ({ live }) => live) && hasWaited
  const goOn = (): unknown => ready && session.act({ type: 'continue' })
  useKeys(ready, { enter: goOn })
  const given = asking.reply?.given ?? undefined
  const cause = given !== undefined && !asking.reply?.right && causeOf(question, given)
  const see = question.own ? text.seeAnswer : text.seeHow
  const said = `${text.opening(asking, quoted(question, given))} ${cause ? text.cause(cause) : see}`

  return (
    <Dialog label={text.lesson} className={css.lessonPanel} ignoreSpace="always">
      <div className={css.worked} role="alert">
        <p className={css.opening}>
          <Written question={question}>{opening ?? said}</Written>
        </p>
        <Solved question={question} />
        <Explanation question={question} />
      </div>
      <footer>
        <SayButton asking={asking} />
        <button
          type="button"
          className="button big"
          data-focus
          aria-disabled={!ready}
          onClick={goOn}
        >
          {text.goOn}
        </button>
      </footer>
    </Dialog>
  )
}
