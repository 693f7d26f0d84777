import { Parser } from 'htmlparser2'

export interface Element {
  /** In small letters, and like the attributes' names without a namespace's prefix. */
  name: string
  attributes: Record<string, string | undefined>
  children: (Element | string)[]
  /** Where its tag starts in the source. */
  at: number
}

/** No real file is so deep, and the parser's time grows with the square of the depth. */
const DEEPEST = 100

const localName = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase()

type Visit = (element: Element, ancestors: Element[]) => void

/** Gives each element to the visitor of its name as it closes, and then forgets it, so that a refusal need not wait for the file's end. */
export function walk(source: string, visitors: Record<string, Visit>): void {
  const visitorOf = new Map(Object.entries(visitors))
  const open: Element[] = []
  const add = (child: Element | string) => open[open.length - 1]?.children.push(child)
  const handler = {
    onopentag(tag: string, written: Record<string, string>): void {
      const at = parser.startIndex
      const element: Element = { name: localName(tag), attributes: {}, children: [], at }
      for (const name in written) element.attributes[localName(name)] = written[name]
      if (!visitorOf.has(element.name)) add(element)
      if (open.push(element) > DEEPEST) throw new RangeError('Too deep')
    },
    ontext: add,
    onclosetag(): void {
      const element = open.pop()
      if (element) visitorOf.get(element.name)?.(element, open)
    },
  }
  const parser = new Parser(handler, { xmlMode: true })
  parser.end(source)
}

/** The outermost elements with one of these names, at any depth. */
export function elements({ children }: Element, ...names: string[]): Element[] {
  const found: Element[] = []
  for (const child of children) {
    if (typeof child === 'string') continue
    for (const element of names.includes(child.name) ? [child] : elements(child, ...names))
      found.push(element)
  }
  return found
}

export const textOf = (node: Element | string): string =>
  typeof node === 'string' ? node : node.children.map(textOf).join('')
