import { predict } from '#main/engine/predict.ts'
import { createRandom } from '#main/engine/random.ts'
import { performRun } from '#main/engine/run.ts'
import { gatherRows } from '#main/engine/samples.ts'
import { referenceTable } from '#main/tasks/samples.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'
import { ACTIVATIONS, planRuns } from '#shared/settings.ts'
import { datasetOf, range, tableOf } from '../../support/columns.ts'
import { AWKWARD_TEXTS, categoryInput, fileOf, numberInput, randomModel } from './models.ts'

const ROWS = 20

function train(table, request) {
  const { settings } = resolveSettings(request, datasetOf(table))
  return performRun(gatherRows(table, null, settings), settings, planRuns(settings)[0], {}).model
}

/**
 * Cells as a user would give them, with null for a missing one. Every level comes up, then an unseen label;
 * numbers are now and then missing, and `reach` training ranges away in the last two rows.
 */
function rowsFor({ inputs }, reach) {
  const random = createRandom(1, 'rows')
  return range(ROWS, (row) =>
    inputs.map((input, column) => {
      if (input.kind === 'category') {
        const labels = [...input.levels, 'never seen', null]
        return labels[(row + column) % labels.length]
      }
      if (row === column + 2) return null
      const share = row < ROWS - 2 ? random.next() : 0.5 + (row % 2 ? reach : -reach)
      return input.min + share * (input.max - input.min || 1)
    }),
  )
}

function caseOf(id, model, { reach = 3, language = 'en', name = id, resaved = false } = {}) {
  const rows = rowsFor(model, reach)
  const columns = model.inputs.map((input, column) => [input.name, rows.map((row) => row[column])])
  const predicted = predict(model, tableOf(Object.fromEntries(columns)))
  const expected = rows.map((_, row) => predicted.map((values) => values[row]))
  return { id, file: fileOf(model, { name }), language, resaved, rows, expected }
}

export const reference = train(referenceTable(), { methods: ['gwo'], testSize: 100 })

const forecaster = train(tableOf({ load: range(200, (step) => 50 + step / 9 + 8 * Math.sin(step / 4)) }), {
  targets: ['load'],
  methods: ['elm'],
  hidden: [4],
  lags: 3,
  horizon: 2,
})

const draw = createRandom(1, 'tables')
const uniform = (count) => range(count, () => draw.next())
const plus = (cells, request) => train(tableOf(cells), { methods: ['gwo-plus'], ...request })
const [doses, speeds, errors] = [uniform(150).map((share) => 1e4 ** share), uniform(150), uniform(150)]
const grades = range(150, (row) => ['A', 'B', 'C', 'A', null][row % 5])

/** The kinds of model that GWO-ELM+ makes. */
export const plusModels = {
  skewed: plus(
    {
      dose: doses.map((dose, row) => (row % 17 ? dose : null)),
      speed: speeds,
      grade: grades,
      yield: doses.map((dose, row) => Math.log(dose) + Number(grades[row] === 'A') + errors[row] / 5),
      wear: speeds.map((speed, row) => Math.sin(6 * speed) + errors[row] / 5),
    },
    { targets: ['yield', 'wear'] },
  ),
  noise: plus({ speed: speeds, y: errors }),
  exact: train(referenceTable(), { methods: ['gwo-plus'], testSize: 1800 }),
  series: plus(
    { load: errors.map((error, step) => 5000 + step + 8 * Math.sin(step / 2) + error) },
    { lags: 5, horizon: 3 },
  ),
}

const awkward = randomModel({
  inputs: [...AWKWARD_TEXTS.map((name) => numberInput(name, 0, 1)), categoryInput('"?\n\\', AWKWARD_TEXTS)],
  targets: AWKWARD_TEXTS.map((name) => `y ${name}`),
  linear: true,
})

/** An id names the exported file too. `resaved` has a workbook's numbers cut to 15 digits, as LibreOffice saves them. */
export const CASES = [
  ...ACTIVATIONS.map((activation) => caseOf(`with_${activation}`, randomModel({ activation }))),
  caseOf('saturated', randomModel(), { reach: 5000 }),
  caseOf('linear_only', randomModel({ neurons: 0, linear: true })),
  caseOf('linear_term', randomModel({ activation: 'tanh', linear: true }), { language: 'zh' }),
  caseOf('neurons_200', randomModel({ neurons: 200 })),
  caseOf('neurons_1500', randomModel({ neurons: 1500, linear: true })),
  caseOf('one_of_each', randomModel({ inputs: [numberInput('x', 0, 1)], targets: ['y'], neurons: 1 })),
  caseOf(
    'labels_only',
    randomModel({ inputs: [categoryInput('a', ['p', 'q']), categoryInput('b', ['r', null])] }),
  ),
  caseOf('inputs_120', randomModel({ inputs: range(120, (index) => numberInput(`nm ${index}`, 0, 2)) })),
  caseOf('awkward_names', awkward, { name: AWKWARD_TEXTS.join('') }),
  caseOf('forecaster', forecaster),
  ...Object.entries(plusModels).map(([kind, model]) => caseOf(`plus_${kind}`, model)),
  caseOf('reference', reference, { reach: 0.5 }),
  caseOf('reference_resaved', reference, { reach: 0.5, resaved: true }),
]
