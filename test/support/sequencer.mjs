import Sequencer from '@jest/test-sequencer';

const isLongest = ({ path }) => /[\\/]seeds\./.test(path);

/** Starts the simulation first. Jest goes by file size until it has timings, and would start it last. */
export default class extends (Sequencer.default ?? Sequencer) {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return [...sorted.filter(isLongest), ...sorted.filter((test) => !isLongest(test))];
  }
}
