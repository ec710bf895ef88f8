import { shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { AppError } from '#shared/errors.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { SettingsRequest } from '#shared/settings.ts'

export interface Draft {
  dataset: number | null
  name: string
  /** Only what the user set. The rest follows the defaults, which depend on it. */
  request: SettingsRequest
}

/** What the user has chosen so far. It outlives the page, so that they can look at a result and come back. */
export const draft = shallowRef(draftFor(null))

export function draftFor(dataset: number | null): Draft {
  return { dataset, name: '', request: {} }
}

/** An experiment's settings, to edit and run again. `proposeRepeats` leaves their number to the form. */
export async function draftFrom(experiment: number, proposeRepeats: boolean): Promise<Draft> {
  const { dataset, datasetName, name, settings } = await call('experiments.get', experiment)
  if (dataset === null) throw new AppError(workspaceMessages.datasetDeleted({ name: datasetName }))
  const { repeats, ...others } = settings
  const isListed = (await call('experiments.datasets')).some(({ id }) => id === settings.testDataset)
  const request = { ...others, ...(!proposeRepeats && { repeats }), ...(!isListed && { testDataset: null }) }
  return { dataset, name: name === datasetName ? '' : name, request }
}
