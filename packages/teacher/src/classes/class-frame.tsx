import { EXAMPLE_ID, type SchoolClass } from '@fliperama/classroom'
import type { ReactNode } from 'react'
import { Frame } from '../frame.tsx'
import { hrefs, useParameters } from '../hrefs.ts'
import { Nav } from '../light-page.tsx'
import { ExampleNotice } from './example.tsx'
import { SplitClasses } from './merge-class.tsx'
import { text } from './text.ts'

export interface ClassProps {
  schoolClass: SchoolClass
}

type Tab = keyof typeof text.tabs

interface Props extends ClassProps {
  tab: Tab
  children: ReactNode
}

/** The tabs keep the chosen skill, game and period. */
export function ClassFrame({ schoolClass: { id, name: title }, tab, children }: Props): ReactNode {
  const kept = { ...useParameters(), pupil: undefined, group: undefined }
  const tabs = Object.keys(text.tabs) as Tab[]
  const links = tabs.map((name) => ({ name, href: hrefs[name](id, kept), words: text.tabs[name] }))
  return (
    <Frame title={title} section="classes" printsBare={tab === 'worksheets'}>
      <Nav label={title} current={tab} links={links} />
      {id === EXAMPLE_ID && <ExampleNotice />}
      <SplitClasses classId={id} />
      {children}
    </Frame>
  )
}
