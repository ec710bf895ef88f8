import { LIMITS } from '../reading.ts'
import type { VariableShape } from '../reading.ts'
import { counted, defineMessages, formatCount } from '../text.ts'
import type { Text } from '../text.ts'

interface Quoted {
  lines: number[]
  text: string
}

interface Uneven {
  line: number
  cells: number
  width: number
}

interface Place {
  line: number
  column: string
  text: string
}

const MOST_LISTED = 12

/** Users' text, cut short and kept on one line, with no control characters to upset a terminal. */
function brief(text: string): string {
  const flat = text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ')
  return flat.length > 60 ? `${flat.slice(0, 57).toWellFormed()}…` : flat
}

function list(items: string[]): Text {
  const shown = items.slice(0, MOST_LISTED).map(brief)
  const rest = items.length - shown.length
  return {
    en: shown.join(', ') + (rest > 0 ? ` and ${formatCount(rest)} more` : ''),
    zh: shown.join('、') + (rest > 0 ? ` 及另外 ${formatCount(rest)} 项` : ''),
  }
}

function shapes(variables: VariableShape[]): Text {
  return list(variables.map(({ name, rows, columns }) => `${name} (${rows}×${columns})`))
}

/** "lines 1-3, 7". */
function atLines(lines: number[]): Text {
  const runs: [number, number][] = []
  for (const line of lines) {
    const run = runs.at(-1)
    if (run?.[1] === line - 1) run[1] = line
    else runs.push([line, line])
  }
  const { en, zh } = list(runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)))
  return { en: `${lines.length === 1 ? 'line' : 'lines'} ${en}`, zh: `第 ${zh} 行` }
}

function leftOut({ lines, text }: Quoted, why: Text): Text {
  return {
    en: `Left out ${atLines(lines).en} ("${brief(text)}"): ${why.en}`,
    zh: `已略去${atLines(lines).zh}（“${brief(text)}”）：${why.zh}`,
  }
}

function overLimit(limit: number, what: Text): Text {
  return {
    en: `The table has more than ${formatCount(limit)} ${what.en}, which is the limit. Save a part of it and open that.`,
    zh: `表格超过了 ${formatCount(limit)} ${what.zh}的上限。请另存其中一部分后再打开。`,
  }
}

export const readingLabels = {
  means: (text: string, meaning: string): Text => ({
    en: `${text} means ${meaning}`,
    zh: `${text} 表示 ${meaning}`,
  }),
  isHeader: (line: number): Text => ({ en: `Line ${line} is the header`, zh: `第 ${line} 行是表头` }),
  isData: (line: number): Text => ({ en: `Line ${line} is data`, zh: `第 ${line} 行是数据` }),
}

const fileErrors = {
  emptyFile: () => ({
    en: 'The file or sheet is empty. Save or export it again.',
    zh: '文件或工作表是空的。请重新保存或导出。',
  }),
  noRows: () => ({
    en: 'The file has no rows of data below its header. If its one line is data, pass --header-row 0.',
    zh: '表头下面没有数据行。如果仅有的一行就是数据，请使用 --header-row 0。',
  }),
  binaryFile: () => ({
    en: 'This is a binary file, not a table. Save the data as CSV, as an Excel workbook or as a MAT file (version 5 or later). If it is UTF-16 text, pass --encoding utf-16le.',
    zh: '这是二进制文件，不是表格。请将数据另存为 CSV、Excel 工作簿或 MAT 文件（版本 5 及以上）。如果它是 UTF-16 文本，请使用 --encoding utf-16le。',
  }),
  archive: () => ({
    en: 'This is an archive or a document, not an Excel workbook. Unpack it, or save its table as .xlsx or CSV.',
    zh: '这是压缩包或文档，不是 Excel 工作簿。请先解压，或将其中的表格另存为 .xlsx 或 CSV。',
  }),
  jsonFile: () => ({
    en: 'This is JSON, not a table. Save the data as CSV or as an Excel workbook.',
    zh: '这是 JSON，不是表格。请将数据另存为 CSV 或 Excel 工作簿。',
  }),
  octaveText: () => ({
    en: "This is Octave's own text format. Save it again with: save -v7 data.mat",
    zh: '这是 Octave 专用的文本格式。请用 save -v7 data.mat 重新保存。',
  }),
  passwordProtected: () => ({
    en: 'The file is protected by a password. Save a copy without the password and open that.',
    zh: '文件受密码保护。请另存一份不带密码的副本后再打开。',
  }),
  damagedWorkbook: () => ({
    en: 'The workbook is truncated or damaged, or is no workbook. Copy it again, or open it in Excel and save it anew.',
    zh: '工作簿不完整、已损坏，或者并非工作簿。请重新复制，或用 Excel 打开后重新保存。',
  }),
  damagedMat: () => ({
    en: 'The MAT file is truncated or damaged. Copy or save it again.',
    zh: 'MAT 文件不完整或已损坏。请重新复制或保存。',
  }),
  unknownEncoding: ({ encoding }: { encoding: string }) => ({
    en: `"${brief(encoding)}" is not a known encoding. Try --encoding utf-8, utf-16le, gbk or windows-1252.`,
    zh: `无法识别编码“${brief(encoding)}”。可用 --encoding 指定 utf-8、utf-16le、gbk 或 windows-1252。`,
  }),
  wrongEncoding: ({ encoding }: { encoding: string }) => ({
    en: `The file is not valid ${encoding} text: it has another encoding, or is truncated or binary. Name its encoding with --encoding.`,
    zh: `文件不是有效的 ${encoding} 文本：可能是其他编码、不完整或是二进制文件。请用 --encoding 指定编码。`,
  }),
  badDelimiter: ({ delimiter }: { delimiter: string }) => ({
    en: `${JSON.stringify(delimiter)} cannot be a delimiter. Choose another with --delimiter.`,
    zh: `${JSON.stringify(delimiter)} 不能用作分隔符。请用 --delimiter 另选一个。`,
  }),
  noSuchSheet: ({ sheet, sheets }: { sheet: string; sheets: string[] }) => ({
    en: `There is no sheet "${brief(sheet)}". Choose from ${list(sheets).en} with --sheet.`,
    zh: `没有名为“${brief(sheet)}”的工作表。请用 --sheet 从 ${list(sheets).zh} 中选择。`,
  }),
}

