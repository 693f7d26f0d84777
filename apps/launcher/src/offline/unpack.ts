import { inflateSync } from 'fflate'

// The single file's first script. `DecompressionStream` would do, but Safari 15 lacks it.

const packed = atob(document.getElementById('program')?.textContent ?? '')
const bytes = new Uint8Array(packed.length)
for (let index = 0; index < packed.length; index += 1) bytes[index] = packed.charCodeAt(index)

const textContent = new TextDecoder().decode(inflateSync(bytes))
document.body.append(
  Object.assign(document.createElement('script'), { type: 'module', textContent }),
)
