/**
 * The requests that are made of each route, in this order. A new route needs an entry here:
 *
 * ```ts
 * 'GET /practice': plain,
 * 'GET /GAME/why': atLoss,
 * 'POST /you/thing': ({ path }) => [{ path, body: { action: 'do' } }],
 * ```
 *
 * Choose the requests that cost most. `GAME` stands for each game in turn.
 */
import { formatMoves, formatNumbered } from '../../src/engine/core/line';
import type { GameName } from '../../src/engine/games/names';
import { PACKS } from '../../src/engine/library/packs/packs';
import { packUrl } from '../../src/views/library/links';
import { Browser, type Call } from './browser';
import { batchOf, lostGame } from './puzzles';
import { fileOf, namesOf, type Scene, tasksOf } from './scene';

/** A request, and who sends it if the scene's player does not. */
export type Step = Call & { by?: Browser };

/** The scene, the route's path, and the player's lost game in the route's game. */
export type Stage = Scene & Scene['games'][GameName] & { path: string };

type Steps = (stage: Stage) => Step[] | Promise<Step[]>;

const ONE_MORE_CLASS = { create: 'class', name: 'One more' };
const HTMX = { 'HX-Request': 'true' };
const SCRIPT = { ...HTMX, 'HX-Snapshot': 'true' };
/** Two kinds of combining mark by turns, which normalising has to sort. */
const marks = (count: number): string => 'a' + '\u0301\u0316'.repeat(count / 2);

const plain: Steps = ({ path }) => [{ path }];
const atStart: Steps = ({ path, query }) => [{ path: `${path}?${query}` }];
const atLoss: Steps = ({ path, query, moves }) => [{ path: `${path}?${query}&moves=${moves}` }];
const postAtLoss =
  (body: Call['body']): Steps =>
  ({ path, query, moves }) => [{ path: `${path}?${query}&moves=${moves}`, body }];
/** A page of the class and, for its query, of the first pupil. */
const ofClass: Steps = ({ path, school }) => [{ path: path.replace('/groups/:id', school.page) }];
const ofPupil: Steps = ({ path, school }) => [
  { path: `${path.replace('/groups/:id', school.page)}?member=${school.members[0].id}` },
];