const limitErrors = {
  tooManyRows: () => overLimit(LIMITS.rows, { en: 'rows', zh: '行' }),
  tooManyColumns: () => overLimit(LIMITS.columns, { en: 'columns', zh: '列' }),
  tooManyCells: () => overLimit(LIMITS.cells, { en: 'cells', zh: '个单元格' }),
  tooManyTexts: () => overLimit(LIMITS.texts, { en: 'different texts', zh: '个不同文本' }),
  fileTooLarge: () => ({
    en: `The file is larger than ${LIMITS.bytes / 1e6} MB, which is the limit. Save a part of it and open that.`,
    zh: `文件超过了 ${LIMITS.bytes / 1e6} MB 的上限。请另存其中一部分后再打开。`,
  }),
  unpacksTooLarge: () => ({
    en: `The file unpacks to more than ${LIMITS.bytes / 1e6} MB, which is the limit. Save only the variables that you need.`,
    zh: `文件解压后超过了 ${LIMITS.bytes / 1e6} MB 的上限。请只保存需要的变量。`,
  }),
  workbookTooLarge: () => ({
    en: `The workbook unpacks to more than ${LIMITS.workbookBytes / 1e6} MB, which is the limit. Save the sheet as CSV and open that.`,
    zh: `工作簿解压后超过了 ${LIMITS.workbookBytes / 1e6} MB 的上限。请将该工作表另存为 CSV 后再打开。`,
  }),
  lineTooLong: ({ line }: { line: number }) => ({
    en: `Line ${line} is longer than a row of ${formatCount(LIMITS.columns)} columns, which is the limit. Put each sample on a line of its own.`,
    zh: `第 ${line} 行过长，超过了 ${formatCount(LIMITS.columns)} 列的上限。请将每个样本单独写成一行。`,
  }),
  tooLargeForExcel: ({ rows, cells }: { rows: number; cells: number }) => ({
    en: `An Excel workbook is limited to ${formatCount(rows)} rows and ${formatCount(cells)} cells, and this table has more. Save it as CSV.`,
    zh: `Excel 工作簿最多容纳 ${formatCount(rows)} 行、${formatCount(cells)} 个单元格，此表已超出。请保存为 CSV。`,
  }),
  textTooLongForExcel: ({ column, characters }: { column: string; characters: number }) => ({
    en: `Column "${brief(column)}" has a text of more than ${formatCount(characters)} characters, which Excel cannot hold. Save it as CSV.`,
    zh: `“${brief(column)}”列中有超过 ${formatCount(characters)} 个字符的文本，Excel 无法容纳。请保存为 CSV。`,
  }),
}

