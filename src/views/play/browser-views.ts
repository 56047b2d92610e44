/**
 * The templates and messages that the play page's script draws with. Only these are compiled for
 * the browser, and the script throws if it asks for a message that is not among them.
 *
 * @module
 */
import type { MessageKey } from '../../engine/core/message';

/** The templates, by name. */
export const BROWSER_TEMPLATES = [
  ...['live', 'fold', 'posting', 'ending', 'daily', 'tries', 'rescue'].map(
    (name) => `play/${name}`,
  ),
  ...['heading', 'board', 'cells', 'message', 'moves', 'move'].map((name) => `parts/${name}`),
  ...['verdict', 'warning', 'stars', 'diagram'].map((name) => `parts/${name}`),
  ...['library/new-day', 'library/next-day', 'lessons/panel', 'next/skip'],
];

/** A message's key, or the part before its dot to stand for all that begin so. */
export type MessageGroup<Key = MessageKey> = Key extends `${infer Group}.${string}`
  ? Group | Key
  : never;

/** The messages that all games share. Each game's `GameView` adds its own. */
export const BROWSER_MESSAGES: MessageGroup[][] = [
  ['next.other', 'next.easier', 'next.skip', 'next.harder'],
  ['play', 'restart', 'typing', 'notation', 'numbering', 'cell', 'advice', 'goal', 'par'],
  [
    'ending',
    'feat',
    'effort',
    'daily',
    'coach',
    'conflict',
    'stale.overtaken',
    'device.otherPlayer',
  ],
  ['common.copy', 'common.quote', 'common.stars', 'board.label', 'analysis.open', 'more.daily'],
  ['more.welcome', 'more.others', 'more.settings', 'help.stuck', 'library.dailies'],
  ['verdict.lost', 'verdict.why', 'verdict.thinking', 'verdict.thinkLonger', 'review.thisLost'],
  [
    'offline.unsaved',
    'offline.held',
    'offline.noRoom',
    'offline.needsServer',
    'offline.needsConnection',
    'address.damagedMoves',
  ],
  ['learn.step', 'learn.retry', 'learn.offPlan', 'learn.overview'],
];
