/**
 * Runs before the page is first painted. If the device knows more than the page shows, it marks the
 * page as behind, and the style sheet hides the outdated parts until a later script has drawn them.
 */
import type { KnownPlayer, StoredPress } from './offline/store';

const root = document.documentElement;
// This file is served from BASE_PATH/static.
const [basePath] = document.currentScript!.getAttribute('src')!.split(/\/static\/[^/]*$/);
const prefix = `pegs-and-tiles${basePath} `;

try {
  const player: KnownPlayer | null = JSON.parse(localStorage.getItem(`${prefix}player present`)!);
  const isCached = 'cached' in root.dataset;
  const hasUnsent = Object.keys(localStorage).some((key) => {
    if (!key.startsWith(`${prefix}press `)) return false;
    const { player: tag }: StoredPress = JSON.parse(localStorage[key]);
    return tag === root.dataset.player || player?.tags.includes(tag);
  });
  // A reload can fetch its page just before the former page has its last press confirmed.
  const hasLaterNews = player && player.time > Date.now() - performance.now();
  if (isCached || hasUnsent || hasLaterNews) root.dataset.behind = '';
  if (isCached && player) root.dataset.theme = player.preferences.theme;
} catch {
  // The browser refuses storage, so the device knows nothing.
}
