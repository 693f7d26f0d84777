import { strToU8, zipSync } from 'fflate'

// The least of XLSX that holds one sheet of text, with pictures beside it.

export interface Picture {
  /** "png", "jpeg" or "webp". */
  ending: string
  bytes: Uint8Array
  width: number
  height: number
  alt: string
}

export interface SheetToWrite {
  name: string
  /** A width is in letters. */
  columns: { heading: string; width: number }[]
  /** A picture goes after its row's last column. */
  rows: { cells: string[]; picture?: Picture }[]
}

const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`
const DRAWING = `${SCHEMAS}/drawingml/2006`
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`
const OFFICE = 'application/vnd.openxmlformats-officedocument'
const PICTURE_POINTS = 90
const UNITS_IN_A_POINT = 12_700

const escaped = (words: string): string =>
  words.replace(/[<>&"\n]/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** XML has no way to hold most control characters, so a cell writes them as `_x001B_`. */
const inCell = (words: string): string =>
  escaped(words).replace(
    /_(?=x[\dA-F]{4}_)|[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )

const relations = (...all: [kind: string, target: string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${all
    .map(
      ([kind, target], id) =>
        `<Relationship Id="r${id}" Type="${RELATIONS}/${kind}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`

const TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
${['png', 'jpeg', 'webp'].map((ending) => `<Default Extension="${ending}" ContentType="image/${ending}"/>`).join('')}
<Override PartName="/xl/workbook.xml" ContentType="${OFFICE}.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${OFFICE}.spreadsheetml.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${OFFICE}.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/drawings/drawing1.xml" ContentType="${OFFICE}.drawing+xml"/>
</Types>`

/** Format 49 is text: "=1+1" and "1/2" stay as they are, also when she edits them. */
const textStyle = (font: number): string =>
  `<xf numFmtId="49" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`

const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders>
<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>${textStyle(0)}${textStyle(1)}</cellXfs>
</styleSheet>`

/** For up to 26 columns. */
function rowXml({ cells, picture }: SheetToWrite['rows'][number], index: number): string {
  const xml = cells.map((words, column) => {
    const place = `r="${String.fromCharCode(65 + column)}${index + 1}" s="${index === 0 ? 2 : 1}"`
    return (
      words && `<c ${place} t="inlineStr"><is><t xml:space="preserve">${inCell(words)}</t></is></c>`
    )
  })
  const height = picture ? ` ht="${PICTURE_POINTS + 4}" customHeight="1"` : ''
  return `<row r="${index + 1}"${height}>${xml.join('')}</row>`
}

function sheetXml({ columns, rows }: SheetToWrite): string {
  const widths = columns.map(
    ({ width }, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${width}" style="1" customWidth="1"/>`,
  )
  const all = [{ cells: columns.map(({ heading }) => heading) }, ...rows]
  return `<worksheet xmlns="${MAIN}" xmlns:r="${RELATIONS}"><cols>${widths.join('')}</cols><sheetData>${all.map(rowXml).join('')}</sheetData><drawing r:id="r0"/></worksheet>`
}

function anchorXml(
  { width, height, alt }: Picture,
  id: number,
  row: number,
  column: number,
): string {
  const tall = PICTURE_POINTS * UNITS_IN_A_POINT
  const size = `cx="${Math.round((tall * width) / height)}" cy="${tall}"`
  const description = escaped(alt).replace(/[\p{Cc}\ufffe\uffff]/gu, ' ')
  return `<oneCellAnchor><from><col>${column}</col><colOff>0</colOff><row>${row}</row><rowOff>${2 * UNITS_IN_A_POINT}</rowOff></from><ext ${size}/>
<pic><nvPicPr><cNvPr id="${id + 1}" name="Imagem ${id + 1}" descr="${description}"/><cNvPicPr/></nvPicPr>
<blipFill><a:blip r:embed="r${id}"/><a:stretch><a:fillRect/></a:stretch></blipFill>
<spPr><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></spPr></pic><clientData/></oneCellAnchor>`
}

export function writeXlsx(sheet: SheetToWrite): Uint8Array {
  const pictures = sheet.rows.flatMap(({ picture }, index) =>
    picture
      ? { ...picture, row: index + 1, path: `media/image${index + 1}.${picture.ending}` }
      : [],
  )
  const anchors = pictures.map((one, id) => anchorXml(one, id, one.row, sheet.columns.length))
  const parts = {
    '[Content_Types].xml': TYPES,
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="${escaped(sheet.name)}" sheetId="1" r:id="r0"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': sheetXml(sheet),
    'xl/worksheets/_rels/sheet1.xml.rels': relations(['drawing', '../drawings/drawing1.xml']),
    'xl/drawings/drawing1.xml': `<wsDr xmlns="${DRAWING}/spreadsheetDrawing" xmlns:a="${DRAWING}/main" xmlns:r="${RELATIONS}">${anchors.join('')}</wsDr>`,
    'xl/drawings/_rels/drawing1.xml.rels': relations(
      ...pictures.map(({ path }): [string, string] => ['image', `../${path}`]),
    ),
  }
  const declared = (xml: string) =>
    strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`)
  return zipSync({
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, declared(xml)])),
    ...Object.fromEntries(pictures.map(({ path, bytes }) => [`xl/${path}`, [bytes, { level: 0 }]])),
  })
}
