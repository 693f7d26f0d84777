import type { DraftMistake } from '../../draft.ts'
import { countedFrom, type Scale } from '../../figures/measures/scale.ts'
import { counted, whole } from '../../writing.ts'

// Reading any instrument that has marks.

export const WRONG_STEP = 'Errou quanto vale cada espaço.'

export const isBetweenNumbers = ({ step, every, most, least = 0 }: Scale, value: number): boolean =>
  value > least && value < most && value % step === 0 && value % every !== 0

export function misread(scale: Scale, value: number): DraftMistake[] {
  const { step, every } = scale
  const { from, marks } = countedFrom(scale, value)
  return [
    step > 1 && step < every && [from + marks, 'Contou as marcas de um em um.'],
    [value + step, 'Contou uma marca a mais.'],
    value > step && [value - step, 'Deixou uma marca de fora.'],
    from > 0 && [from, 'Leu só o número escrito antes da marca.'],
    [from + every, 'Leu o número escrito depois da marca.'],
    value > every && [value - every, 'Contou a partir do número anterior.'],
    [value + every, 'Contou a partir do número seguinte.'],
    [value + 2 * step, 'Perdeu-se na contagem.'],
    value > 2 * step && [value - 2 * step, 'Perdeu-se na contagem.'],
    [value + 3 * step, 'Perdeu-se na contagem.'],
  ]
}

/** A board can be left only at one of its marks. */
export const misplaced = (scale: Scale, value: number): DraftMistake[] =>
  misread(scale, value).filter((mistake) => {
    const at = mistake ? Number(mistake[0]) : 0
    return at > (scale.least ?? 0) && at <= scale.most && at % scale.step === 0
  })

export function howToRead(scale: Scale, value: number, unit = scale.unit): string[] {
  const { step, every } = scale
  const { from, marks } = countedFrom(scale, value)
  if (value % every === 0)
    return [
      'Essa marca tem um número ao lado.',
      `É a marca do ${whole(value)}: são ${whole(value)} ${unit}.`,
    ]
  return [
    `De ${whole(from)} a ${whole(from + every)} ${unit} há ${counted(every / step, 'espaço')}: cada espaço vale ${whole(step)} ${unit}.`,
    `Saia do ${whole(from)} e ande ${counted(marks, 'espaço')}: ${whole(from)} + ${whole(marks * step)} = ${whole(value)} ${unit}.`,
  ]
}
