/** Plays a replay by itself, and enables its Print button. */
import { watchAutoplay } from '../autoplay';

watchAutoplay();
document.addEventListener('click', ({ target }) => (target as Element).id === 'print' && print());
