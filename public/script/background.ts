/** Loads last on every page without a game. It sends the moves that are waiting, and keeps the cache. */

import { keepSnapshot, maintainCache } from './offline/cache';
import { Outbox } from './offline/outbox';

// A browser that refuses cookies refuses storage too.
if (navigator.cookieEnabled) {
  maintainCache();
  void new Outbox({ onSnapshot: keepSnapshot }).send();
}
