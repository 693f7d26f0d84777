import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const SKETCH = fileURLToPath(new URL('./genius/genius.ino', import.meta.url))
const UNO = ['-mmcu=atmega328p', '-DF_CPU=16000000L', '-DARDUINO=10819', '-DARDUINO_ARCH_AVR']
const SMALL = ['-Os', '-ffunction-sections', '-fdata-sections', '-Wl,--gc-sections']
const CORE_FILES = [
  'main.cpp',
  'hooks.c',
  'wiring.c',
  'wiring_analog.c',
  'wiring_digital.c',
  'Tone.cpp',
  'WMath.cpp',
]
/** The chip's RAM, as the linker numbers it. */
const RAM_ORIGIN = 0x800000

/** Takes the place of the core's `delay`, a thousand times shorter. */
const HURRIED_DELAY = `#include <Arduino.h>
void __wrap_delay(unsigned long ms) { delayMicroseconds(ms); }`

/** Builds the sketch for an Uno, against Arduino's own core. A warning in the sketch is an error. */
export function compile({ gcc, core }, { hurried = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'genius-'))
  const tool = (name, ...args) =>
    execFileSync(gcc.replace(/gcc(?=(\.exe)?$)/, name), args.flat(), {
      cwd: folder,
      encoding: 'utf8',
    })
  const includes = ['cores/arduino', 'variants/standard', 'libraries/EEPROM/src'].flatMap(
    (path) => ['-I', join(core, path)],
  )
  try {
    const strict = ['-std=gnu++11', '-Wall', '-Wextra', '-Werror', '-include', 'Arduino.h']
    tool('gcc', UNO, SMALL, includes, strict, '-c', '-x', 'c++', SKETCH, '-o', 'sketch.o')
    writeFileSync(join(folder, 'hurry.c'), HURRIED_DELAY)
    const hurry = hurried ? ['hurry.c', '-Wl,--wrap=delay'] : []
    const sources = CORE_FILES.map((file) => join(core, 'cores/arduino', file))
    tool('gcc', UNO, SMALL, includes, '-w', 'sketch.o', sources, hurry, '-o', 'genius.elf')
    tool('objcopy', '-O', 'binary', '-R', '.eeprom', 'genius.elf', 'genius.bin')
    const symbols = tool('nm', 'genius.elf')
    return {
      flash: readFileSync(join(folder, 'genius.bin')),
      addressOf: (variable) =>
        Number.parseInt(new RegExp(`^(\\w+) \\w ${variable}$`, 'm').exec(symbols)[1], 16) -
        RAM_ORIGIN,
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}
