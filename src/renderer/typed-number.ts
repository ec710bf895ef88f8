/** A Chinese input method types full-width digits and marks, and a paper's minus is not a hyphen. */
export function withPlainDigits(typed: string): string {
  return typed.normalize('NFKC').replaceAll('。', '.').replaceAll('−', '-').trim()
}
