import type { SetPicture } from '@fliperama/curriculum'
import { Refusal } from '@fliperama/game-loop'
import { text } from './text.ts'

/** A picture is shown at most about half this tall, even on a projector. */
const LONGEST_SIDE = 800
const JPEG_QUALITY = 0.8
const MOST = { megabytes: 20, megapixels: 120 }

function load(src: string): Promise<HTMLImageElement> {
  const image = new Image()
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image)
    image.onerror = () => reject(new Refusal(text.notAPicture, 'wrong-kind'))
    image.src = src
  })
}

/** Only its pixels are kept, so a photo loses the place where it was taken, and an SVG its scripts. */
export async function shrunk({ src, alt }: Pick<SetPicture, 'src' | 'alt'>): Promise<SetPicture> {
  const image = await load(src)
  if (image.width * image.height > MOST.megapixels * 1e6)
    throw new Refusal(text.pictureTooBig(MOST), 'too-big')
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height))
  const [width = 1, height = 1] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  )
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  // Figures are drawn on white everywhere, and a JPEG would turn what is transparent black.
  context.fillStyle = '#fff'
  context.fillRect(0, 0, width, height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, width, height)
  // A drawing is usually smaller, and sharper, as a PNG.
  const [png, jpeg] = [canvas.toDataURL('image/png'), canvas.toDataURL('image/jpeg', JPEG_QUALITY)]
  return { src: png.length < jpeg.length ? png : jpeg, width, height, alt }
}

export async function pictureFrom(file: Blob): Promise<SetPicture> {
  if (file.size > MOST.megabytes * 1e6) throw new Refusal(text.pictureTooBig(MOST), 'too-big')
  // The pages' security policy allows `data:` pictures, and no `blob:` ones.
  const src = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(file)
  })
  return shrunk({ src, alt: '' })
}
