/**
 * The sound and the vibration that go with a move, as data. The page's script plays them.
 * @module
 */
import { chainLengths, type Moment } from '../../engine/play/feats';
import type { Play } from '../../engine/play/play';

/** Notes to play one after the other, and a vibration. */
export interface Cue {
  /** Each note's pitch in hertz, and how long it rings in seconds. */
  notes: { hertz: number; seconds: number }[];
  /** Milliseconds on, off, on and so on, as `navigator.vibrate` takes them. */
  vibration: number[];
}

const CLICK_HERTZ = 880;

/** Semitones above the click. Each jump of a chain takes the next, up a pentatonic scale. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];

/** The tune of a win, in semitones from the click. */
const TUNES: Record<Moment, number[]> = {
  quiet: [-5, 0],
  good: [-12, -8, -5, 0],
  great: [-12, -8, -5, 0, -5, 0, 4],
};

function note(semitones: number, seconds: number): Cue['notes'][number] {
  return { hertz: CLICK_HERTZ * 2 ** (semitones / 12), seconds };
}

/** The cue of the move that has just been made. `moment` is present if it won the game. */
export function cueOf(play: Play, moment?: Moment): Cue {
  const chain = Math.min(chainLengths(play).at(-1) ?? 1, SCALE.length);
  const click = note(SCALE[chain - 1], chain > 1 ? 0.14 : 0.05);
  if (!moment) return { notes: [click], vibration: [8 + 4 * chain] };
  const tune = TUNES[moment].map((semitones) => note(semitones, 0.45));
  return { notes: [click, ...tune], vibration: moment === 'quiet' ? [30] : [30, 70, 30, 70, 90] };
}
