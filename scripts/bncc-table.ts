import { bnccCodes, SKILLS, UNITS } from '../packages/curriculum/src/index.ts'

export const BNCC_PAGE = new URL('../docs/bncc.md', import.meta.url)

/** The page that gives each code's skills. */
export function bnccPage(): string {
  const rows = bnccCodes().map((code) => ({
    ...code,
    skills: SKILLS.filter(({ bncc }) => bncc.includes(code.code)),
  }))
  const lineOf = ({ code, skills }: (typeof rows)[number]): string => {
    const none = 'None: it needs work away from a screen'
    return `| ${code} | ${skills.map(({ id, title }) => `${title} (\`${id}\`)`).join('; ') || none} |`
  }
  const covered = rows.filter(({ skills }) => skills.length > 0).length
  const levels = SKILLS.reduce((sum, skill) => sum + skill.levels, 0)
  const tables = UNITS.map((unit) =>
    [
      `## ${unit}\n`,
      '| Code | Skills |',
      '| --- | --- |',
      ...rows.filter((row) => row.unit === unit).map(lineOf),
    ].join('\n'),
  )
  return `# Skills by BNCC code

\`pnpm curriculum\` writes this page. ${SKILLS.length} skills, with ${levels} levels, practise ${covered} of the ${rows.length} mathematics codes of years 1 to 6.
A question practises a code in part: none asks a pupil to write a problem of her own. Which codes need work away from a screen is model-labelled.
The codes are from [bncc-dev/bncc-dados](https://github.com/bncc-dev/bncc-dados), under CC BY 4.0.

${tables.join('\n\n')}
`
}
