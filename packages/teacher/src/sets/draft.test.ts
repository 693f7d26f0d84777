import { expect, test, vi } from 'vitest'
import sample from '../../fixtures/draft.v1.json' with { type: 'json' }
import { draftFormat } from './draft.ts'

vi.mock('../teacher-data.ts', () => ({}))

test('a draft of version 1 opens whole', () => {
  const { version: _, ...data } = sample
  expect(draftFormat.read(sample)).toEqual({ found: 'data', data })
})
