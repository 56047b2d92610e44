/** Puts known faults back, one at a time, to show that the simulation finds each. */

describe.each([
  [
    'an offline win is judged by what happened elsewhere meanwhile',
    '../../src/engine/play/tally',
    () => ({ withTally: (play) => play }),
    /checking the result$/,
  ],
  [
    'moves that are unsent when the player changes are thrown away',
    '../../public/script/offline/reply',
    ({ readReply }) => ({
      readReply: (...reply) => ({ ...readReply(...reply), changedMsAgo: Infinity }),
    }),
    /"lost": Array \[\n/,
  ],
  [
    'each first request of a newcomer makes a session of its own',
    '../../src/routes/http/request',
    () => ({ firstMoveOf: () => undefined }),
    /"lost": Array \[\n|checking the tabs of Ann$/,
  ],
  [
    'a page acts for whoever has the device',
    '../../src/players/devices/tags',
    () => ({ acceptsTag: () => true }),
    /"foreign": Array \[\n|a player who had left/,
  ],
])('if %s', (_, module, replace, symptom) => {
  jest.resetModules();
  const real = jest.requireActual(module);
  jest.doMock(module, () => ({ ...real, ...replace(real) }));
  const server = jest.requireActual('../support/server').useServer();
  const { simulate } = jest.requireActual('./run');
  jest.dontMock(module);

  test(
    'the simulation fails',
    () => expect(simulate(server, 0, 600)).rejects.toThrow(symptom),
    300_000,
  );
});
