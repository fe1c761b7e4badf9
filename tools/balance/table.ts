export type Target = [target: string, met: boolean];

export function row(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function heading(cells: readonly string[]): void {
  row(cells);
  row(cells.map(() => '---'));
}
