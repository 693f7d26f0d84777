import { problemOf, type SetQuestion } from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import { Button, FileButton } from '@fliperama/ui'
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react'
import { Field, Hint, Row, Select, TextArea, Tick, useTask } from '../parts/index.ts'
import { DropZone } from './drop-zone.tsx'
import { questionIn, showsWrong, withBlank } from './fields.ts'
import { pictureFrom } from './picture.ts'
import css from './question-form.module.css'
import { text } from './text.ts'

interface FieldsProps {
  fields: SetQuestion
  onChange(fields: SetQuestion): void
}

/** A field that grows with its text. Shift and Enter break a line. */
function Lines({
  onEnter,
  ...box
}: ComponentProps<typeof TextArea> & { onEnter(): void }): ReactNode {
  const own = useRef<HTMLTextAreaElement>(null)
  useLayoutEffect(() => {
    const field = own.current as HTMLTextAreaElement
    field.style.height = ''
    field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`
  })
  return (
    <TextArea
      {...box}
      spellCheck
      ref={own}
      rows={1}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
        event.preventDefault()
        onEnter()
      }}
    />
  )
}

interface AnswersProps extends FieldsProps {
  side: 'right' | 'wrong'
  label: string
}

function Answers({ fields, side, label, onChange }: AnswersProps): ReactNode {
  const { kind, right, wrong } = fields
  const others = side === 'wrong' ? right : showsWrong(fields) ? wrong : []
  const shown =
    kind === 'one' && side === 'right'
      ? [right[0] ?? '']
      : withBlank(fields[side], others.filter(Boolean).length, kind === 'order' ? 3 : 1)
  function write(place: number, typed: string): void {
    const answers = withBlank(fields[side], 0, place + 1)
    answers[place] = typed
    while (answers[answers.length - 1] === '') answers.pop()
    onChange({ ...fields, [side]: answers })
  }
  return (
    <fieldset className={css.answers} data-side={side}>
      <legend>{label}</legend>
      {shown.map((answer, place) => (
        <input
          // biome-ignore lint/suspicious/noArrayIndexKey: a field is its place in the list
          key={place}
          aria-label={place > 0 ? `${label}, ${place + 1}` : label}
          placeholder={kind === 'order' ? `${place + 1}º` : place > 0 ? text.another : undefined}
          autoComplete="off"
          value={answer}
          onChange={({ target }) => write(place, target.value)}
        />
      ))}
    </fieldset>
  )
}

function Truth({ fields, onChange }: FieldsProps): ReactNode {
  return (
    <fieldset className={css.truth}>
      <legend>{text.kinds['true-false'].right}</legend>
      {text.truth.map((word) => (
        <Tick
          key={word}
          label={word}
          radioOf="truth"
          checked={fields.right[0] === word}
          onChange={() => onChange({ ...fields, right: [word] })}
        />
      ))}
    </fieldset>
  )
}

function Picture({ fields, onChange }: FieldsProps): ReactNode {
  const { picture } = fields
  if (!picture) return null
  return (
    <Row className={css.picture}>
      <img src={picture.src} alt="" />
      <Field
        label={text.alt}
        value={picture.alt}
        onChange={(alt) => onChange({ ...fields, picture: { ...picture, alt } })}
      />
      <Button
        label={text.removePicture}
        onClick={() => onChange({ ...fields, picture: undefined })}
      />
    </Row>
  )
}

const KINDS = Object.keys(text.kinds) as SetQuestion['kind'][]

function Kinds({ fields, onChange }: FieldsProps): ReactNode {
  const options = KINDS.map((kind): [string, string] => [kind, text.kinds[kind].name])
  function choose(kind: string): void {
    // "Verdadeiro" and "Falso" are no answers of hers, to carry into another kind.
    const answers = fields.kind === 'true-false' && { right: [], wrong: [] }
    onChange({ ...fields, ...answers, kind: kind as SetQuestion['kind'] })
  }
  return <Select label={text.kind} value={fields.kind} options={options} onChange={choose} />
}

interface Props extends FieldsProps {
  /** The main button's words. */
  action: string
  /** It may resolve to a sentence that says what it did. */
  onSave(question: SetQuestion): unknown
  takesFocus?: boolean
  /** After the main button. */
  children?: ReactNode
}

export function QuestionForm({ action, onSave, takesFocus, children, ...props }: Props): ReactNode {
  const { fields, onChange } = props
  const { kind } = fields
  const form = useRef<HTMLFormElement>(null)
  // She may type on while a large photo is being shrunk.
  const latest = useRef(props)
  latest.current = props
  const { run, submit, outcome } = useTask()

  const addPicture = ([file]: [File, ...File[]]): void =>
    run(async () => {
      const picture = await pictureFrom(file)
      latest.current.onChange({ ...latest.current.fields, picture })
    })

  const focus = (selector: string): void =>
    form.current?.querySelector<HTMLElement>(selector)?.focus()

  function save(): unknown {
    const question = questionIn(fields)
    const problem = problemOf(question)
    if (problem) throw new Refusal(problem)
    focus('textarea')
    return onSave(question)
  }

  return (
    <DropZone onFiles={addPicture}>
      <form ref={form} className={css.form} onSubmit={submit(save)}>
        <div className={css.asking}>
          <Kinds {...props} />
          <Lines
            data-focus
            autoFocus={takesFocus}
            label={kind === 'true-false' ? text.statement : text.question}
            value={fields.text}
            onChange={(typed) => onChange({ ...fields, text: typed })}
            onEnter={() => focus('fieldset input')}
          />
        </div>
        <div className={css.sides}>
          {kind === 'true-false' ? (
            <Truth {...props} />
          ) : (
            <Answers {...props} side="right" label={text.kinds[kind].right} />
          )}
          {showsWrong(fields) && (
            <Answers
              {...props}
              side="wrong"
              label={kind === 'several' ? text.wrong : text.optional(text.wrong)}
            />
          )}
          {kind === 'number' && (
            <Field
              label={text.optional(text.tolerance)}
              value={fields.tolerance ?? ''}
              onChange={(tolerance) => onChange({ ...fields, tolerance })}
            />
          )}
        </div>
        {text.kinds[kind].hint && <Hint>{text.kinds[kind].hint}</Hint>}
        <Lines
          onEnter={() => run(save)}
          label={text.optional(text.explanation)}
          value={fields.explanation ?? ''}
          onChange={(explanation) => onChange({ ...fields, explanation })}
        />
        <Picture {...props} />
        {/* The second half of a double click would save the form that the first has cleared. */}
        <Row onClick={(event) => event.detail > 1 && event.preventDefault()}>
          <Button look="main" label={action} />
          {!fields.picture && (
            <FileButton label={text.picture} accept="image/*" onFiles={addPicture} />
          )}
          {children}
        </Row>
        {outcome}
      </form>
    </DropZone>
  )
}
