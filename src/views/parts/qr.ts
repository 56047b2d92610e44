/**
 * QR codes.
 * @module
 */
import { encode } from 'uqr';

/** Scanners need this many blank modules around a code. */
const MARGIN = 4;

/** A code up to this length, such as a card's, survives losing a quarter. A longer one would be too dense for that. */
const MAX_SHORT_TEXT = 140;

/** The data of `parts/qr`. */
export interface QrView {
  size: number;
  path: string;
}

/** A code for `text`, as one stroke for each run of dark modules. */
export function qrView(text: string): QrView {
  const { data, size } = encode(text, {
    border: MARGIN,
    ecc: text.length > MAX_SHORT_TEXT ? 'M' : 'Q',
  });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      (run) => `M${run.index} ${y}.5h${run[0].length}`,
    ),
  );
  return { size, path: strokes.join('') };
}
