import { hasServer, MENU_HREF } from '@fliperama/hosts'
import { Boundary, Button, Notice, useAddressQuery } from '@fliperama/ui'
import { QueryClientProvider, useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { useLocation, useRoute } from 'wouter'
import { Invited } from './account/invited.tsx'
import { openSession, type Session } from './account/session.ts'
import { SignIn } from './account/sign-in.tsx'
import { messageOf } from './parts/index.ts'
import { LOADED_ONCE, queryClient, reloadGradebook } from './queries.ts'
import { Routes } from './routes.tsx'
import { type TeacherData, TeacherDataContext } from './teacher-data.ts'
import { text } from './text.ts'

type Props = Pick<TeacherData, 'singleFile'>

const Trouble = ({ message }: { message: string }): ReactNode => (
  <Notice title={text.trouble} message={message} menuHref={MENU_HREF}>
    <Button look="main" label={text.retry} onClick={() => location.reload()} />
  </Notice>
)

function WithGradebook({ gradebook, ...session }: Session & Props): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['gradebook', { login: session.account?.login }],
    async queryFn() {
      const [read, sets] = await Promise.all([gradebook.read(), gradebook.sets()])
      return { ...read, sets }
    },
  })
  const [crashedAt, setCrashedAt] = useState<string>()
  const address = `${useLocation()[0]}?${useAddressQuery()}`
  if (crashedAt === address) return <Trouble message={text.crashed} />
  if (!data) return error && <Trouble message={messageOf(error)} />

  const { desk: settings, classes, sets } = data
  // A refused change may mean that another tab has written, so the data is read again then too.
  const change: TeacherData['change'] = (...changes) =>
    gradebook.change(...changes).finally(reloadGradebook)
  const changeSettings: TeacherData['changeSettings'] = (desk) => change({ type: 'setDesk', desk })
  return (
    <TeacherDataContext
      value={{ ...session, gradebook, settings, classes, sets, change, changeSettings }}
    >
      <Boundary onError={() => setCrashedAt(address)}>
        <Routes />
      </Boundary>
    </TeacherDataContext>
  )
}

function WithSession(props: Props): ReactNode {
  const { data, error } = useQuery({ ...LOADED_ONCE, queryKey: ['session'], queryFn: openSession })
  const [isInvitation] = useRoute('/professor/convite')
  if (error) return <Trouble message={messageOf(error)} />
  if (hasServer && isInvitation) return <Invited />
  if (!data) return null
  if (!data.gradebook) return <SignIn error={data.error} />
  // Nothing on one teacher's screens is carried over to the next teacher's.
  return <WithGradebook key={data.account?.login} {...data} {...props} />
}

/** Every screen under `#/professor`. */
export const Teacher = (props: Props): ReactNode => (
  <QueryClientProvider client={queryClient}>
    <WithSession {...props} />
  </QueryClientProvider>
)
