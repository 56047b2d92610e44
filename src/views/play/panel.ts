/**
 * How the coach, a lesson, a daily puzzle and a pack each add to the play page.
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Scene } from '../board/scene';
import type { Link } from '../links';
import type { HeadingView } from '../parts/heading';

/** The places on the play page that a panel can fill with HTML. */
export const EMPTY_SLOTS = {
  warning: '',
  lesson: '',
  tip: '',
  verdict: '',
  mistakeLoader: '',
  daily: '',
  group: '',
  afterWin: '',
};

/** What one feature adds to the play page. The game itself renders without any. */
export interface Panel {
  /** The lesson without what it says of this position, for a page that moves on before the server answers. */
  plainLesson?: string;
  slots?: Partial<typeof EMPTY_SLOTS>;
  heading?: Partial<HeadingView>;
  /** Marks on the board. */
  scene?: Scene;
  /** Replaces the instruction on a game that has not begun. */
  startWarning?: Message;
  /** The position is lost, although moves are left. */
  isLost?: boolean;
  /** The number of the move that lost the game. */
  mistake?: number;
  /** Where a win leads. */
  onward?: Link;
  /** A slot holds a result to share, in the element `#shared`. */
  canShare?: boolean;
  /** A win is shown without stars. */
  isUngraded?: boolean;
}

/** All that the panels add. Where two set the same thing, the later one wins. */
export function mergePanels(panels: readonly Panel[]): Panel {
  const slots = {};
  const heading = {};
  const scene = {};
  for (const panel of panels) {
    Object.assign(slots, panel.slots);
    Object.assign(heading, panel.heading);
    Object.assign(scene, panel.scene);
  }
  return Object.assign({}, ...panels, { slots, heading, scene });
}
