/**
 * The language of a request.
 * @module
 */
import { LRUCache } from 'lru-cache';
import { LIFETIME_MS } from '../../players/lifetime';
import { LANGUAGE_CODES, type Language } from '../../views/language/languages';
import type { Context } from './context';
import { cookieOf, cookieOptions } from './request';

/** By `Accept-Language` header. Browsers send few different ones, and parsing would slow each click. */
const accepted = new LRUCache<string, Language>({ max: 500 });

/** The language of a code such as `de` or `pt-BR`, if we have it. */
function languageNamed(code?: string | null): Language | undefined {
  const wanted = code?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGE_CODES.find((each) => each === wanted);
}

/** The language that the address asks for with `lang=`. */
export function languageAskedFor(ctx: Context): Language | undefined {
  return languageNamed(/[?&]lang=([\w-]+)/i.exec(ctx.req.url)?.[1]);
}

/** Remembers a language in the cookie `lang`. `''` goes back to the browser's. */
export function keepLanguage(ctx: Context, language: string | undefined): void {
  if (language) ctx.res.cookie('lang', language, { ...cookieOptions(ctx), maxAge: LIFETIME_MS });
  else if (language === '') ctx.res.clearCookie('lang', cookieOptions(ctx));
}

/** The language to reply in: that of the address, else of the cookie, else of the browser. */
export function languageOf(ctx: Context): Language {
  const header = ctx.req.headers['accept-language'] ?? '';
  let language =
    languageAskedFor(ctx) ?? languageNamed(cookieOf(ctx, 'lang')) ?? accepted.get(header);
  if (!language) {
    language = ctx.req.acceptsLanguages().map(languageNamed).find(Boolean) ?? 'en';
    accepted.set(header, language);
  }
  return language;
}
