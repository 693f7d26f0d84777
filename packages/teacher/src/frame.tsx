import { hasServer } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { preferBrowser, signOut } from './account/session.ts'
import { text as accountText } from './account/text.ts'
import { SafariWarning, usePersistence } from './data/persistence.tsx'
import { hrefs } from './hrefs.ts'
import { LightPage, type LightPageProps, Nav } from './light-page.tsx'
import { Alert, Banner, useTask } from './parts/index.ts'
import { useTeacherData } from './teacher-data.ts'
import { text } from './text.ts'

const SECTIONS = ['activities', 'sets', 'live', 'projector', 'classes', 'receive', 'data'] as const
const HREFS = { ...hrefs, sets: hrefs.sets(), live: hrefs.live(), projector: hrefs.projector() }

interface Props extends LightPageProps {
  section?: (typeof SECTIONS)[number]
  locked?: boolean
}

/** On a server, for a teacher who has no account or is not using it. */
function WithoutAccount(): ReactNode {
  const { serverHasAccounts } = useTeacherData()
  return (
    <Banner tone="hint" data-only="screen">
      <p>{`${accountText.inBrowser} ${serverHasAccounts === false ? accountText.firstAccount : ''}`}</p>
      {serverHasAccounts !== false && (
        <Button label={accountText.toSignIn} onClick={() => preferBrowser(false)} />
      )}
    </Banner>
  )
}

/** The page around each of the teacher's screens. */
export function Frame({ section, locked, ...page }: Props): ReactNode {
  const { saving, account } = useTeacherData()
  const { run, outcome } = useTask()
  usePersistence()
  const sections = SECTIONS.filter((name) => account || name !== 'live')
  const links = sections.map((name) => ({ name, href: HREFS[name], words: text.nav[name] }))
  return (
    <LightPage
      {...page}
      nav={!locked && <Nav label={text.area} current={section} links={links} />}
      login={account?.login}
      exit={
        account && (
          <button type="button" onClick={() => run(signOut)}>
            {accountText.signOut}
          </button>
        )
      }
      notes={
        <>
          {!saving && (
            <Alert data-only="screen" role="alert">
              {text.notSaving}
            </Alert>
          )}
          {account ? outcome : hasServer && <WithoutAccount />}
          {(section === 'classes' || section === 'data') && <SafariWarning />}
        </>
      }
    />
  )
}
