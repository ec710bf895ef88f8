export function reportLimit(name: string, value: number, limit: number): void {
  console.log(
    `${name}: ${Number(value.toPrecision(3))} (at most ${limit}: ${value <= limit ? 'met' : 'MISSED'})`,
  )
}
