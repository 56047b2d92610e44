/**
 * The time zones that a player can choose from.
 *
 * @module
 */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Language, localeOf } from '../language/languages';

/** `Intl` lists these zones by names that the time zone database has since replaced. */
const RENAMED: Partial<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Buenos_Aires': 'America/Argentina/Buenos_Aires',
  'America/Catamarca': 'America/Argentina/Catamarca',
  'America/Coral_Harbour': 'America/Atikokan',
  'America/Cordoba': 'America/Argentina/Cordoba',
  'America/Godthab': 'America/Nuuk',
  'America/Indianapolis': 'America/Indiana/Indianapolis',
  'America/Jujuy': 'America/Argentina/Jujuy',
  'America/Louisville': 'America/Kentucky/Louisville',
  'America/Mendoza': 'America/Argentina/Mendoza',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

/** The name that a zone has today. */
export function currentZoneName(zone: string): string {
  return RENAMED[zone] ?? zone;
}

/** Every zone, by the name that it has today. */
const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').map(currentZoneName)];

/** A zone's id, and its name in one language. */
interface ZoneOption {
  value: string;
  text: string;
}

/**
 * For a date this early, `Intl` names a zone by its own country or city, such as "Austria Time".
 * For a later one it gives a name that many zones share, such as "Central European Time".
 */
const BEFORE_SHARED_NAMES = Date.UTC(1960, 0);

function optionOf(timeZone: string, language: Language): ZoneOption {
  const format = new Intl.DateTimeFormat(localeOf(language), {
    timeZone,
    timeZoneName: 'longGeneric',
  });
  const name = format
    .formatToParts(BEFORE_SHARED_NAMES)
    .find(({ type }) => type === 'timeZoneName');
  return { value: timeZone, text: timeZone === 'UTC' || !name ? timeZone : name.value };
}

/** Naming all zones takes about 60 ms, so other requests may run after each one. */
async function listZones(language: Language): Promise<ZoneOption[]> {
  const options: ZoneOption[] = [];
  for (const zone of ZONES) options.push(await nextTurn(optionOf(zone, language)));
  const { compare } = new Intl.Collator(localeOf(language));
  return options.sort((a, b) => compare(a.text, b.text));
}

const lists = new Map<Language, Promise<ZoneOption[]>>();

/** Every zone, named and sorted in `language`. A `chosen` zone that is not among them comes first. */
export async function zoneOptions(language: Language, chosen: string): Promise<ZoneOption[]> {
  const list = lists.get(language) ?? listZones(language);
  lists.set(language, list);
  return !chosen || ZONES.includes(chosen)
    ? list
    : [{ value: chosen, text: chosen }, ...(await list)];
}
