/** Text for XML or HTML, in an element or between double quotes. */
export const escapeMarkup = (words: string): string =>
  words
    // XML cannot hold these at all, even escaped.
    .replace(/[\p{Control}\p{Surrogate}\ufffe\uffff]/gu, ' ')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')

/** A copy of the single file that says how it is to open, or with what. The hosts' page.ts reads it. */
export const withMeta = (page: string, name: 'start' | 'scorm' | 'sets', content: string): string =>
  page.replace(
    '<title>',
    () => `<meta name="fliperama-${name}" content="${escapeMarkup(content)}" /><title>`,
  )

/** The sandbox lets the game keep progress, and save and print its circuit. It cannot leave its frame. */
export const frameSnippet = (link: string, title: string): string =>
  `<iframe src="${escapeMarkup(link)}" title="${escapeMarkup(title)}" width="960" height="600" style="max-width:100%;border:0" allow="fullscreen; autoplay; web-share; clipboard-write" sandbox="allow-scripts allow-same-origin allow-downloads allow-modals"></iframe>`
