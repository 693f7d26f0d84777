import { type DragEvent, type ReactNode, type SyntheticEvent, useState } from 'react'
import css from './sets.module.css'

interface Props {
  onFiles(files: [File, ...File[]]): void
  children: ReactNode
}

/** Takes files that are dropped on it, or pasted in it. */
export function DropZone({ onFiles, children }: Props): ReactNode {
  const [isOver, setOver] = useState(false)

  function take(event: SyntheticEvent, { files }: DataTransfer): void {
    const [first, ...rest] = files
    setOver(false)
    if (!first) return
    event.preventDefault()
    event.stopPropagation()
    onFiles([first, ...rest])
  }

  function onDragOver(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    setOver(true)
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a button inside it opens the same files
    <div
      className={css.dropZone}
      data-over={isOver}
      onDragOver={onDragOver}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => take(event, event.dataTransfer)}
      // A spreadsheet copies a picture of its cells along with their text.
      onPaste={(event) => event.clipboardData.getData('text') || take(event, event.clipboardData)}
    >
      {children}
    </div>
  )
}
