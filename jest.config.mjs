export default {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
  globalSetup: '<rootDir>/test/support/setup.ts',
  globalTeardown: '<rootDir>/test/support/teardown.ts',
  // Looking Math up through the sandbox's global makes the solver many times slower.
  sandboxInjectedGlobals: ['Math'],
  maxWorkers: 2,
  testTimeout: 60_000,
};
