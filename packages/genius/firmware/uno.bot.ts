import * as avr from 'avr8js'

// Vitest reads an import through a getter, which is slow sixteen million times a second.
const { avrInstruction } = avr

const CYCLES_PER_MS = 16_000
const FLASH_BYTES = 32_768
const RAM_BYTES = 2048
const DIGITAL_PINS = Array.from({ length: 14 }, (_, pin) => pin)

export const blankEeprom = () => new avr.EEPROMMemoryBackend(1024)

/**
 * A simulated Uno, just powered up or reset, seen through its pins. Only the EEPROM outlasts a
 * reset. A pin with no switch closed on it reads HIGH only if the sketch turned its pull-up on.
 */
export function powerUp(flash, { eeprom = blankEeprom(), a0Volts = 0 } = {}) {
  const program = new Uint8Array(FLASH_BYTES)
  program.set(flash)
  const cpu = new avr.CPU(new Uint16Array(program.buffer), RAM_BYTES)
  const ports = [avr.portDConfig, avr.portBConfig].map((config) => new avr.AVRIOPort(cpu, config))
  for (const config of [avr.timer0Config, avr.timer2Config]) new avr.AVRTimer(cpu, config)
  new avr.AVREEPROM(cpu, eeprom)
  new avr.AVRADC(cpu, avr.adcConfig).channelValues[0] = a0Volts

  const now = () => cpu.cycles / CYCLES_PER_MS
  const modeOf = (pin) => avr.PinState[ports[pin >> 3].pinState(pin & 7)]
  const grounded = new Set()
  /** For each pin, every span that it was driven HIGH, in ms. The last may have no `to` yet. */
  const pulses = DIGITAL_PINS.map(() => [])

  function followPins() {
    for (const pin of DIGITAL_PINS) {
      const mode = modeOf(pin)
      const last = pulses[pin].at(-1)
      const wasHigh = last && last.to === undefined
      if (mode === 'High' && !wasHigh) pulses[pin].push({ pin, from: now() })
      if (mode !== 'High' && wasHigh) last.to = now()
      ports[pin >> 3].setPin(pin & 7, mode === 'InputPullUp' && !grounded.has(pin))
    }
  }
  for (const port of ports) port.addListener(followPins)

  return {
    now,
    modeOf,
    pulses,
    ram: cpu.dataView,
    run(ms) {
      const end = cpu.cycles + ms * CYCLES_PER_MS
      while (cpu.cycles < end) {
        avrInstruction(cpu)
        cpu.tick()
      }
    },
    /** Closes or opens a switch between this pin and GND. */
    ground(pin, closed) {
      if (closed) grounded.add(pin)
      else grounded.delete(pin)
      followPins()
    },
  }
}
