/** How long each route holds the request thread, for a new player and with every limit reached. */
import { join } from 'node:path';
import { loadResources } from '../../src/resources';
import { ms, printTable } from '../report';
import { using } from '../servers';
import { expand, faultsOf, routesOfApp } from './coverage';
import { REQUESTS } from './list';
import { launchProbed, longestHold } from './probe';
import { buildScene, SIZES } from './scene';

/** No request may hold the request thread for longer than this at a stretch. */
const MAX_HOLD_MS = 50;

/** The hold of each request of each route, on a server that has just started. */
async function measure(folder: string, size: keyof typeof SIZES): Promise<Map<string, number[]>> {
  const scene = await buildScene(folder, SIZES[size]);
  return using(launchProbed(folder), async (server) => {
    scene.server.url = server.url;
    const holds = new Map<string, number[]>();
    for (const [entry, stepsOf] of Object.entries(REQUESTS)) {
      for (const { route, game } of expand(entry)) {
        const steps = await stepsOf({ ...scene, ...scene.games[game], path: route.split(' ')[1] });
        if (!steps.length) throw new Error(`${route} has no request`);
        const held: number[] = [];
        await longestHold(server);
        for (const step of steps) {
          await (step.by ?? scene.player).send(step);
          held.push(await longestHold(server));
        }
        holds.set(route, held);
      }
    }
    return holds;
  });
}

export async function benchRoutes(scratch: string): Promise<void> {
  const faults = faultsOf(Object.keys(REQUESTS), routesOfApp(loadResources()));
  if (faults.length) throw new Error(faults.join('\n'));
  const fresh = await measure(join(scratch, 'routes-new'), 'new');
  const full = await measure(join(scratch, 'routes-full'), 'full');
  const routes = [...fresh].map(([route, held]) => ({ route, holds: [held, full.get(route)!] }));
  printTable(
    'The longest hold on the request thread, for each request',
    ['Route', 'New player', 'Every limit reached'],
    routes.map(({ route, holds }) => [route, ...holds.map((held) => held.map(ms).join(', '))]),
  );
  const slow = routes.filter(({ holds }) => Math.max(...holds.flat()) > MAX_HOLD_MS);
  if (slow.length)
    throw new Error(`Over ${MAX_HOLD_MS} ms: ${slow.map(({ route }) => route).join(', ')}`);
}
