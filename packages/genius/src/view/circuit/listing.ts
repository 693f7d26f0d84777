export interface Token {
  kind: 'comment' | 'keyword' | 'constant' | 'plain'
  text: string
}

export interface Line {
  number: number
  text: string
  tokens: Token[]
}

/** A function with the comment above it, or whatever lies between two functions. */
export interface Block {
  name?: string
  lines: Line[]
}

const TOKEN =
  /(\/\/.*)|(#include|\b(?:const|unsigned|long|int|bool|void|for|while|if|return|true)\b)|(\b(?:\d+|[A-Z][A-Z_\d]+)\b)|\w+|./g

function tokensOf(line: string): Token[] {
  const tokens: Token[] = []
  for (const [text, comment, keyword, constant] of line.matchAll(TOKEN)) {
    const kind = comment ? 'comment' : keyword ? 'keyword' : constant ? 'constant' : 'plain'
    const last = tokens[tokens.length - 1]
    if (last?.kind === kind) last.text += text
    else tokens.push({ kind, text })
  }
  return tokens
}

/** Relies on the sketch's layout: a blank line and then an unindented one begins a block. */
export function listingOf(source: string): Block[] {
  let number = 0
  return source
    .trimEnd()
    .split(/(?:\r?\n){2}(?=\S)/)
    .map((block) => {
      const lines = block
        .split(/\r?\n/)
        .map((text) => ({ number: ++number, text, tokens: tokensOf(text) }))
      number += 1
      return { name: /^\w+ (\w+)\(.*\) \{/m.exec(block)?.[1], lines }
    })
}
