/**
 * The one player tag that the server and the page's script must both know.
 *
 * @module
 */

/** The tag of a visitor who has no saved player yet. Only viewing pages creates no session. */
export const NEWCOMER = 'newcomer';
