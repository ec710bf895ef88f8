import { readdirSync } from 'node:fs'

/** Runs the default export of each script in a folder, or of the named ones. Subfolders hold what they share. */
export async function runParts(folder: URL, names: string[], argument: unknown): Promise<void> {
  const available = readdirSync(folder)
    .filter((file) => file.endsWith('.ts') && file !== 'run.ts')
    .map((file) => file.slice(0, -'.ts'.length))
  const unknown = names.find((name) => !available.includes(name))
  if (unknown) throw new Error(`There is no "${unknown}". Choose from: ${available.join(', ')}.`)
  for (const name of names.length > 0 ? names : available) {
    console.log(`\n== ${name}`)
    const part: { default(argument: unknown): Promise<void> } = await import(
      new URL(`${name}.ts`, folder).href
    )
    await part.default(argument)
  }
}
