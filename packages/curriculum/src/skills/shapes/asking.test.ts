import { expect, test } from 'vitest'
import { times } from '../../figures/shapes.ts'
import { memberOf } from './asking.ts'
import { KINDS } from './kinds.ts'
import { PARALLELOGRAMS, RECTANGLES, RHOMBUS, SQUARE } from './models.ts'

test.each([
  ['rectangle', RECTANGLES],
  ['rhombus', [RHOMBUS]],
  ['parallelogram', PARALLELOGRAMS],
])('the %s to be found is never a shape with a name of its own', (kind, plain) => {
  const models = [SQUARE, RHOMBUS, ...RECTANGLES, ...PARALLELOGRAMS]
  expect(new Set(times(12, (nth) => memberOf(KINDS[kind], models, nth)))).toEqual(new Set(plain))
})
