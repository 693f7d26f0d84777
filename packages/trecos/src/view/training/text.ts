// Kept out of the game's text.ts, which the other modes download.

const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

export const words = {
  chooseStep: '1. Escolha',
  chooseHow: 'o treco com a resposta',
  bombStep: '2. Afunde',
  bombHow: 'com a bomba no alvo',
  teaser: 'No fim, enfrente o Rei Trecão!',
  progress: 'Meu progresso',

  options: 'Respostas',
  question: (number: number, of: number) => `Pergunta ${number} de ${of}`,
  inARow: (count: number) => `${count} seguidas`,
  // No full stop, which after a stacked fraction would look like a sign.
  sinkAll: (rule?: string) => (rule ? `Afunde os que ${rule}` : 'Afunde todos os certos'),
  choose: 'Escolha um treco.',
  toFind: (count: number, found: number) => {
    if (found === 0) return `São ${count} trecos. Ache todos!`
    return count - found === 1 ? 'Isso! Falta 1.' : `Isso! Faltam ${count - found}.`
  },
  right: (points: number) => `Isso! +${points}`,
  notThat: 'Não é esse…',
  itWas: (several: boolean) => (several ? 'Eram estes!' : 'Era este!'),
  aim: 'Solte a bomba no alvo!',
  aimUnaided: 'Solte a bomba onde ele vai estar!',
  bombs: (count: number) => (count === 1 ? '1 bomba' : `${count} bombas`),
  bullseye: 'Em cheio!',
  sunk: (name: string) => `Afundou ${name}!`,
  sunkAll: 'Afundou todos!',
  escaped: 'Fugiu! Mas a resposta valeu.',

  panel: 'Carregue a superbomba!',
  superbomb: 'Superbomba!',
  aimShoal: 'Pegue um montão de uma vez!',
  shoalCaught: (count: number) =>
    count === 0 ? 'Todas fugiram!' : `Pegou ${count} ${count === 1 ? 'piabinha' : 'piabinhas'}!`,

  king: 'O Rei Trecão!',
  kingLives: (lives: number) =>
    lives === 1 ? 'Só mais um acerto!' : `Acerte o rei ${lives} vezes!`,
  kingSunk: 'O rei afundou!',
  kingFled: 'O rei fugiu!',
  clean: 'Piscina limpa!',

  shallow: 'raso',
  deep: 'fundo',

  headline: (isFlawless: boolean, score: number) =>
    `${isFlawless ? 'Perfeito!' : 'Piscina limpa!'} ${score}\u00a0pontos`,
  rightCount: 'Acertos',
  sunkCount: 'Afundados',
  bullseyes: 'Em cheio',
  album: (count: number, of: number) => `Você pegou ${count} dos ${of} tipos de treco`,
  shortName: (name: string) => name.replace(/^. /, ''),
  missing: (name: string) => `${capital(name)} ainda está à solta`,

  goal: 'Escolha o treco que leva a resposta, sem pressa. Ele foge: solte a bomba no alvo, que mostra onde ele vai estar. Quem nada mais fundo parece menor e mais escuro, e vale mais. Errar a bomba nunca conta como resposta errada.',
  rightAnswer: 'Resposta certa',
  eachInARow: 'A mais, por resposta certa seguida',
  shallowHit: 'Afundar no raso (em cheio, o dobro)',
  deepHit: 'Afundar no fundo (em cheio, o dobro)',
  controls: [
    {
      label: 'Ir de treco em treco, e mirar',
      keys: ['←', '↑', '↓', '→'],
    },
    {
      label: 'Escolher um treco',
      pointer: 'ou clique nele',
      touch: 'toque nele',
      keys: ['Espaço', 'Enter'],
    },
    {
      label: 'Soltar uma bomba',
      pointer: 'ou clique na água',
      touch: 'toque na água',
      keys: ['Espaço'],
    },
  ],
}
