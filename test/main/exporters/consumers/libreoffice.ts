import { mkdirSync, readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { CFB, read, utils } from '@e965/xlsx'
import { run } from './support.ts'

/** From 0: the names, and the first row to type into. */
const [NAME_ROW, FIRST_ROW] = [1, 4]

const ALWAYS_RECALCULATE = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
  <item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>`

function cellXml(reference, cell) {
  if (cell === null) return `<c r="${reference}"/>`
  if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`
  const text = cell
    .replace(
      /_(?=x\w{4}_)|\p{Cc}(?<![\n\x85])/gu,
      (unit) => `_x${unit.charCodeAt(0).toString(16).padStart(4, '0')}_`,
    )
    .replace(/[&<]/g, (unit) => `&#${unit.charCodeAt(0)};`)
  return `<c r="${reference}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`
}

/** In every other row, a label of digits has become a number, as it does when it is pasted. */
function asPasted(reference, cell) {
  return /[02468]$/.test(reference) && /^\d+$/.test(cell) ? Number(cell) : cell
}

/** Changes the input cells alone, so what is recalculated is the exported file and not another writer's copy. */
function typeInto(workbook, { rows, resaved }) {
  const zip = CFB.read(workbook, { type: 'buffer' })
  const edit = (sheet, change) => {
    const entry = CFB.find(zip, `/xl/worksheets/sheet${sheet}.xml`)
    entry.content = Buffer.from(change(Buffer.from(entry.content).toString()))
  }
  const typed = new Map(
    rows.flatMap((row, r) =>
      // A row with nothing in it is not predicted, so a space stands for its first missing cell.
      row.map((cell, c) => [
        utils.encode_cell({ r: FIRST_ROW + r, c: 1 + c }),
        cell ?? (c === 0 ? ' ' : null),
      ]),
    ),
  )
  edit(1, (xml) =>
    xml.replace(/<c r="(\w+)"[^>]*?(?:\/>|>.*?<\/c>)/gs, (cell, reference) =>
      typed.has(reference) ? cellXml(reference, asPasted(reference, typed.get(reference))) : cell,
    ),
  )
  if (resaved) edit(3, (xml) => xml.replace(/(?<=<v>)[^<]+/g, (value) => Number(value).toPrecision(15)))
  return CFB.write(zip, { type: 'buffer', fileType: 'zip' })
}

export const libreoffice = {
  name: 'LibreOffice',
  format: 'xlsx',
  probe: () => run('soffice', ['--version']),
  async predict(cases, folder) {
    mkdirSync(folder.file('profile/user'), { recursive: true })
    folder.file('profile/user/registrymodifications.xcu', ALWAYS_RECALCULATE)
    const typed = cases.map((one) =>
      folder.file(`typed_${one.id}.xlsx`, typeInto(readFileSync(folder.file(`${one.id}.xlsx`)), one)),
    )
    const profile = `-env:UserInstallation=${pathToFileURL(folder.file('profile'))}`
    await run('soffice', [
      profile,
      '--headless',
      '--convert-to',
      'xlsx',
      '--outdir',
      folder.file('done'),
      ...typed,
    ])

    return cases.map(({ id, file, rows }) => {
      const book = read(readFileSync(folder.file(`done/typed_${id}.xlsx`)), { sheets: 0 })
      const grid = utils.sheet_to_json(book.Sheets[book.SheetNames[0]], {
        header: 1,
        range: 0,
        blankrows: true,
      })
      const firstTarget = 1 + file.model.inputs.length
      const notes = firstTarget + file.model.targets.length
      const answered = grid.slice(FIRST_ROW, FIRST_ROW + rows.length)
      return {
        outputs: answered.map((row) => row.slice(firstTarget, notes)),
        notes: answered.map((row) => row[notes]),
        names: grid[NAME_ROW].slice(1, notes),
        nextRow: grid[FIRST_ROW + rows.length],
      }
    })
  },
}
