/**
 * What a lesson shows on the play page: its words, and what it points at on the board. The page's
 * script runs this too, so a lesson keeps its arrows with no connection.
 * @module
 */
import { isSamePosition, type Move, type Position } from '../../engine/core/rules';
import { type LessonPlan, partAt, type PlanPart } from '../../engine/lessons/plan';
import { currentOutcome, type Play, positionOf } from '../../engine/play/play';
import type { DiagramView } from '../board/diagram';
import type { Scene } from '../board/scene';
import { liveViewOf } from '../games/live';
import { template, type Viewer } from '../viewer';

/** A step of a lesson, as plain data. */
export interface LessonFacts extends Omit<LessonPlan, 'puzzle' | 'proof'> {
  /** The lesson's steps, for moving between them. */
  steps: { url: string; isCurrent: boolean }[];
  text: string;
  overview?: DiagramView;
  /** The page that proves a related puzzle lost. */
  proofUrl?: string;
  isGuided: boolean;
}

/** What the solver found about a position of a guided step. */
export interface LessonFindings {
  isLost?: boolean;
  /** The package that is due can no longer be finished. */
  isOffPlan?: boolean;
  /** What went wrong, and the cells to point at. */
  fault?: { text: string; cells: readonly number[] };
  /** A move that keeps the win, for a player who has left the plan. */
  move?: Move;
}

/** Rescue counts as help, so Try again restarts a game that has no more moves than this. */
const MAX_MOVES_TO_RESTART = 3;

const render = template<{
  steps: LessonFacts['steps'];
  text: string;
  fault: { text: string; action: 'new' | 'rescue' } | undefined;
  isOffPlan: boolean;
  overview: DiagramView | undefined;
  /** The game's own HTML. */
  details: string;
}>('lessons/panel');

/** The move to draw an arrow for: the plan's, or else `found` if the player has left the plan. */
function guidedMove(
  { arrows }: LessonFacts,
  part: PlanPart,
  position: Position,
  found?: Move,
): Move | undefined {
  const index = part.positions.findIndex((each) => isSamePosition(each, position));
  if (arrows === 'all') return part.moves[index] ?? found;
  return arrows === 'first' && index === 0 ? part.moves[0] : undefined;
}

/** The lesson's HTML, its marks on the board, and the status that it gives a lost game. */
export function lessonPanel(
  viewer: Viewer,
  facts: LessonFacts,
  play: Play,
  findings: LessonFindings = {},
): { html: string; scene: Scene; status?: string } {
  const { puzzle, current } = play;
  const { fault, isOffPlan = false } = findings;
  const lesson = { ...facts, puzzle };
  const position = positionOf(play);
  const isOver = currentOutcome(play) === 'lost';
  const isLost = isOver || findings.isLost;

  // After a wrong move, the package that it broke stays outlined.
  const judged = isLost ? current.line.positions[current.cursor - 1] : position;
  const due = facts.isGuided ? partAt(lesson, judged) : undefined;
  const part = isOffPlan ? undefined : due;
  const move = due && !isLost ? guidedMove(facts, due, position, findings.move) : undefined;
  const details = liveViewOf(puzzle).lessonDetails?.(viewer, lesson, position, part);
  return {
    html: render(viewer, {
      steps: facts.steps,
      text: facts.text,
      fault: fault && {
        text: fault.text,
        action: current.cursor > MAX_MOVES_TO_RESTART ? 'rescue' : 'new',
      },
      isOffPlan: isOffPlan && !isLost,
      overview: facts.overview,
      details: details?.html ?? '',
    }),
    scene: {
      ...details?.scene,
      arrows: move ? [{ kind: 'guide', move }] : [],
      outlined: part?.outline,
      starred: part?.helper ? [part.helper] : [],
      flagged: fault?.cells,
    },
    status: isOver && details?.lostStatus ? viewer.say(details.lostStatus) : undefined,
  };
}
