import { type Recording, Refusal } from '@fliperama/game-loop'
import { Button, FileButton, Notice } from '@fliperama/ui'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { setsInPage } from '../page.ts'
import { findSets, type Sources, takeFile, type Wanted } from './finding.ts'
import css from './gate.module.css'
import { fetchPanels } from './panels.ts'
import { text } from './text.ts'

export interface WithSetsProps {
  query: string
  recording?: Recording
  menuHref?: string
  children: ReactNode
}

function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message
  console.error(error)
  return text.unreadable
}

interface AskProps extends Pick<WithSetsProps, 'recording' | 'menuHref'> {
  wanted: Wanted[]
  onTaken(): void
}

function AskForFile({ wanted, recording, menuHref, onTaken }: AskProps): ReactNode {
  const [problem, setProblem] = useState('')
  const open = ([file]: [File, ...File[]]): unknown =>
    takeFile(file, wanted).then(onTaken, (error) => setProblem(messageOf(error)))
  return (
    <main className="backdrop">
      <div className={`dialog ${css.gate}`}>
        <h2>{text.needsFile}</h2>
        <p>{recording ? text.whichFileToWatch : text.whichFile(wanted[0]?.title)}</p>
        <p className={css.problem} role="alert">
          {problem}
        </p>
        <div className="actions">
          {/* A chat may drop a file's ending, so no kind of file is hidden. */}
          <FileButton look="big" label={text.open} onFiles={open} />
          {menuHref && <Button label={text.menu} href={menuHref} />}
        </div>
      </div>
    </main>
  )
}

type Search = { sources: Sources; wanted?: Wanted[]; problem?: string }

/** Finds the sets in the link, the page, the recording or this device, and asks for the file of any other. */
export function Gate(props: WithSetsProps & { skills: string }): ReactNode {
  const { query, skills, recording, menuHref, children } = props
  // Any other change of the link, such as its quality, keeps the match.
  const linked = new URLSearchParams(query).getAll('set').join('\n')
  const sources = useMemo(
    () => ({ skills, linked: linked ? linked.split('\n') : [], inPage: setsInPage(), recording }),
    [skills, linked, recording],
  )
  const [search, setSearch] = useState<Search>()
  const [files, setFiles] = useState(0)

  // biome-ignore lint/correctness/useExhaustiveDependencies: each file that is taken starts a new search
  useEffect(() => {
    let isCurrent = true
    fetchPanels()
    findSets(sources).then(
      (wanted) => isCurrent && setSearch({ sources, wanted }),
      (error) => isCurrent && setSearch({ sources, problem: messageOf(error) }),
    )
    return () => {
      isCurrent = false
    }
  }, [sources, files])

  if (search?.sources !== sources) return null
  const { wanted = [], problem } = search
  if (problem) return <Notice title={text.badLink} message={problem} menuHref={menuHref} />
  if (wanted.length === 0) return children
  return (
    <AskForFile
      key={wanted.length}
      {...{ wanted, recording, menuHref }}
      onTaken={() => setFiles((count) => count + 1)}
    />
  )
}
