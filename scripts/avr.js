import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { aptInstall, isOnPath, onPath, ROOT, run } from './shell.js'

const PACKAGES = 'gcc-avr binutils-avr avr-libc arduino-core-avr'
const CORE = 'usr/share/arduino/hardware/arduino/avr'
/** Where Debian's packages are unpacked for a user who may not install them. */
const UNPACKED = 'node_modules/.cache/avr'

/**
 * The compiler for an Arduino Uno and the folder of Arduino's core, or else what is missing.
 * @returns {{ gcc: string, core: string } | { missing: string }}
 */
export function findToolchain() {
  const gcc = [
    ...['avr-gcc', 'avr-gcc.exe'].flatMap(onPath),
    join(ROOT, UNPACKED, 'usr/bin/avr-gcc'),
  ].find(existsSync)
  if (!gcc) return { missing: `avr-gcc is not on the PATH. On Debian, install ${PACKAGES}.` }
  const chosen = process.env.ARDUINO_CORE
  const folders = chosen ? [chosen] : [`/${CORE}`, join(ROOT, UNPACKED, CORE)]
  const core = folders.find((folder) => existsSync(join(folder, 'cores/arduino/Arduino.h')))
  if (core) return { gcc, core }
  return {
    missing: `Arduino's AVR core is not in ${folders[0]}. Install arduino-core-avr, or set ARDUINO_CORE.`,
  }
}

export function ensureToolchain() {
  if ('missing' in findToolchain()) aptInstall(PACKAGES)
  if ('missing' in findToolchain() && isOnPath('apt-get')) {
    console.log(`Unpacking Debian's ${PACKAGES} into ${UNPACKED}.`)
    mkdirSync(join(ROOT, UNPACKED), { recursive: true })
    run(
      `cd ${UNPACKED} && apt-get download -qq ${PACKAGES} && for deb in *.deb; do dpkg-deb -x "$deb" . && rm "$deb"; done`,
    )
  }
  return findToolchain()
}
