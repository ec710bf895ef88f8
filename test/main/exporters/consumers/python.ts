import { numberRows, run } from './support.ts'

const PYTHON = process.env.GWO_ELM_PYTHON ?? 'python3'

const DRIVER = `
import importlib, json, warnings
import numpy as np

warnings.simplefilter("error")
results = []
for case in json.load(open("python-cases.json", encoding="utf-8")):
    module = importlib.import_module(case["id"])
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        outputs = module.predict(case["rows"])
    assert np.array_equal(outputs, module.predict(np.array(case["numbers"], dtype=float))), "codes differ from labels"
    assert module.predict(case["numbers"][0]).shape == (1, len(module.TARGETS))
    results.append({
        "outputs": outputs.tolist(),
        "names": module.INPUTS + module.TARGETS,
        "warnings": [str(warning.message) for warning in caught],
    })
print(json.dumps(results))
`

export const python = {
  name: 'Python with NumPy',
  format: 'python',
  probe: () => run(PYTHON, ['-c', 'import numpy']),
  async predict(cases, folder) {
    const given = cases.map((one) => ({ id: one.id, rows: one.rows, numbers: numberRows(one) }))
    folder.file('python-cases.json', JSON.stringify(given))
    return JSON.parse(await run(PYTHON, [folder.file('driver.py', DRIVER)], folder.path))
  },
}
