import { loadMessages } from '../../src/resources';
import { Views } from '../../src/views/views';

const english = new Views({ templates: {}, messages: loadMessages() }, {}, '').viewer({
  language: 'en',
});

/** A fact in English. */
export const inWords = (fact) => english.say(fact);
