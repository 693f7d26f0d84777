import { drawnAnswer } from '@fliperama/classroom'
import {
  isTyped,
  optionsOf,
  type Question,
  type Questions,
  type Skill,
  THEN,
} from '@fliperama/curriculum'
import { createRandom, type Random } from '@fliperama/game-loop'
import { Button, OptionLabel, QuestionText } from '@fliperama/ui'
import { type ReactNode, useMemo, useState } from 'react'
import { Hint, Popup, Row, Waiting } from '../parts/index.ts'
import { Answer } from '../report/answer.tsx'
import { text as common } from '../text.ts'
import css from './samples.module.css'
import { text } from './text.ts'
import { useQuestions } from './use-questions.ts'

const OPTIONS = 4

interface Sample {
  title: string
  question: Question
  options: string[]
}

/** One question of each level, with the options that a pupil would see. */
const samplesOf = (skill: string, questions: Questions, random: Random): Sample[] =>
  questions.levels.map(({ title, draw }) => {
    const item = draw(random)
    const question = questions.question(item) as Question
    const options = isTyped(question) ? [] : optionsOf({ skill, item }, OPTIONS, random).options
    return { title, question, options }
  })

function Labels({ question, values }: { question: Question; values: string[] }): ReactNode {
  return values.map((value) => (
    <span key={value} className={css.value}>
      <OptionLabel question={question} option={value} />
    </span>
  ))
}

function RightAnswer({ question }: { question: Question }): ReactNode {
  const solved = question.board && drawnAnswer(question, question.answer)
  if (solved) return <Answer drawn={solved} />
  return <Labels question={question} values={question.answer.split(THEN)} />
}

function Levels(props: { skill: Skill; questions: Questions; seed: number }): ReactNode {
  const { skill, questions, seed } = props
  const samples = useMemo(
    () => samplesOf(skill.id, questions, createRandom(seed)),
    [skill, questions, seed],
  )
  return (
    <ol className={css.levels} data-count={samples.length}>
      {samples.map(({ title, question, options }, index) => (
        <li key={title}>
          <h3>
            <small>{text.level(index + 1)}</small> {title}
          </h3>
          <div className={css.asked}>
            <QuestionText question={question} size="compact" />
            {options.length > 0 && (
              <p className={css.options}>
                <span className="spoken">{text.options}</span>
                <Labels question={question} values={options} />
              </p>
            )}
          </div>
          <p className={css.answer}>
            <small>{text.answer}</small>
            <RightAnswer question={question} />
          </p>
        </li>
      ))}
    </ol>
  )
}

interface Props {
  skill: Skill
  ticked: boolean
  onTick(ticked: boolean): void
  onClose(): void
}

export function Samples({ skill, ticked, onTick, onClose }: Props): ReactNode {
  const { data: [questions] = [], error } = useQuestions([skill])
  const [seed, setSeed] = useState(1)
  function toggle(): void {
    onTick(!ticked)
    onClose()
  }
  return (
    <Popup title={skill.title} className={css.samples} onClose={onClose}>
      <Hint>{skill.bncc.join(' · ')}</Hint>
      {questions ? (
        <Levels skill={skill} questions={questions} seed={seed} />
      ) : (
        <Waiting error={error} />
      )}
      <Row className={css.buttons}>
        <button type="button" className="button quiet" onClick={() => setSeed(seed + 1)}>
          {text.others}
        </button>
        <Button label={common.close} onClick={onClose} />
        <Button
          look={ticked ? 'quiet' : 'main'}
          label={ticked ? text.untick : text.tick}
          onClick={toggle}
        />
      </Row>
    </Popup>
  )
}
