/** An expected failure, with a pt-BR message that names the cause and is shown as it is. */
export class Refusal extends Error {}