const rowMessages = {
  encodingTaken: ({ encoding }: { encoding: string }) => ({
    en: `Read the text as ${encoding}, which is a guess. If names or labels look garbled, choose another with --encoding.`,
    zh: `已按推测的 ${encoding} 编码读取。如果列名或标签出现乱码，请用 --encoding 另选。`,
  }),
  badQuote: ({ line }: { line: number }) => ({
    en: `A quote (") on line ${line} is not closed where its cell ends. The file is truncated, or the quote needs mending.`,
    zh: `第 ${line} 行的引号（"）没有在单元格结束处闭合。文件可能不完整，或需要修正该引号。`,
  }),
  longRow: ({ line, cells, width }: Uneven) => ({
    en: `Line ${line} has ${cells} cells, but the table has ${counted(width, 'column')}. Put quotes around a cell that holds the delimiter, or check --delimiter and --header-row.`,
    zh: `第 ${line} 行有 ${cells} 个单元格，而表格有 ${width} 列。请给含分隔符的单元格加上引号，或检查 --delimiter 和 --header-row。`,
  }),
  shortSpacedRow: ({ line, cells, width }: Uneven) => ({
    en: `Line ${line} has ${cells} of ${width} cells, and spaces do not show which are missing. Write NA in their place.`,
    zh: `第 ${line} 行只有 ${cells} 个单元格（应为 ${width} 个），仅凭空格无法判断缺的是哪些。请在缺失处填写 NA。`,
  }),
  truncatedText: ({ line, cells, width }: Uneven) => ({
    en: `The file seems truncated: it ends in line ${line}, after ${cells} of ${width} cells. Copy it again, or complete or delete that line.`,
    zh: `文件似乎不完整：在第 ${line} 行中断，该行只有 ${cells} 个单元格（应为 ${width} 个）。请重新复制，或补全、删除该行。`,
  }),
  secondTable: ({ lines: [line], text }: Quoted) => ({
    en: `A second table starts on line ${line} ("${brief(text)}"). Save each table by itself, or read the second with --header-row ${line}.`,
    zh: `第 ${line} 行（“${brief(text)}”）起是另一张表。请将各表分别保存，或用 --header-row ${line} 读取第二张表。`,
  }),
  stackedTables: ({ lines }: Quoted) => ({
    en: `The numbers on ${atLines(lines).en} do not fill the same columns as those below. Save one table with its columns side by side, or a MAT file.`,
    zh: `${atLines(lines).zh}的数字与下方各行的列数不同。请将各列并排保存为一张表，或保存为 MAT 文件。`,
  }),
  noSuchHeader: ({ line }: { line: number }) => ({
    en: `Line ${line} is blank or past the end, so it cannot be the header. Check --header-row.`,
    zh: `第 ${line} 行是空行或超出了文件末尾，不能作为表头。请检查 --header-row。`,
  }),
  headerOrData: ({ line, text }: Omit<Place, 'column'>) => ({
    en: `Line ${line} ("${brief(text)}") mixes words and numbers. Pass --header-row ${line} if it is the header, or --header-row 0 if it is data.`,
    zh: `第 ${line} 行（“${brief(text)}”）既有文字又有数字。若是表头请使用 --header-row ${line}，若是数据请使用 --header-row 0。`,
  }),
  numericHeader: ({ lines, text }: Quoted) => ({
    en: `Took ${atLines(lines).en} ("${brief(text)}") for the header, as its numbers are unlike the data. If it is data, pass --header-row 0.`,
    zh: `${atLines(lines).zh}（“${brief(text)}”）的数字与数据明显不同，已作为表头。若它是数据，请使用 --header-row 0。`,
  }),
  linesAbove: (rows: Quoted) =>
    leftOut(rows, {
      en: 'above the table. --header-row names another header.',
      zh: '位于表格上方。可用 --header-row 另选表头。',
    }),
  subheadings: (rows: Quoted) =>
    leftOut(rows, { en: 'units or a second header.', zh: '单位行或第二行表头。' }),
  repeatedHeader: (rows: Quoted) => leftOut(rows, { en: 'the header again.', zh: '重复的表头。' }),
  totalsRows: (rows: Quoted) =>
    leftOut(rows, { en: 'a total or summary of other rows.', zh: '其他行的合计或汇总。' }),
  noteRows: (rows: Quoted) => leftOut(rows, { en: 'a note, not data.', zh: '是说明文字，不是数据。' }),
  blankRows: ({ lines }: { lines: number[] }) => ({
    en: `Left out ${atLines(lines).en}: blank.`,
    zh: `已略去${atLines(lines).zh}：空行。`,
  }),
  missingRows: ({ lines }: { lines: number[] }) => ({
    en: `Read ${atLines(lines).en} as missing values: blank, and kept so that later rows do not shift.`,
    zh: `${atLines(lines).zh}为空，已按缺失值保留，以免后面的行错位。`,
  }),
  shortRows: ({ lines, width }: { lines: number[]; width: number }) => ({
    en: `Fewer than ${width} cells on ${atLines(lines).en}: the last columns are read as missing there.`,
    zh: `${atLines(lines).zh}不足 ${width} 个单元格，末尾各列按缺失值处理。`,
  }),
  sheetTaken: ({ sheet, others }: { sheet: string; others: string[] }) => ({
    en: `Read the sheet "${brief(sheet)}". --sheet chooses another: ${list(others).en}.`,
    zh: `已读取工作表“${brief(sheet)}”。可用 --sheet 另选：${list(others).zh}。`,
  }),
}

