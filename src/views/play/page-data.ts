/**
 * What the play page shows besides the game, sorted by how long it stays true. {@link PuzzleFacts}
 * always hold, so a cached page may keep them. {@link PositionNotes} hold until the next move. And
 * {@link DailyProgress} is the player's, so the page's script takes it from the device's store.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { BestScore, Par, Score } from '../../engine/core/score';
import type { Runs } from '../../engine/library/daily/streak';
import type { GameName } from '../../engine/games/names';
import type { Play } from '../../engine/play/play';
import type { Motion } from '../board/motion';
import type { Scene } from '../board/scene';
import type { LessonFacts, LessonFindings } from '../lessons/panel';
import type { Link } from '../links';

/** A link to another puzzle. With its `gameId`, a page can skip a puzzle that the device knows is won. */
export interface OnwardLink extends Link {
  gameId?: string;
}

/** What belongs to the puzzle, whatever is on the board. */
export interface PuzzleFacts {
  caption: string;
  par?: Par;
  grade?: number;
  /** Replaces the instruction on a game that has not begun. */
  startWarning?: Message;
  /** Where a win may lead, the best first. */
  onward: OnwardLink[];
  /** The player's best result when the page was made. A later one can only be better. */
  best?: Score;
  /** This is the front page's game, and `isNewcomer` says that the player has yet to win any. */
  isHome?: boolean;
  isNewcomer?: boolean;
  lesson?: LessonFacts;
  /** HTML: the puzzle's place in a group's work. */
  task?: string;
  /** HTML: the tip that is shown while the game goes on. */
  tip?: string;
}

/** What the coach says of a position, and of the piece that is selected. */
export interface CoachNotes {
  /** HTML. */
  verdict: string;
  targets: Scene['targets'];
  /** The position is lost, although moves may be left. */
  isLost: boolean;
}

/** What the server has found out about the position on the board. */
export interface PositionNotes {
  coach?: CoachNotes;
  lesson?: LessonFindings;
  /** The number of the move that lost the game, or else the HTML that goes on to fetch it. */
  mistake?: number;
  mistakeLoader?: string;
  /** Says that a move here would push another game out of the player's saved ones. */
  warning?: string;
  /** HTML: the tip for a game that is over. */
  tip?: string;
  /** After a win: the player's best result on this puzzle, which may be an earlier one. */
  best?: Score;
  /** The level that this win raised the player to. */
  newLevel?: number;
  /** Where this ending leads. It is newer than the puzzle's own list. */
  onward?: OnwardLink[];
}

/** How the player stands with the daily puzzles. */
export interface DailyProgress {
  /** The days that count for each game's streak. */
  runs: Record<GameName, Runs>;
  /** Their result on this page's puzzle. */
  best?: BestScore;
}

/** A game to show. */
export interface PlayPageData {
  play: Play;
  facts: PuzzleFacts;
  notes: PositionNotes;
  /** Present on the page of a daily puzzle. */
  daily?: DailyProgress;
  /** The page loads with its fold open. After that, only the player opens and closes it. */
  isFoldOpen?: boolean;
  /** What the last press changed, which is animated. */
  motion?: Motion;
  /** The board shows a press that the server has not confirmed. */
  isUnsaved?: boolean;
  /** The server cannot be reached, so the coach has nothing to say. */
  isOffline?: boolean;
  /** A second line for the message, and the id that the message had if it is not new. */
  footnote?: string;
  messageId?: string;
}
