/**
 * The files that programs read: `robots.txt` for crawlers, and the manifest for a home screen.
 * @module
 */
import { directionOf } from '../../views/language/languages';
import { GAME_ROUTES } from '../games';
import type { Routes } from '../http/context';

/** Addresses that start a game, run a search, or link on without end. Other private pages say `noindex`. */
const DISALLOWED = [
  '/*/new',
  '/*/next',
  '/*/verdict',
  '/*/mistake',
  '/*/analyse',
  '/*/analysis.json',
  '/*/practice',
  '/*/embed',
  '/*/sheet',
  '/*/archive?',
  '/*/edit?',
  '/*level=',
  '/*seed=',
  ...Object.values(GAME_ROUTES).flatMap(({ disallow }) => disallow),
  '/you',
  '/offline',
];

/** The light page's background, as `--paper` in `base.css`. */
const PAPER = '#f7f2e9';

/** Adds both. */
export function crawlerRoutes(router: Routes): void {
  router.get('/robots.txt', (ctx) => {
    const rules = DISALLOWED.map((path) => `Disallow: ${ctx.req.baseUrl}${path}\n`);
    ctx.res.set('Cache-Control', 'public, max-age=86400');
    ctx.res.type('text').send(`User-agent: *\n${rules.join('')}`);
  });

  router.get('/manifest.webmanifest', (ctx) => {
    const { viewer } = ctx;
    const icon = (name: string, sizes: string, type: string): object => ({
      src: viewer.asset(name),
      sizes,
      type,
    });
    ctx.res.set('Cache-Control', 'private, no-cache').vary('Accept-Language, Cookie');
    ctx.res.type('application/manifest+json').json({
      name: viewer.t('manifest.name'),
      description: viewer.t('manifest.description'),
      lang: viewer.language,
      dir: directionOf(viewer.language),
      // An installed app is known by its id, which would otherwise follow the start.
      id: viewer.url('/'),
      start_url: viewer.url('/today'),
      scope: viewer.url('/'),
      display: 'standalone',
      background_color: PAPER,
      theme_color: PAPER,
      icons: [
        icon('icon.svg', 'any', 'image/svg+xml'),
        icon('icon-192.png', '192x192', 'image/png'),
        icon('icon-512.png', '512x512', 'image/png'),
      ],
    });
  });
}
