import { literal } from '#main/exporters/source-text.ts'
import { numberRows, readOutputs, run } from './support.ts'

const COMPILER = process.env.CC ?? 'cc'
const FLAGS = ['-std=c99', '-pedantic', '-Wall', '-Wextra', '-Werror']

function callOf(one) {
  const { inputs, targets } = one.file.model
  const rows = numberRows(one).map(
    (row) => `{${row.map((value) => (Number.isNaN(value) ? 'NAN' : literal(value)))}}`,
  )
  return `{
    void ${one.id}(const double *inputs, double *outputs);
    const double rows[][${inputs.length}] = {${rows.join(',\n')}};
    double outputs[${targets.length}];
    for (int row = 0; row < ${rows.length}; row++) {
      ${one.id}(rows[row], outputs);
      for (int target = 0; target < ${targets.length}; target++) printf("%.17g ", outputs[target]);
    }
    puts("");
  }`
}

export const c = {
  name: 'a C compiler',
  format: 'c',
  probe: () => run(COMPILER, ['--version']),
  async predict(cases, folder) {
    // Every export defines `predict`, so each is renamed on its way into the one program.
    const units = cases.map(({ id }) =>
      folder.file(`unit_${id}.c`, `#define predict ${id}\n#include "${id}.c"\n`),
    )
    const main = `#include <math.h>\n#include <stdio.h>\nint main(void) {\n${cases.map(callOf).join('\n')}\n}\n`
    const program = folder.file('driver.exe')
    await run(COMPILER, [...FLAGS, folder.file('driver.c', main), ...units, '-lm', '-o', program])
    return readOutputs(await run(program, []), cases)
  },
}
