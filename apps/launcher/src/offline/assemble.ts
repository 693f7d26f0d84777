export const FILE_NAME = 'fliperama.html'

interface Parts {
  /** The page, with a `{{name}}` where each part goes. */
  shell: string
  style: string
  /** The arcade's code, deflated and in base64. */
  program: string
  /** What unpacks and runs it. */
  script: string
  licenses: string
}

/** The single file carries its own shell, so the build and the file make it in the same way. */
export function assemble({ shell, style, program, script, licenses }: Parts): string {
  const element = (tag: string, attributes: string, content: string): string =>
    `<${tag} ${attributes}>${content}</${tag}>`
  const elements: Record<string, string> = {
    '{{style}}': element('style', 'id="style"', style),
    '{{shell}}': element(
      'script',
      'id="shell" type="application/json"',
      JSON.stringify(shell).replaceAll('<', '\\u003c'),
    ),
    '{{program}}': element('script', 'id="program" type="text/plain"', program),
    '{{script}}': element('script', 'id="script" type="module"', script),
    '{{licenses}}': element('script', 'id="licenses" type="text/plain"', licenses),
  }
  return shell.replace(/{{\w+}}/g, (place) => elements[place] ?? place)
}

/** Not from the live page, which React, translators and browser extensions have changed. */
export function copyOfThisFile(): string {
  const part = (id: keyof Parts): string => document.getElementById(id)?.textContent ?? ''
  return assemble({
    shell: JSON.parse(part('shell')),
    style: part('style'),
    program: part('program'),
    script: part('script'),
    licenses: part('licenses'),
  })
}
