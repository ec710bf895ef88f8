import { computed, type Ref } from 'vue'
import { AppError, toFailure } from '#shared/errors.ts'
import { estimateSeconds, proposeRepeats, type Pace } from '#shared/estimate.ts'
import { formText } from '#shared/locales/train-form.ts'
import type { Dataset } from '#shared/records.ts'
import { guessTargets } from '#shared/resolve-columns.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'
import { DEFAULTS, type Settings, type SettingsRequest } from '#shared/settings.ts'
import type { Message, Text } from '#shared/text.ts'
import { draft, draftFor, type Draft } from './draft.ts'

export interface TrainForm {
  readonly dataset: Dataset
  readonly name: string
  readonly request: SettingsRequest
  /** What the fields show. While there is a `problem`, they are not fit to train with. */
  readonly settings: Settings
  readonly problem: Text | null
  readonly notices: Message[]
  readonly seconds: number
  /** The request as it is sent, with the proposed repeats. */
  readonly completeRequest: SettingsRequest
  /** `undefined` gives a setting back its default. */
  change(changes: SettingsRequest): void
  rename(name: string): void
}

/** Neither a test size, nor folds, nor yet a file: the user has asked for a test file and is about to pick it. */
export const AWAITING_TEST_FILE = { testSize: null, folds: null, testDataset: null }

type Resolution = Pick<TrainForm, 'settings' | 'problem' | 'notices'>

export function createTrainForm(dataset: Dataset, pace: Readonly<Ref<Pace>>): TrainForm {
  const own = computed((): Draft => (draft.value.dataset === dataset.id ? draft.value : draftFor(dataset.id)))
  const request = computed(() => own.value.request)
  const defaults = computed(() => defaultsFor(dataset))
  let lastValid: Settings | undefined

  const resolution = computed((): Resolution => {
    try {
      const { settings, notices } = resolveSettings(request.value, dataset)
      const repeats = request.value.repeats ?? proposeRepeats(settings, dataset, pace.value)
      lastValid = { ...settings, repeats }
      const { testSize, folds, testDataset } = request.value
      return testSize === null && folds === null && testDataset === null
        ? { settings: { ...lastValid, ...AWAITING_TEST_FILE }, problem: formText.chooseTestFile, notices: [] }
        : { settings: lastValid, problem: null, notices }
    } catch (error) {
      const failure = toFailure(error)
      return {
        settings: { ...(lastValid ?? defaults.value), ...request.value },
        problem: failure.code === 'noInputs' ? formText.noInputs : failure,
        notices: [],
      }
    }
  })

  return {
    dataset,
    get name() {
      return own.value.name
    },
    get request() {
      return request.value
    },
    get settings() {
      return resolution.value.settings
    },
    get problem() {
      return resolution.value.problem
    },
    get notices() {
      return resolution.value.notices
    },
    get seconds() {
      return estimateSeconds(resolution.value.settings, dataset, pace.value)
    },
    get completeRequest() {
      return { ...request.value, repeats: resolution.value.settings.repeats }
    },
    change(changes) {
      const chosen = Object.entries({ ...request.value, ...changes }).filter(
        ([, value]) => value !== undefined,
      )
      draft.value = { ...own.value, request: Object.fromEntries(chosen) }
    },
    rename: (name) => (draft.value = { ...own.value, name }),
  }
}

/** Something to show for a dataset that cannot be trained on as it is, such as one with no inputs. */
function defaultsFor(dataset: Dataset): Settings {
  try {
    return resolveSettings({}, dataset).settings
  } catch (error) {
    if (!(error instanceof AppError)) throw error
    const hasNumbers = dataset.columns.some(({ kind, min }) => kind === 'number' && min !== null)
    const targets = hasNumbers ? guessTargets(dataset.columns, dataset.outputs).targets : []
    return {
      ...DEFAULTS,
      ...{ targets: targets.map(({ name }) => name), inputs: [], methods: [...DEFAULTS.methods] },
      ...{ split: 'random', time: null, folds: null, group: null, testDataset: null, lags: null },
      ...{ hidden: [DEFAULTS.hidden], activation: [DEFAULTS.activation] },
    }
  }
}
