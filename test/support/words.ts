import { loadMessages } from '../../src/resources';
import { Translator } from '../../src/views/language/translator';

const english = new Translator('en', JSON.parse(loadMessages().en));

/** A fact in English. */
export const inWords = (fact) => english.say(fact);
