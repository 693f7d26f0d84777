import { type Session, useKeys, usePress, useSession } from '@fliperama/cabinet'
import { useQuestion } from '@fliperama/cabinet/questions'
import type { Question } from '@fliperama/curriculum'
import type { Ask, Frame } from '@fliperama/game-loop'
import { giveFocus, OptionLabel } from '@fliperama/ui'
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react'
import type { Point } from '../../rules/pool/pool.ts'
import type { State } from '../../rules/training/state.ts'
import type { Action } from '../../rules/training/training.ts'
import { ARROWS } from '../pool/crosshair.tsx'
import { blendOf } from '../pool/looks.ts'
import { nextTreco } from './arrows.ts'
import { presenceOf, verdictOn } from './pose.ts'
import css from './signs.module.css'
import { words } from './text.ts'

type Playing = Session<State, Action>

/** In shares of a treco's side: the largest type, and about the width that a line may take. */
const TYPE = { most: 0.29, fraction: 0.22, line: 0.83, perLetter: 0.56 }
const FRACTION = /(\d+)\/(\d+)/g

/** One size for all of a question's signs, so that none stands out. */
function typeSize(options: string[], { own }: Question): number {
  const stacked = options.map((option) =>
    own
      ? option
      : option.replace(FRACTION, (_, top, bottom) => (top.length > bottom.length ? top : bottom)),
  )
  const width = Math.max(...stacked.map(({ length }) => length)) * TYPE.perLetter
  const hasFraction = stacked.some((option, id) => option !== options[id])
  return Math.min(hasFraction ? TYPE.fraction : TYPE.most, TYPE.line / width)
}

function place(layer: HTMLElement, frame: Frame<State>): void {
  const state = blendOf(frame)
  // Whole pixels of the screen, since text that is moved by a part of one blurs.
  const pixels = Math.max(1, layer.clientWidth) * devicePixelRatio
  const at = (lembas: number): string =>
    `calc(var(--side) * ${Math.round(lembas * pixels) / pixels})`
  for (const [id, { style }] of ([...layer.children] as HTMLElement[]).entries()) {
    const treco = state.trecos.find((one) => one.id === id)
    style.visibility = treco && treco.woundedAt === null ? 'visible' : 'hidden'
    if (!treco) continue
    style.transform = `translate(${at(treco.x)}, ${at(treco.y)})`
    style.opacity = String(presenceOf(state, id))
  }
}

interface SignProps {
  session: Playing
  question: Question
  option: string
  id: number
  isOpen: boolean
}

function Sign({ session, question, option, id, isOpen }: SignProps): ReactNode {
  const verdict = useSession(session, ({ state }) => verdictOn(state, id))
  const press = usePress(() => session.act({ type: 'choose', id }))
  return (
    <div className={css.carrier} data-verdict={verdict}>
      <div className={css.sign} aria-hidden={isOpen || verdict !== 'right'}>
        <OptionLabel question={question} option={option} />
      </div>
      {isOpen && (
        <button
          type="button"
          data-id={id}
          data-option={option}
          aria-label={question.pictures?.[option]?.alt ?? option}
          aria-disabled={verdict !== undefined}
          {...press}
        />
      )}
    </div>
  )
}

/** The options, as signs that follow their trecos. While she chooses, each treco is a button. */
export function Signs({ session, ask }: { session: Playing; ask: Ask }): ReactNode {
  const question = useQuestion(ask)
  const layer = useRef<HTMLFieldSetElement>(null)
  const isOpen = useSession(session, ({ state }) => state.phase === 'choosing')
  const isChase = useSession(session, ({ state }) => state.chase !== null)
  const live = useSession(session, (snapshot) => snapshot.live)
  const size = useSession(session, ({ state }) => state.settings.size)

  useLayoutEffect(() => {
    const follow = (frame: Frame<State>): unknown => layer.current && place(layer.current, frame)
    follow(session.frame())
    return session.onFrame(follow)
  }, [session])

  function move(way: Point): void {
    const { trecos, picked } = session.store.getState().state
    const focused = (document.activeElement as HTMLElement | null)?.dataset.id
    const from = focused === undefined ? undefined : Number(focused)
    const open = trecos.filter(({ id }) => id === from || !picked.includes(id))
    const next = nextTreco(open, from, way)
    giveFocus(layer.current?.querySelector<HTMLElement>(`[data-id="${next?.id}"]`))
  }

  // On a treco, Space and Enter press its button. Elsewhere Enter shows where the keyboard is,
  // and Space does nothing, since she may still be hammering it after her last bomb.
  const begin = (): void => move({ x: 1, y: 0 })
  const arrows = Object.entries(ARROWS).map(([key, way]) => [key, () => move(way)])
  useKeys(live && isOpen, { ...Object.fromEntries(arrows), enter: begin })

  return (
    <fieldset
      ref={layer}
      className={css.signs}
      aria-label={words.options}
      data-pictures={question.pictures !== undefined}
      data-chase={isChase}
      style={{ '--lembas': size, '--type': typeSize(ask.options, question) } as CSSProperties}
    >
      {ask.options.map((option, id) => (
        <Sign key={option} {...{ session, question, option, id, isOpen }} />
      ))}
    </fieldset>
  )
}
