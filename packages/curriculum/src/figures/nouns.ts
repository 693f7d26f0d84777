export interface Noun {
  one: string
  many: string
  feminine?: true
}

/** What can be drawn and counted. */
export const NOUNS = {
  fish: { one: 'peixe', many: 'peixes' },
  apple: { one: 'maçã', many: 'maçãs', feminine: true },
  ball: { one: 'bola', many: 'bolas', feminine: true },
  star: { one: 'estrela', many: 'estrelas', feminine: true },
  flower: { one: 'flor', many: 'flores', feminine: true },
  balloon: { one: 'balão', many: 'balões' },
  butterfly: { one: 'borboleta', many: 'borboletas', feminine: true },
  car: { one: 'carrinho', many: 'carrinhos' },
  kite: { one: 'pipa', many: 'pipas', feminine: true },
  pencil: { one: 'lápis', many: 'lápis' },
  sweet: { one: 'brigadeiro', many: 'brigadeiros' },
  bird: { one: 'passarinho', many: 'passarinhos' },
  marble: { one: 'bolinha', many: 'bolinhas', feminine: true },
} as const satisfies Record<string, Noun>

export type Thing = keyof typeof NOUNS
