export interface Person {
  name: string
  /** "ele" or "ela". */
  pronoun: string
  feminine: boolean
}

const girl = (name: string): Person => ({ name, pronoun: 'ela', feminine: true })
const boy = (name: string): Person => ({ name, pronoun: 'ele', feminine: false })

/** Who the stories are about. Items hold a place in this list. */
export const PEOPLE: readonly Person[] = [
  girl('Ana'),
  boy('Davi'),
  girl('Bia'),
  boy('Caio'),
  girl('Luana'),
  boy('Pedro'),
  girl('Maitê'),
  boy('João'),
  girl('Yara'),
  boy('Cauã'),
  girl('Júlia'),
  boy('Miguel'),
  girl('Dandara'),
  boy('Téo'),
  girl('Sofia'),
  boy('Kenji'),
]

/** A second person for the same story, whose pronoun is the other one. */
export const friendOf = (person: Person): Person =>
  PEOPLE[(PEOPLE.indexOf(person) + 5) % PEOPLE.length] as Person
