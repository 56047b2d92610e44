/**
 * Saves the settings form. The language is a cookie; the rest is saved with the player.
 * @module
 */
import { isZone } from '../../engine/core/zones';
import type { Params } from '../../engine/core/backend';
import { HOLE_LABELS, THEMES } from '../../engine/play/preferences';
import { LIFETIME_MS } from '../../players/lifetime';
import { LANGUAGE_CODES } from '../../views/language/languages';
import type { Context } from '../http/context';
import { keepLanguage } from '../http/language';
import { badForm, cookieOptions, formOf } from '../http/request';
import { forgetZone } from '../http/zone';

function choice<T extends string>(text: string | undefined, choices: readonly T[]): T | undefined {
  const chosen = choices.find((each) => each === text);
  if (text !== undefined && !chosen) throw badForm();
  return chosen;
}

const FIELDS = ['lang', 'labels', 'sums', 'sound', 'tz', 'theme'];

/** The fields that differ from what the page showed, so that an old page undoes no later choice. */
function changedFields(ctx: Context): Params {
  const shown = new URLSearchParams(formOf(ctx, ['shown']).shown);
  const fields = Object.entries(formOf(ctx, FIELDS));
  return Object.fromEntries(fields.filter(([name, value]) => value !== shown.get(name)));
}

/** Saves the fields that were changed. An empty `tz` leaves the zone to the page's script. */
export async function saveSettings(ctx: Context): Promise<void> {
  const { tz, ...form } = changedFields(ctx);
  const language = choice(form.lang, LANGUAGE_CODES);
  const sums = choice(form.sums, ['on', 'off']);
  const sound = choice(form.sound, ['on', 'off']);
  const changes = {
    sound: sound && sound === 'on',
    sums: sums && sums === 'on',
    labels: choice(form.labels, HOLE_LABELS),
    theme: choice(form.theme, THEMES),
  };
  if (tz && !isZone(tz)) throw badForm();
  await ctx.updatePlayer((player) => {
    player.preferences.set(changes);
    if (tz !== undefined) player.preferences.setZone(tz);
    player.profile.update({ lasting: true });
  });

  // If the language field is unchanged, the site keeps following the browser's language.
  if (language !== ctx.viewer.language) keepLanguage(ctx, language);
  const lasting = { ...cookieOptions(ctx), maxAge: LIFETIME_MS };
  if (tz)
    ctx.res.cookie('tz', tz, { ...lasting, encode: String }).cookie('tz-chosen', '1', lasting);
  else if (tz === '') forgetZone(ctx);
}
