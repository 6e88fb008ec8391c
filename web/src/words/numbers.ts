/** Small numbers go without Intl, whose first use would delay the page by tens of milliseconds. */
export function grouped(n: number, languageTag: string): string {
  return n < 1000 ? String(n) : n.toLocaleString(languageTag);
}
