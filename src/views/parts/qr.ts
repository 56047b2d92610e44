/**
 * QR codes.
 * @module
 */
import { encode } from 'uqr';

/** The data of `parts/qr`. */
export interface QrView {
  size: number;
  path: string;
}

/** A code for `text`, as one stroke for each run of dark modules. */
export function qrView(text: string): QrView {
  const { data, size } = encode(text, { border: 3 });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      (run) => `M${run.index} ${y}.5h${run[0].length}`,
    ),
  );
  return { size, path: strokes.join('') };
}
