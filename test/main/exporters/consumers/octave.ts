import { numberRows, readOutputs, run } from './support.ts'

export const octave = {
  name: 'Octave',
  format: 'matlab',
  probe: () => run('octave', ['--version']),
  async predict(cases, folder) {
    const calls = cases.map((one) => {
      const matrix = numberRows(one).join(';')
      return `fprintf('%.17g ', ${one.id}([${matrix}]).'); fprintf('\\n');`
    })
    const driver = folder.file('driver.m', calls.join('\n'))
    const flags = ['--no-window-system', '--norc', '--no-history', '--quiet']
    return readOutputs(await run('octave', [...flags, driver], folder.path), cases)
  },
}
