import { describeInChromium } from '../support/browser';
import { playBothGames } from './whole-games';

describeInChromium('playing without JavaScript', () => playBothGames(false));