const columnMessages = {
  ambiguousNumber: (found: Place & Record<'small' | 'large' | 'mark' | 'other', string>) => ({
    en: `Line ${found.line}, column "${brief(found.column)}": is ${found.text} the number ${found.large} or ${found.small}? Pass --decimal "${found.other}" for the first, or --decimal "${found.mark}" for the second.`,
    zh: `第 ${found.line} 行“${brief(found.column)}”列：${found.text} 是 ${found.large} 还是 ${found.small}？前者请使用 --decimal "${found.other}"，后者请使用 --decimal "${found.mark}"。`,
  }),
  ambiguousDate: ({
    line,
    column,
    text,
    readings,
  }: Place & { readings: { order: string; date: string }[] }) => ({
    en: `Line ${line}, column "${brief(column)}": which date is ${text}? Pass ${readings.map(({ order, date }) => `--date-order ${order} for ${date}`).join(', or ')}.`,
    zh: `第 ${line} 行“${brief(column)}”列：${text} 是哪一天？${readings.map(({ order, date }) => `${date} 请使用 --date-order ${order}`).join('；')}。`,
  }),
  dateOrderTaken: ({ column, text, date }: { column: string; text: string; date: string }) => ({
    en: `Column "${brief(column)}": read ${text} as ${date}, which fits the other dates. --date-order changes that.`,
    zh: `“${brief(column)}”列：参照其他日期，已将 ${text} 读作 ${date}。可用 --date-order 更改。`,
  }),
  strayCells: (found: { column: string; isDate: boolean; count: number; cells: Omit<Place, 'column'>[] }) => {
    const { column, isDate, count, cells } = found
    const more = count > cells.length ? '…' : ''
    return {
      en: `Column "${brief(column)}" has ${counted(count, 'cell')} with no ${isDate ? 'date' : 'number'}, read as missing: ${cells.map(({ line, text }) => `"${brief(text)}" on line ${line}`).join(', ')}${more || '.'}`,
      zh: `“${brief(column)}”列有 ${formatCount(count)} 个单元格不是${isDate ? '日期' : '数字'}，已按缺失值处理：${cells.map(({ line, text }) => `第 ${line} 行的“${brief(text)}”`).join('、')}${more || '。'}`,
    }
  },
  mixedColumn: ({ column, text }: Omit<Place, 'line'>) => ({
    en: `Column "${brief(column)}" mixes numbers with words such as "${brief(text)}", so it is read as labels. --kind "${brief(column)}=number" reads the words as missing.`,
    zh: `“${brief(column)}”列既有数字又有“${brief(text)}”等文字，已按类别读取。使用 --kind "${brief(column)}=number" 可将文字按缺失值处理。`,
  }),
  lookalikeLabels: ({ column, labels }: { column: string; labels: string[] }) => ({
    en: `Column "${brief(column)}" has labels that differ only in case or punctuation (${list(labels).en}). They count as different categories; if they are one, spell them alike in the file.`,
    zh: `“${brief(column)}”列中有仅大小写或标点不同的标签（${list(labels).zh}），它们被视为不同类别。如果是同一类，请在文件中统一写法。`,
  }),
  serialDates: ({ column }: { column: string }) => ({
    en: `Column "${brief(column)}" is read as Excel's day numbers. --kind "${brief(column)}=number" keeps the numbers.`,
    zh: `“${brief(column)}”列已按 Excel 日期序列号读取。使用 --kind "${brief(column)}=number" 可保留原数字。`,
  }),
  mixedDecimals: ({ point, comma }: { point: string; comma: string }) => ({
    en: `The file has both decimal points (column "${brief(point)}") and decimal commas (column "${brief(comma)}"), and both are read. --decimal allows only one.`,
    zh: `文件中既有小数点（“${brief(point)}”列）又有小数逗号（“${brief(comma)}”列），两者均已读取。可用 --decimal 只允许其中一种。`,
  }),
  oneCommaColumn: () => ({
    en: 'Read one column with decimal commas. If the commas part two columns, pass --delimiter ",".',
    zh: '已按一列读取，逗号为小数点。如果逗号分隔的是两列，请使用 --delimiter ","。',
  }),
  percentages: ({ column, unit, divisor }: { column: string; unit: string; divisor: number }) => ({
    en: `Column "${brief(column)}" is read as fractions, as in Excel: 50${unit} is ${50 / divisor}.`,
    zh: `“${brief(column)}”列与 Excel 一样按小数读取：50${unit} 即 ${50 / divisor}。`,
  }),
  unitDropped: ({ column, unit }: { column: string; unit: string }) => ({
    en: `Column "${brief(column)}" is read as numbers, without the "${unit}".`,
    zh: `“${brief(column)}”列已去掉“${unit}”，按数字读取。`,
  }),
  renamedColumns: ({ columns }: { columns: string[] }) => ({
    en: `Columns that repeat a name are now called ${list(columns).en}.`,
    zh: `重名的列已改名为 ${list(columns).zh}。`,
  }),
  remarks: ({ position, line, text }: { position: number; line: number; text: string }) => ({
    en: `Left out column ${position} ("${brief(text)}" on line ${line}): it has no name and is nearly empty.`,
    zh: `已略去第 ${position} 列（第 ${line} 行的“${brief(text)}”）：该列没有列名且几乎为空。`,
  }),
  suspectedCode: ({ value, cells, columns }: { value: number; cells: number; columns: string[] }) => ({
    en: `${value} lies far from the other values in ${counted(cells, 'cell')} of ${list(columns).en}. It is read as a number; if it means "missing", pass --missing=${value}.`,
    zh: `${value} 在 ${list(columns).zh} 中出现 ${formatCount(cells)} 次，且远离其他数值。目前按数字读取；如果它表示缺失，请使用 --missing=${value}。`,
  }),
}

