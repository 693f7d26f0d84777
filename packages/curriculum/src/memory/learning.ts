import type { Answer, Learning, Memory } from '@fliperama/game-loop'
import { readFormat1 } from './format-1.ts'
import { readFormat2, writeFormat2 } from './format-2.ts'
import { fromTables, type Knowledge, knowledgeAfter, NOTHING } from './knowledge.ts'

function read(packed: string): Knowledge | undefined {
  if (packed === '') return NOTHING
  const tables = readFormat1(packed)
  return tables ? fromTables(tables) : readFormat2(packed)
}

function unpack(packed: string): Knowledge {
  const knowledge = read(packed)
  if (!knowledge) throw new RangeError('Not a packed memory')
  return knowledge
}

/** What is known of a pupil who began a match with this memory, and has given these answers. */
export const memoryAfter = (memory: Memory | undefined, answers: readonly Answer[]): Knowledge =>
  knowledgeAfter(unpack(memory?.packed ?? ''), [{ day: memory?.day ?? 0, answers: [...answers] }])

export const learning: Learning = {
  id: 'skills',
  fold: (packed, practices) => writeFormat2(knowledgeAfter(unpack(packed), practices)),
  isMemory: (packed) => read(packed) !== undefined,
}
