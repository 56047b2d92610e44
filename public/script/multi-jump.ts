import { find } from './dom';
import { on, showsPress } from './htmx';

const JUMP_MS = 170;

/** Animates a peg through each hole of a multiple jump, which CSS alone cannot do. */
export function watchMultiJumps(): void {
  on('after:swap', (ctx) => {
    const route = find('#board')?.dataset.route;
    const peg = find('.retraces');
    if (!route || !peg || !showsPress(ctx) || ctx.isSamePosition) return;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const stops = route.split(' ').map((number) => {
      const { offsetLeft, offsetTop } = find(`[data-cell="${number}"]`)!;
      const x = offsetLeft - peg.offsetLeft;
      const y = offsetTop - peg.offsetTop;
      return { transform: `translate(${x}px,${y}px)`, easing: 'ease-in-out' };
    });
    peg.firstElementChild?.animate(stops, JUMP_MS * (stops.length - 1));
  });
}
