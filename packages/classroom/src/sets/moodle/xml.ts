import { Refusal } from '@fliperama/game-loop'
import { type Element, elements, textOf, walk } from '../../files/xml.ts'
import { type Findings, LeftOut, type Note } from '../found.ts'
import { text } from '../text.ts'
import type { Rich } from './html.ts'
import { type Answering, draftsOf, otherKind, titleOf } from './question.ts'

// Moodle XML, as https://docs.moodle.org/en/Moodle_XML_format describes it.

const FORMATS = new Map<string | undefined, Rich['format']>([
  ['html', 'html'],
  ['plain_text', 'plain'],
  ['markdown', 'markdown'],
])

export const isMoodleXml = (content: string): boolean =>
  /^\s*</.test(content) && /<(?:quiz\s*>|question\s+type)/.test(content.slice(0, 5000))

const childrenOf = (parent: Element | undefined, name: string): Element[] =>
  (parent?.children ?? []).filter(
    (child): child is Element => typeof child !== 'string' && child.name === name,
  )

const valueIn = (parent: Element | undefined, name: string): string =>
  childrenOf(parent, name).map(textOf).join('').trim()

/** A file that was written by hand may have its HTML as elements, with no CDATA around it. */
function markupOf(node: Element | string): string {
  if (typeof node === 'string') return node.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  const attributes = Object.entries(node.attributes).map(
    ([name, value = '']) => ` ${name}="${value.replaceAll('"', '&quot;')}"`,
  )
  const close = node.name === 'br' ? '' : `</${node.name}>`
  return `<${node.name}${attributes.join('')}>${node.children.map(markupOf).join('')}${close}`
}

function richOf(element?: Element): Rich {
  const inside = childrenOf(element, 'text').flatMap(({ children }) => children)
  const files = new Map(
    childrenOf(element, 'file').map((file) => [file.attributes.name ?? '', textOf(file)]),
  )
  if (inside.some((node) => typeof node !== 'string'))
    return { source: inside.map(markupOf).join(''), format: 'html', files }
  return {
    source: inside.join('').trim(),
    format: FORMATS.get(element?.attributes.format) ?? 'moodle',
    files,
  }
}

const percentOf = ({ attributes }: Element): number =>
  Number(attributes.fraction?.replace(',', '.')) || 0

/** The true answer comes first, in files that name it in another language. */
function truthOf(answers: Element[]): boolean {
  const best = answers.findIndex((answer) => percentOf(answer) > 0)
  if (best < 0) throw new LeftOut(text.noAnswer)
  const words = valueIn(answers[best], 'text')
  return /^(?:true|verdadeir)/i.test(words) || (best === 0 && !/^fals/i.test(words))
}

function answeringOf(question: Element, note: Note): Answering {
  const { type = '' } = question.attributes
  const written = childrenOf(question, 'answer')
  const answers = written.map((answer) => ({
    rich: richOf(answer),
    percent: percentOf(answer),
    tolerance: valueIn(answer, 'tolerance'),
  }))
  const units = elements(question, 'unit_name').map(textOf)
  if (units.length > 0) note(text.units(units))
  if (valueIn(question, 'usecase') === '1') note(text.anyCase)
  switch (type) {
    case 'multichoice':
      return { type, answers, isSingle: !/^(?:false|0)$/.test(valueIn(question, 'single')) }
    case 'truefalse':
      return { type, truth: truthOf(written) }
    case 'numerical':
    case 'shortanswer':
      return { type, answers }
    case 'ordering':
      // Here an answer's fraction is its place.
      return { type, answers: answers.sort((one, other) => one.percent - other.percent) }
    case 'matching':
    case 'match': {
      const pairs = childrenOf(question, 'subquestion').map((pair): [Rich, string] => [
        richOf(pair),
        valueIn(childrenOf(pair, 'answer')[0], 'text'),
      ])
      return { type: 'matching', pairs }
    }
    default:
      throw otherKind(type)
  }
}

/** What a pupil who missed a true or false is told explains it as well as a general comment. */
function explanationOf(question: Element, findings: Findings): Rich {
  const general = richOf(childrenOf(question, 'generalfeedback')[0])
  const wrong = childrenOf(question, 'answer').find((answer) => percentOf(answer) === 0)
  const isTaken = question.attributes.type === 'truefalse' && !general.source
  const taken = isTaken ? childrenOf(wrong, 'feedback')[0] : undefined
  if (elements(question, 'feedback', 'hint').some((one) => one !== taken && valueIn(one, 'text')))
    findings.note(text.feedback)
  return taken ? richOf(taken) : general
}

/** The line of each place in a text, asked in order. */
function lineCounter(content: string): (place: number) => number {
  let [line, next] = [1, content.indexOf('\n')]
  return (place) => {
    for (; next >= 0 && next < place; line++) next = content.indexOf('\n', next + 1)
    return line
  }
}

export function readMoodleXml(content: string, findings: Findings): void {
  const lineAt = lineCounter(content)
  // The parser closes by itself whatever a file leaves open.
  const lastEnd = content.lastIndexOf('</question>')

  function question(element: Element): void {
    if (element.attributes.type === 'category') {
      findings.reading.title ??= titleOf(valueIn(childrenOf(element, 'category')[0], 'text'))
      return
    }
    const asked = richOf(childrenOf(element, 'questiontext')[0])
    const name = valueIn(childrenOf(element, 'name')[0], 'text')
    findings.add(lineAt(element.at), name || asked.source, (note) => {
      if (element.at > lastEnd) throw new LeftOut(text.cutShort)
      const answering = answeringOf(element, note)
      return draftsOf({ ...answering, asked, explanation: explanationOf(element, findings) }, note)
    })
  }

  try {
    walk(content, { question })
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(text.damagedXml, 'damaged') : error
  }
}
