/** Reads the server's answer to the outbox. */

import type { Reply } from './outbox';

/** The headers with which a game is answered as a snapshot in JSON, and not as HTML. */
export const SNAPSHOT_REQUEST = { 'HX-Request': 'true', 'HX-Snapshot': 'true' };

/** What an answer means. One from a proxy or a login portal is a failure, whatever its status. */
export function readReply(
  status: number,
  header: (name: string) => string | null,
  body: string,
): Reply {
  if (header('HX-Snapshot')) return { type: 'saved', snapshot: JSON.parse(body) };
  const isFromApp = body.includes('id="message"');
  const otherPlayer = header('HX-Other-Player');
  if (otherPlayer) {
    const changedMsAgo = otherPlayer === 'unknown' ? undefined : Number(otherPlayer);
    return {
      type: 'otherPlayer',
      changedMsAgo,
      isSignedOut: !!header('HX-Signed-Out'),
      cardUrl: header('HX-Redirect') ?? undefined,
      text: body,
    };
  }
  return isFromApp && [400, 413].includes(status)
    ? { type: 'refused', text: body }
    : { type: 'failed', isFromApp };
}
