/** Plays a replay by itself. */
import { watchAutoplay } from '../autoplay';

watchAutoplay();