/** The requests for the static files that the play page names, and those that its style sheets name. */
async function staticFiles({ player, query }: Stage, name: RegExp): Promise<Step[]> {
  const pathsIn = async (path: string): Promise<string[]> => {
    const { text } = await player.send({ path, headers: { 'Accept-Encoding': 'identity' } });
    return (text.match(/\/static\/[^"')\s]+/g) ?? []).map((each) => each.replaceAll('&amp;', '&'));
  };
  const paths = await pathsIn(`/pegs?${query}`);
  paths.push(...(await pathsIn(paths.find((path) => path.includes('?'))!)));
  return [...new Set(paths)].filter((path) => name.test(path)).map((path) => ({ path }));
}

/** The query of a new link to the scene's player. */
async function newLink({ player }: Scene): Promise<string> {
  return `?${(await player.post('/you', { action: 'link' })).split('?')[1]}`;
}

export const REQUESTS: Record<string, Steps> = {
  'GET /healthz': plain,
  'GET /favicon.ico': plain,
  'GET /robots.txt': plain,
  'GET /manifest.webmanifest': plain,
  'GET /service-worker.js': plain,
  'GET /help': plain,
  'GET /help/teachers': plain,
  'GET /': plain,
  'POST /': ({ path }) => [{ path, body: { cell: '19' }, headers: HTMX }],
  'GET /GAME': atStart,
  'GET /static/:name': (stage) => staticFiles(stage, /^[^?]*$/),
  'GET /static/board.css': (stage) => staticFiles(stage, /css\?/),
  'GET /static/wood.svg': (stage) => staticFiles(stage, /svg\?/),
  'POST /GAME': ({ path, query, puzzle }) => {
    const post = (body: Call['body'], headers = HTMX): Step => ({
      path: `${path}?${query}`,
      body,
      headers,
    });
    return [
      post(batchOf(puzzle, 'many', 4), SCRIPT),
      post(batchOf(puzzle, 'long', 100), SCRIPT),
      post({ action: 'new' }),
      post(`move=${marks(7900)}`),
      post({ action: 'hint' }),
      post({ move: formatNumbered(lostGame(puzzle, '0')) }),
      post({ action: 'rescue' }),
    ];
  },
  'GET /GAME/verdict': atLoss,
  'GET /GAME/mistake': atLoss,
  'GET /GAME/goodbye': atStart,
  'GET /GAME/daily': plain,
  'GET /GAME/next': plain,
  'POST /GAME/next': postAtLoss({ skip: 'easier' }),
  'GET /GAME/archive': plain,
  'GET /GAME/new': atStart,
  'GET /GAME/picture.svg': atLoss,
  'GET /GAME/picture.png': atLoss,
  'GET /GAME/embed': atLoss,
  'GET /GAME/replay': atLoss,
  'POST /GAME/replay': postAtLoss({}),
  'GET /GAME/analyse': ({ path, query, moves, puzzle }) => {
    const lines = ['1', '2', '3', '4', '5'].map((seed) => formatMoves(lostGame(puzzle, seed)));
    return [
      { path: `${path}?${query}` },
      { path: `${path}?${query}&moves=${moves}&lines=${lines.join('-')}` },
    ];
  },
  'GET /GAME/analysis.json': atStart,
  'POST /GAME/analyse': postAtLoss({ cell: '1' }),
  'GET /GAME/why': atLoss,
  'POST /GAME/why': postAtLoss({}),
  'GET /practice': plain,
  'GET /GAME/practice': atLoss,
  'POST /GAME/practice': postAtLoss({ cell: '1' }),
  'GET /GAME/sheet': ({ path, size }) => [
    { path: `${path}?seed=1&level=easy&answers=1&count=${size.isFull ? 24 : 2}` },
  ],
  'GET /GAME/edit': atStart,
  'POST /pegs/edit': ({ path, query }) => [
    { path: `${path}?${query}`, body: { cell: '1' }, headers: HTMX },
  ],
  'POST /tiles/edit': ({ path }) => [
    { path, body: Object.fromEntries([...'123456789'].map((at) => [`square${at}`, `9${at}`])) },
  ],
  'GET /pegs/finishes': atStart,
  'GET /pegs/pairs': atStart,
  'GET /pegs/solve': atStart,
  'POST /pegs/solve': ({ path, query }) => [
    { path: `${path}?${query}`, body: { cell: '1' }, headers: HTMX },
  ],
  'GET /pegs/solve/verdict': atStart,
  'GET /today': plain,
  'GET /puzzles': plain,
  'GET /puzzles/in-progress': plain,
  'GET /puzzles/PACK': () => PACKS.map((pack) => ({ path: packUrl(pack) })),
  'GET /learn': plain,
  'GET /offline': plain,

  'GET /groups': plain,
  'POST /groups': ({ path }) => [{ path, body: ONE_MORE_CLASS }],
  'GET /groups/set': ({ path }) => [{ path: `${path}?puzzles=/learn` }],
  'GET /groups/join': ({ path, school }) => [{ path: `${path}?code=${school.invitation.code}` }],
  'GET /groups/:id': ({ school, friends, pupil }) => [
    { path: school.page },
    { path: school.page, headers: HTMX },
    { path: school.page, by: pupil },
    { path: friends.page },
  ],
  'GET /groups/:id/results.csv': ofClass,
  'GET /groups/:id/year.csv': ofClass,
  'GET /groups/:id/summary': ofClass,
  'GET /groups/:id/projector': ofClass,
  'GET /groups/:id/report': ofPupil,
  'POST /groups/:id/preview': ({ school, size, puzzle }) => [
    { path: `${school.page}/preview`, body: { puzzles: tasksOf(size, 0, puzzle) } },
  ],
  'GET /groups/:id/replay': ({ school: { page, members, assignment, task } }) => [
    { path: `${page}/replay?member=${members[0].id}&assignment=${assignment}&puzzle=${task}` },
  ],
  'GET /groups/:id/member': ofPupil,
  'GET /groups/:id/cards': ofClass,
  'GET /groups/:id/code': ofClass,
  'GET /groups/:id/delete': ofClass,
  'GET /groups/:id/join': ({ school }) => [
    { path: `${school.page}/join?key=${school.invitation.key}` },
  ],
  'POST /groups/:id/join': ({ friends: { page, invitation }, server }) => [
    {
      path: `${page}/join?key=${invitation.key}`,
      body: { action: 'join', name: 'Last' },
      by: new Browser(server),
    },
  ],
  'GET /groups/:id/card': ({ school }) => [
    { path: `${school.page}/card?key=${school.members[0].card?.key}` },
  ],
  'POST /groups/:id/card': ({ school, pupil }) => [
    {
      path: `${school.page}/card?key=${school.members[0].card?.key}`,
      body: { action: 'enter' },
      by: pupil,
    },
  ],
  'POST /groups/:id/next': ({ school, pupil }) => [
    { path: `${school.page}/next`, body: {}, by: pupil },
  ],
  'GET /groups/card': plain,
  'POST /groups/card': ({ path, pupil }) => [{ path, body: { action: 'without-card' }, by: pupil }],
  'GET /groups/:id/teachers': ofClass,
  'POST /groups/:id/teachers': ({ school }) => [
    { path: `${school.page}/teachers`, body: { action: 'add-colleague', name: 'Colleague' } },
  ],
  'GET /groups/:id/move': ofClass,
  'POST /groups/:id/move': async ({ school, player }) => {
    const other = await player.post('/groups', ONE_MORE_CLASS);
    const ticks = Object.fromEntries(school.members.map(({ id }) => [`pupil-${id}`, 'on']));
    const move = (from: string, to: string): Step => ({
      path: `${from}/move`,
      body: { action: 'move', to: to.split('/')[2], keep: 'on', ...ticks },
    });
    return [move(school.page, other), move(other, school.page)];
  },
  'POST /groups/:id': ({ school: { page: path, members }, size, puzzle }): Step[] => [
    { path, body: { action: 'add', names: namesOf(size.members) } },
    { path, body: `action=add&names=${Array(13).fill(marks(9990)).join('\n')}`, status: 400 },
    { path, body: { action: 'unassign' } },
    { path, body: { action: 'assign', puzzles: tasksOf(size, 0, puzzle) } },
    { path: `${path}?member=${members[0].id}`, body: { action: 'remove' } },
    { path, body: { action: 'delete' } },
  ],

  'POST /you': ({ path, size }): Step[] => [
    { path, body: fileOf(size, 1) },
    { path, body: { action: 'rename', 'own-name': 'Ada' } },
    { path, body: `action=rename&own-name=${marks(7900)}`, status: 400 },
    { path, body: { action: 'link' } },
  ],
  'GET /you': plain,
  'GET /you/export': ({ path }) => [{ path }, { path: `${path}?part=1&of=3` }],
  'GET /you/link': async (stage) => [{ path: stage.path + (await newLink(stage)) }],
  'GET /you/join': async (stage) => [
    { path: stage.path + (await newLink(stage)), by: new Browser(stage.server) },
  ],
  'POST /you/join': async (stage) => {
    const { path } = stage;
    const by = new Browser(stage.server);
    const other = new Browser(stage.server);
    const link = await newLink({ ...stage, player: other });
    return [
      // A device joins the player, leaves with a copy of everything, and merges that into a third.
      { path: path + (await newLink(stage)), body: { action: 'join' }, by },
      { path: '/you', body: { action: 'leave' }, by },
      { path: path + link, body: { action: 'merge' }, by },
    ];
  },
  'GET /you/sign-out': plain,
  'GET /you/remove': plain,
  'GET /you/erase': plain,
  'POST /you/erase': ({ path }) => [{ path, body: { action: 'erase' } }],
};
