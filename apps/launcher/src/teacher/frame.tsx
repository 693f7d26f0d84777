import { Icon } from '@fliperama/cabinet'
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react'
import logo from '../logo.svg'
import { MENU_HREF } from '../route.ts'
import { hrefs } from './hrefs.ts'
import { useSchool } from './school.ts'
import { text } from './text.ts'

const SECTIONS = {
  activities: hrefs.activities,
  projector: hrefs.projector(),
  classes: hrefs.classes,
  receive: hrefs.receive,
  data: hrefs.data,
}

interface Props {
  title: string
  section?: keyof typeof SECTIONS
  /** Under the title. */
  lead?: string
  locked?: boolean
  /** Its pages carry their own titles on paper. */
  printsBare?: boolean
  children: ReactNode
}

/** The light page around each of the teacher's screens. */
export function Frame({ title, section, lead, locked, printsBare, children }: Props): ReactNode {
  const { saving } = useSchool()
  const heading = useRef<HTMLHeadingElement>(null)

  useLayoutEffect(() => {
    document.documentElement.classList.add('t-daylight')
    return () => document.documentElement.classList.remove('t-daylight')
  }, [])

  // Only the hash changes, so the browser does not treat this as a new page.
  useEffect(() => {
    window.scrollTo(0, 0)
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true })
  }, [])

  return (
    <div className="teacher">
      <title>{`${title} · ${text.area}`}</title>
      <header className="t-top">
        <p className="t-brand">
          <img src={logo} alt="" width={36} height={36} />
          {text.area}
        </p>
        {!locked && (
          <nav aria-label={text.area}>
            {Object.entries(SECTIONS).map(([name, href]) => (
              <a key={name} href={href} aria-current={name === section ? 'page' : undefined}>
                {text.nav[name as keyof typeof SECTIONS]}
              </a>
            ))}
          </nav>
        )}
        <a className="t-exit" href={MENU_HREF}>
          <Icon name="play" />
          {text.toGames}
        </a>
      </header>
      <main data-bare={printsBare}>
        {!saving && (
          <p className="t-problem t-screen" role="alert">
            {text.notSaving}
          </p>
        )}
        <div className="t-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p>{lead}</p>}
        </div>
        {children}
      </main>
    </div>
  )
}
