/** How far apart two screenshots are: the mean difference of a channel, from 0 to 255, at 48×48. */
export const differenceOf = (page, ...screenshots) =>
  page.evaluate(
    async (files) => {
      const [one, other] = await Promise.all(
        files.map(async (file) => {
          const bytes = Uint8Array.from(atob(file), (character) => character.charCodeAt(0))
          const small = { resizeWidth: 48, resizeHeight: 48, resizeQuality: 'high' }
          const brush = new OffscreenCanvas(48, 48).getContext('2d')
          brush.drawImage(await createImageBitmap(new Blob([bytes]), small), 0, 0)
          return brush.getImageData(0, 0, 48, 48).data.filter((_, index) => index % 4 < 3)
        }),
      )
      return one.reduce((sum, value, index) => sum + Math.abs(value - other[index]), 0) / one.length
    },
    screenshots.map((screenshot) => screenshot.toString('base64')),
  )
