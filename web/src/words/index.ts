// Everything that the page says, except hints and levels, which come from the engine's catalogue.
import type { Language } from '../engine/types';
import { en } from './en';
import { hr } from './hr';
import { zh } from './zh';

/** English sets the shape, so a translation with a gap does not compile. */
export type Words = typeof en;

export const WORDS: Record<Language, Words> = { en, hr, zh };
