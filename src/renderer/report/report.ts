// A comparison as one HTML page that needs no other file, and runs no script.
import { formatMoment } from '#renderer/components/history/moment.ts'
import { FONT_FAMILY } from '#renderer/theme.ts'
import { APP_NAME, APP_VERSION } from '#shared/about.ts'
import { comparisonName, differencesTable } from '#shared/comparison/differences.ts'
import type { Comparison, TargetComparison } from '#shared/comparison/records.ts'
import { metricsTable, summaryTable } from '#shared/comparison/tables.ts'
import { runCount } from '#shared/estimate.ts'
import { compareText, reportText } from '#shared/locales/compare-page.ts'
import { methodsParagraph } from '#shared/locales/methods-paragraph.ts'
import { listed, paragraph, withoutAdvice } from '#shared/locales/phrases.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Dataset, Experiment } from '#shared/records.ts'
import type { SmallTable } from '#shared/small-table.ts'
import type { Language, Text } from '#shared/text.ts'
import { markup, tableMarkup, type Markup } from './markup.ts'
import { citedIn } from './references.ts'
import styles from './report.css?raw'

export interface ReportParts {
  comparison: Comparison
  /** One list for each of the comparison's targets. */
  figures: { title: Text; hint: Text; svg: string }[][]
  /** Those of the experiments' datasets that still exist. */
  datasets: Dataset[]
  language: Language
  time: number
}

/** Words a document in one language, and numbers its tables and figures. */
interface Writer {
  language: Language
  t(text: Text): string
  table(table: SmallTable, caption: Text): Markup
  nextFigure(): string
}

const MOST_COLUMNS = 40

export function writeReport({ comparison, figures, datasets, language, time }: ReportParts): string {
  let [tables, pictures] = [0, 0]
  const t = (text: Text): string => text[language]
  const writer: Writer = {
    language,
    t,
    table: (table, caption) => tableMarkup(table, `${t(reportText.table(++tables))} ${t(caption)}`),
    nextFigure: () => t(reportText.figure(++pictures)),
  }
  const title = t(reportText.title(comparisonName(comparison)))
  const methods = methodParagraphs(comparison)
  const differences = differencesTable(comparison.experiments, language)
  const notes = comparison.targets.flatMap((target) => target.notes)
  return markup`<!doctype html>
<html lang="${language === 'zh' ? 'zh-CN' : 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ html: `body { font-family: ${FONT_FAMILY}; }\n${styles}` }}</style>
<h1>${title}</h1>
<p class="aside">${APP_NAME} ${APP_VERSION} · ${formatMoment(time)}</p>
${comparison.targets.map((target) => verdict(target, comparison, writer))}
<h2>${t(reportText.data)}</h2>
${data(comparison, datasets, writer)}
<h2>${t(reportText.methods)}</h2>
${methods.map((text) => markup`<p>${t(text)}</p>\n`)}
${differences && writer.table(differences, compareText.differences)}
${comparison.targets.map((target, i) => results(target, figures[i], writer))}
<h2>${t(reportText.references)}</h2>
${citedIn(paragraph([...methods, ...notes, ...figures.flat().map(({ title }) => title)]).en).map((work) => markup`<p class="aside">${work}</p>\n`)}
</html>
`.html
}

function verdict(target: TargetComparison, { targets, cautions }: Comparison, { t }: Writer): Markup {
  const sentences = paragraph([target.verdict, target.persistenceVerdict, ...target.cautions, ...cautions])
  return markup`<p class="verdict">${targets.length > 1 && markup`<b>${target.target}</b><br>`}${t(sentences)}</p>\n`
}

function data({ experiments, targets }: Comparison, datasets: Dataset[], { t, table }: Writer): Markup[] {
  const standings = targets.flatMap((target) => target.standings)
  return Array.from(
    Map.groupBy(experiments, ({ datasetHash }) => datasetHash),
    ([hash, users]) => {
      const [{ datasetName }] = users
      const dataset = datasets.find((each) => each.hash === hash)
      const notices = users.flatMap((user) => user.notices.filter(isAboutData))
      const facts = new Set(notices.map((notice) => t(withoutAdvice(notice))))
      const sizes = users.flatMap(({ id }) => {
        const standing = standings.find(({ experiment }) => experiment === id)
        return standing ? reportText.splitSizes({ ...standing, id }) : []
      })
      return markup`<p><b>${datasetName}</b> <span class="aside">${t(resultText.datasetHash)} ${hash}</span><br>
${t(paragraph(sizes))} ${[...facts].join(' ')}</p>
${dataset ? columns(dataset, users, { t, table }) : null}`
    },
  )
}

/** Notices that only announce a default are said better by the methods paragraph. */
function isAboutData({ code }: { code: string }): boolean {
  return !/^default|^targetsFromFile$|^splitInDateOrder$/.test(code)
}

function columns(dataset: Dataset, users: Experiment[], { t, table }: Pick<Writer, 't' | 'table'>): Markup {
  const targets = new Set(users.flatMap(({ settings }) => settings.targets))
  const used = targets.union(new Set(users.flatMap(({ settings }) => settings.inputs)))
  const rows = dataset.columns
    .filter(({ name }) => used.has(name))
    .sort((a, b) => Number(targets.has(b.name)) - Number(targets.has(a.name)))
    .slice(0, MOST_COLUMNS)
    .map(({ name, missing, min, mean, max, levels }) => {
      return [
        name,
        t(targets.has(name) ? reportText.target : reportText.input),
        missing,
        min,
        mean,
        max,
        levels,
      ]
    })
  const caption = reportText.columnsCaption({ ...dataset, shown: rows.length, used: used.size })
  return table({ columns: reportText.columnHeadings.map(t), rows }, caption)
}

/** Experiments that were done in the same way share a paragraph. */
function methodParagraphs({ experiments, targets }: Comparison): Text[] {
  const byExperiment = Map.groupBy(
    targets.flatMap(({ standings }) => standings),
    ({ experiment }) => experiment,
  )
  const described = experiments.flatMap(({ id, settings }) => {
    const standings = byExperiment.get(id)
    if (!standings) return []
    const methods = [...new Set(standings.map(({ method }) => method))]
    const reported = new Set(standings.flatMap(({ runs }) => runs)).size
    const planned = runCount({ ...settings, methods })
    const part = reported < planned && reportText.partOfRuns(reported, planned)
    return { id, text: paragraph([methodsParagraph({ ...settings, methods }), part]) }
  })
  return Array.from(Map.groupBy(described, ({ text }) => text.en).values(), (alike) =>
    paragraph([
      experiments.length > 1 && reportText.lead(listed(alike.map(({ id }) => resultText.experiment(id)))),
      alike[0].text,
    ]),
  )
}

function results(target: TargetComparison, figures: ReportParts['figures'][number], writer: Writer): Markup {
  const { t, table, nextFigure, language } = writer
  return markup`<h2>${t(reportText.results(target.target))}</h2>
${table(summaryTable(target, language), reportText.summaryCaption)}
<p>${t(paragraph(target.notes))}</p>
${table(metricsTable(target, language), reportText.metricsCaption)}
${target.undefinedMetrics.length > 0 && markup`<p class="aside">${t(paragraph(target.undefinedMetrics))}</p>`}
${figures.map(
  ({ title, hint, svg }) =>
    markup`<figure>${{ html: svg }}<figcaption>${nextFigure()} ${t(title)}<br><span>${t(hint)}</span></figcaption></figure>\n`,
)}`
}
