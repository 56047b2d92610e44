import { cookie, setCookie } from './dom';

/** Saves the device's time zone in a cookie, unless the player has chosen a zone. */
export function saveTimeZone(): void {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone || cookie('tz-chosen') || decodeURIComponent(cookie('tz') ?? '') === zone) return;
  setCookie('tz', zone, 400);
  // Reload a page that shows daily puzzles if the server rendered it for a different date.
  const shown = document.documentElement.dataset.today;
  const isAboutToday = /\/(daily|today|puzzles|archive)$/.test(location.pathname);
  if (isAboutToday && cookie('tz') === zone && shown !== new Date().toLocaleDateString('sv')) {
    location.reload();
  }
}
