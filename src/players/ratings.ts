/**
 * A player's first tries at graded puzzles, which give their level in each game.
 * @module
 */
import { GRADES, type Puzzle } from '../engine/core/puzzle';
import type { GameName } from '../engine/games/names';
import { LISTINGS } from '../engine/library/packs/packs';
import {
  earliestTries,
  gradeOf,
  openSuggestion,
  outcomeOfPlay,
  outcomeOfResult,
  type RatingRecord,
  type TryOutcome,
} from '../engine/next/first-tries';
import { type Standing, standingOf } from '../engine/next/rating';
import type { Play } from '../engine/play/play';
import { RATING_RECORDS } from './format/kinds/ratings';
import { RESULT_RECORDS } from './format/kinds/results';
import type { Records } from './records';
import type { Results } from './results';

/** What a player can ask for in place of a suggested puzzle. */
export const SKIPS = ['easier', 'skip', 'harder'] as const;

/** One of {@link SKIPS}. */
export type Skip = (typeof SKIPS)[number];

/** Reads and saves first tries. */
export class Ratings {
  constructor(
    private readonly records: Records,
    private readonly results: Results,
    private readonly now: number,
  ) {}

  private async saved(game: GameName): Promise<RatingRecord> {
    return (await this.records.get(RATING_RECORDS, game)) ?? { tries: [] };
  }

  /** The saved record, plus a first try for each listed puzzle that has only a result, such as one from an old export. */
  async record(game: GameName): Promise<RatingRecord> {
    const saved = await this.saved(game);
    const known = new Set(saved.tries.map(({ key }) => key));
    const others = LISTINGS.filter(({ puzzle }) => puzzle.game === game && !known.has(puzzle.key));
    const results = await this.results.of(others);
    const derived = others.flatMap(({ puzzle: { key }, grade }) => {
      const best = results.get(key);
      if (!best) return [];
      return { key, grade, time: (best.firstWin ?? best).time, outcome: outcomeOfResult(best) };
    });
    return { ...saved, tries: earliestTries([...saved.tries, ...derived]) };
  }

  /** The player's level in a game, and its history. */
  async standing(game: GameName): Promise<Standing> {
    return standingOf((await this.record(game)).tries);
  }

  /** A time that is later than all in the record, so that offline games that arrive together keep their order. */
  private timeAfter({ tries, suggested, asked }: RatingRecord): number {
    return Math.max(this.now, ...[tries.at(-1), suggested, asked].map((it) => (it?.time ?? 0) + 1));
  }

  /**
   * Records the first try, if none is recorded. If the puzzle already has a saved result, its
   * outcome and time are used instead of `ending`.
   */
  private async endTry({ game, key }: Puzzle, grade: number, ending: TryOutcome): Promise<void> {
    const saved = await this.saved(game);
    if (saved.tries.some((each) => each.key === key)) return;
    const best = await this.records.get(RESULT_RECORDS, key);
    const time = best ? (best.firstWin ?? best).time : this.timeAfter(saved);
    const outcome = best ? outcomeOfResult(best) : ending;
    await this.records.merge(RATING_RECORDS, game, { tries: [{ key, grade, time, outcome }] });
  }

  /** Notes what a press did to a first try. Call it before the press's score is saved. */
  async note(play: Play, isCoachOn: boolean): Promise<void> {
    const { puzzle } = play;
    const grade = gradeOf(puzzle);
    if (!grade) return;
    const outcome = outcomeOfPlay(play, isCoachOn);
    if (outcome) return this.endTry(puzzle, grade, outcome);
    // A newcomer's first suggestion, and one that was opened offline, have not been saved yet.
    // Set work and a friend's link have the same label, and must not replace one that has been.
    if (puzzle.grade && play.screen.moved && !openSuggestion(await this.saved(puzzle.game)))
      await this.keepSuggesting(puzzle);
  }

  /**
   * Saves a puzzle as the suggestion, so that it stays when other puzzles change the level. Only a
   * suggested puzzle has a `grade`; any other is ignored.
   */
  async keepSuggesting({ game, key, grade }: Puzzle): Promise<void> {
    if (!grade) return;
    const saved = await this.saved(game);
    if (saved.suggested?.key === key || saved.tries.some((each) => each.key === key)) return;
    const suggested = { key, grade, time: this.timeAfter(saved) };
    await this.records.merge(RATING_RECORDS, game, { tries: [], suggested });
  }

  /** Leaves a graded puzzle for another. It is a miss if the player had begun it, or finds it too hard. */
  async skip({ puzzle, effort }: Play, skip: Skip): Promise<void> {
    const grade = gradeOf(puzzle);
    if (!grade) return;
    const isMiss = skip === 'easier' || (skip === 'skip' && effort.tries > 0);
    await this.endTry(puzzle, grade, isMiss ? 'lost' : 'unrated');
    if (skip === 'skip') return;
    const wanted =
      skip === 'easier' ? Math.max(GRADES.min, grade - 1) : Math.min(GRADES.max, grade + 1);
    const asked = { grade: wanted, time: this.timeAfter(await this.saved(puzzle.game)) };
    await this.records.merge(RATING_RECORDS, puzzle.game, { tries: [], asked });
  }
}
