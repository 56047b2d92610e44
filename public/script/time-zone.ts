import { find } from './dom';

const cookie = (name: string): string | undefined =>
  new RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1];

/** Saves the device's time zone in a cookie, unless the player has chosen a zone. */
export function saveTimeZone(): void {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone || cookie('tz-chosen') || decodeURIComponent(cookie('tz') ?? '') === zone) return;
  const path = find('.brand')!.getAttribute('href')!.slice(0, -1) || '/';
  document.cookie = `tz=${zone};path=${path};max-age=34560000;samesite=lax`;
  // Reload a page that shows daily puzzles if the server rendered it for a different date.
  const shown = document.documentElement.dataset.today;
  const isAboutToday = /\/(daily|today|puzzles|archive)$/.test(location.pathname);
  if (isAboutToday && cookie('tz') === zone && shown !== new Date().toLocaleDateString('sv')) {
    location.reload();
  }
}
