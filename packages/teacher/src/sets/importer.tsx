import type { SetQuestion } from '@fliperama/curriculum'
import { Refusal } from '@fliperama/game-loop'
import { Button, FileButton } from '@fliperama/ui'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { type ReactNode, useDeferredValue, useMemo, useRef } from 'react'
import { Banner, Hint, Problem, Row, Summary, TextArea, useTask } from '../parts/index.ts'
import { LOADED_ONCE } from '../queries.ts'
import type { Draft, Intake, LeftOut } from './draft.ts'
import { DropZone } from './drop-zone.tsx'
import { checkIsNew } from './fields.ts'
import { LeftOutList, Notes } from './left-out.tsx'
import { Preview } from './preview.tsx'
import css from './sets.module.css'
import { text } from './text.ts'

export const loadReaders = () => import('./intake.ts')

const readPasted = async (pasted: string): Promise<Intake> =>
  (await loadReaders()).readPasted(pasted)

function goToLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n')
  const end = lines.slice(0, line).join('\n').length
  // The Tab key leaves the box, so a row that lacks its second column is given one.
  const lacksTab = box.value.includes('\t') && !lines[line - 1]?.includes('\t')
  box.setRangeText(lacksTab ? '\t' : '', end, end, 'end')
  box.focus()
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2
}

interface Props {
  draft: Draft
  onDraft(draft: Draft): void
  /** The questions that the set already has. */
  beside?: SetQuestion[]
  /** Beside the button that opens a file. */
  otherWay?: ReactNode
  /** What keeps the questions. `take` reads the text again, since the preview may be a key behind. */
  children(shown: Intake, take: () => Promise<Intake>): ReactNode
}

/** One place to paste, type, open or drop questions, with their preview. */
export function Importer({ draft, onDraft, beside, otherWay, children }: Props): ReactNode {
  const { pasted = '', file } = draft
  const box = useRef<HTMLTextAreaElement>(null)
  const { run, busy, outcome } = useTask()
  const settled = useDeferredValue(pasted)
  const { data, error } = useQuery({
    ...LOADED_ONCE,
    queryKey: ['pasted', settled],
    queryFn: async () => (settled.trim() ? readPasted(settled) : loadReaders().then(() => null)),
    placeholderData: keepPreviousData,
  })
  const intake = file?.intake ?? data
  const among = useMemo(() => [...(beside ?? []), ...(intake?.questions ?? [])], [beside, intake])

  const open = ([first, ...others]: [File, ...File[]]): void =>
    run(async () => {
      if (others.length > 0) throw new Refusal(text.oneFile)
      const read = await (await loadReaders()).readFile(first)
      onDraft({ ...draft, file: { name: first.name, intake: read } })
    })

  function showLine(line: number): void {
    if (!box.current) return
    goToLine(box.current, line)
    onDraft({ ...draft, pasted: box.current.value })
  }

  function mended(one: LeftOut, question: SetQuestion): void {
    if (!file) return
    const { questions, left } = file.intake
    checkIsNew(question, questions)
    const next = {
      questions: [...questions, question],
      left: left.filter((other) => other !== one),
    }
    onDraft({ ...draft, file: { ...file, intake: { ...file.intake, ...next } } })
  }

  return (
    <DropZone onFiles={open}>
      {file ? (
        <Banner tone="hint">
          <p>{file.name && text.fromFile(file.name)}</p>
          <Button label={text.discard} onClick={() => onDraft({ ...draft, file: undefined })} />
        </Banner>
      ) : (
        <>
          <TextArea
            ref={box}
            className={css.pasted}
            label={text.paste}
            placeholder={text.pasteExample}
            rows={7}
            wrap={pasted ? 'off' : undefined}
            value={pasted}
            onChange={(typed) => onDraft({ ...draft, pasted: typed })}
          />
          <Row hidden={pasted !== ''}>
            <FileButton label={busy ? text.reading : text.openFile} onFiles={open} />
            {otherWay}
            <Hint>{text.files}</Hint>
          </Row>
          <Problem error={error} />
        </>
      )}
      {outcome}
      {intake && (
        <>
          <Summary role="status">{text.found(intake.questions.length, intake.left.length)}</Summary>
          {intake.questions.length > 0 &&
            children(intake, async () => file?.intake ?? readPasted(pasted))}
          <LeftOutList
            left={intake.left}
            onShowLine={file ? undefined : showLine}
            onMended={mended}
          />
          <Notes notes={intake.notes} />
          <Preview questions={intake.questions} among={among} notes={intake.notes} />
        </>
      )}
    </DropZone>
  )
}