const variableMessages = {
  noVariables: ({ unreadable }: { unreadable: string[] }) => ({
    en: `Found no real numeric matrix to read${unreadable.length > 0 ? ` in ${list(unreadable).en}` : ''}. In MATLAB, convert the data with table2array, cell2mat or full, or export it with writetable.`,
    zh: `${unreadable.length > 0 ? `在 ${list(unreadable).zh} 中` : ''}没有找到可读取的实数矩阵。请在 MATLAB 中用 table2array、cell2mat 或 full 转换，或用 writetable 导出。`,
  }),
  noSuchVariable: ({ name, variables }: { name: string; variables: VariableShape[] }) => ({
    en: `There is no variable "${brief(name)}". Choose from ${shapes(variables).en} with --variable.`,
    zh: `没有名为“${brief(name)}”的变量。请用 --variable 从 ${shapes(variables).zh} 中选择。`,
  }),
  whichVariables: ({ variables }: { variables: VariableShape[] }) => ({
    en: `The file offers a choice: ${shapes(variables).en}. Name the inputs and the outputs, each with --variable.`,
    zh: `文件中有多个变量可选：${shapes(variables).zh}。请用 --variable 逐个指定输入和输出。`,
  }),
  noCommonLength: ({ variables }: { variables: VariableShape[] }) => ({
    en: `${shapes(variables).en} do not hold the same number of samples. Check --variable and --samples-in.`,
    zh: `${shapes(variables).zh} 的样本数不一致。请检查 --variable 和 --samples-in。`,
  }),
  variablesTaken: ({ variables, others }: { variables: string[]; others: string[] }) => ({
    en: `Read the variables ${list(variables).en}, and not ${list(others).en}. --variable chooses others.`,
    zh: `已读取变量 ${list(variables).zh}，未读取 ${list(others).zh}。可用 --variable 另选。`,
  }),
  samplesInColumns: (variable: VariableShape) => ({
    en: `Took each column of ${shapes([variable]).en} for a sample, as that is its longer side. --samples-in rows changes that.`,
    zh: `${shapes([variable]).zh} 的列数较多，已将每一列作为一个样本。可用 --samples-in rows 更改。`,
  }),
  testVariablesUnfit: ({ variables }: { variables: string[] }) => ({
    en: `${list(variables).en} cannot be the test set: the shapes do not match the training variables.`,
    zh: `${list(variables).zh} 与训练变量的形状不匹配，不能用作测试集。`,
  }),
}

export const readingMessages = defineMessages({
  ...fileErrors,
  ...limitErrors,
  ...rowMessages,
  ...columnMessages,
  ...variableMessages,
})
