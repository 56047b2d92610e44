import process from 'node:process';

// Jest's workers inherit these flags. They spend less on garbage collection and on optimising SQLite.
process.execArgv.push('--min-semi-space-size=32', '--max-semi-space-size=64', '--liftoff-only');

export default {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': '<rootDir>/test/support/transform.mjs' },
  testEnvironment: '<rootDir>/test/support/environment.mjs',
  // The cleanup would reach into the packages that test files share.
  testEnvironmentOptions: { globalsCleanup: 'off' },
  globalSetup: '<rootDir>/test/support/setup.ts',
  globalTeardown: '<rootDir>/test/support/teardown.ts',
  maxWorkers: 2,
  // axe leaves a timer of one second running after each scan.
  workerGracefulExitTimeout: 2000,
  testTimeout: 60_000,
};
