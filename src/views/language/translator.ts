/**
 * Puts messages into one language.
 * @module
 */
import type { Detail, MessageKey } from '../../engine/core/message';
import type { CellNamer } from './cells';
import { directionOf, type Language, localeOf } from './languages';
import { withSchoolSigns } from './numbers';

type Details = Record<string, Detail | undefined>;

/** A compiled ICU message. */
export type Formatter = (details: Details) => string;

/** One language's messages. */
export class Translator {
  private readonly lists: Record<'either' | 'all', Intl.ListFormat>;
  private readonly dates: Intl.DateTimeFormat;

  constructor(
    private readonly language: Language,
    private readonly formatterOf: (key: string) => Formatter | undefined,
  ) {
    const locale = localeOf(language);

    this.lists = {
      either: new Intl.ListFormat(locale, { type: 'disjunction' }),
      all: new Intl.ListFormat(locale),
    };
    this.dates = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  }

  /** A message with its details. A saved message whose key no longer exists is blank. */
  message(key: MessageKey, details: Details = {}, label: CellNamer = String): string {
    const write = this.formatterOf(key);
    if (!write) return '';
    const filled: Details = {};
    for (const name in details) {
      const detail = details[name];
      filled[name] = typeof detail === 'object' ? this.say(detail, label) : detail;
    }
    if (filled.sum !== undefined)
      filled.sum = this.leftToRight(withSchoolSigns(this.language, `${filled.sum}`));
    return write(filled);
  }

  /** A message or phrase in words. */
  say(detail: Detail, label: CellNamer = String): string {
    if (typeof detail !== 'object') return `${detail}`;
    switch (detail.kind) {
      case 'holes':
        return this.leftToRight(detail.cells.map((hole) => label(hole)).join('-'));
      case 'either':
      case 'all':
        return this.lists[detail.kind].format(detail.items.map((item) => this.say(item, label)));
      case 'quote':
        return this.message('common.quote', { text: this.leftToRight(detail.text) });
      case 'date':
        return this.dates.format(Date.parse(detail.date));
      default:
        return `${detail.inWords ?? this.message(detail.kind, detail, label)}`;
    }
  }

  /** Keeps notation and calculations from being mirrored in a sentence that runs right to left. */
  private leftToRight(text: string): string {
    return directionOf(this.language) === 'rtl' ? `\u2066${text}\u2069` : text;
  }
}
