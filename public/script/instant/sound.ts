/** Plays a move's cue with the Web Audio API, and vibrates where the device can. */

import type { Cue } from '../../../src/views/play/cues';

const VOLUME = 0.1;
const SECONDS_BETWEEN_NOTES = 0.1;

let audio: AudioContext | undefined;

/** Call it while a tap or a key is being handled, since a browser allows sound only then. */
export function playCue({ notes, vibration }: Cue): void {
  if ('vibrate' in navigator) navigator.vibrate(vibration);
  if (!('AudioContext' in window)) return;
  audio ??= new AudioContext();
  // A phone suspends the context when its screen is locked. Without a speaker, it stays so.
  audio.resume().catch(() => undefined);
  for (const [index, { hertz, seconds }] of notes.entries()) {
    const start = audio.currentTime + index * SECONDS_BETWEEN_NOTES;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.002);
    volume.gain.exponentialRampToValueAtTime(VOLUME / 1000, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
