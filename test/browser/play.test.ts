import { describeInChromium } from '../support/browser';
import { playBothGames } from './whole-games';

describeInChromium('playing with JavaScript', () => playBothGames(true));
