/** Small numbers go without Intl, whose first use would delay the page by tens of milliseconds. */
export function grouped(n: number, languageTag: string): string {
  return n < 1000 ? String(n) : n.toLocaleString(languageTag);
}

export const countInEnglish = (n: number, noun: string): string =>
  `${grouped(n, 'en')} ${noun}${n === 1 ? '' : 's'}`;

/** The forms are those that follow 1, 2 and 5. The last digit decides, except from 11 to 19. */
export function countInCroatian(n: number, one: string, few: string, many: string): string {
  const last = Math.floor(n / 10) % 10 === 1 ? 0 : n % 10;
  return `${grouped(n, 'hr')} ${[many, one, few, few, few][last] ?? many}`;
}
