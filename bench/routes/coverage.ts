/** Compares the list of requests with the routes that the app has. */
import { MemoryStore } from 'express-session';
import { createApp } from '../../src/app';
import { GAME_NAMES, type GameName } from '../../src/engine/games/names';
import { PACKS } from '../../src/engine/library/packs/packs';
import type { Resources } from '../../src/resources';
import type { Services } from '../../src/routes/services';
import { createAssets } from '../../src/views/assets';
import { packUrl } from '../../src/views/library/links';

/** The part of an Express router's layer that names its routes. */
interface Layer {
  route?: { path: string | string[]; methods: Record<string, boolean> };
  handle: { stack?: Layer[] };
}

function routesIn({ route, handle }: Layer): string[] {
  if (!route) return handle.stack?.flatMap(routesIn) ?? [];
  const methods = Object.keys(route.methods).map((method) => method.toUpperCase());
  return methods.flatMap((method) => [route.path].flat().map((path) => `${method} ${path}`));
}

/** Every route of the app, such as `GET /pegs/why`. All packs count as one, and no path has a hash. */
export function routesOfApp(resources: Resources): string[] {
  const assets = createAssets(resources);
  // No request is served, so the routes need only the paths of the static files.
  const app = createApp(
    { assets } as Services,
    { trustProxy: false, rateLimit: 0, basePath: '' },
    { store: new MemoryStore(), secret: 'unused', name: 'unused' },
  );
  const names = new Map<string, string>([
    ...Object.entries(assets.paths).map(
      ([name, path]) => [`GET ${path}`, `GET /static/${name}`] as const,
    ),
    ...PACKS.map((pack) => [`GET ${packUrl(pack)}`, 'GET /puzzles/PACK'] as const),
  ]);
  const routes = routesIn({ handle: app.router } as unknown as Layer);
  return [...new Set(routes.map((route) => names.get(route) ?? route))];
}

/** The routes that an entry of the list stands for, each with the game whose puzzle it is given. */
export function expand(entry: string): { route: string; game: GameName }[] {
  const named = GAME_NAMES.find((game) => entry.includes(` /${game}`)) ?? GAME_NAMES[0];
  const games = entry.includes('GAME') ? GAME_NAMES : [named];
  return games.map((game) => ({ route: entry.replace('GAME', game), game }));
}

/** What is wrong with a list: each route that it lacks, and each entry that is no route. */
export function faultsOf(entries: readonly string[], routes: readonly string[]): string[] {
  const listed = entries.flatMap(expand).map(({ route }) => route);
  return [
    ...routes
      .filter((route) => !listed.includes(route))
      .map((route) => `${route} is not listed in bench/routes/list.ts`),
    ...listed
      .filter((route) => !routes.includes(route))
      .map((route) => `${route} is listed, but is no route`),
  ];
}
