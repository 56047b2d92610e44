import process from 'node:process';

// Jest's workers inherit these flags. They spend less on optimising SQLite and on garbage collection.
process.execArgv.push('--liftoff-only');
// A slow test fills a thread's memory. With these sizes, that can end the whole process.
if (!process.argv.some((word) => word.includes('.slow.'))) {
  process.execArgv.push('--min-semi-space-size=32', '--max-semi-space-size=64');
}

export default {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': '<rootDir>/test/support/transform.mjs' },
  testEnvironment: '<rootDir>/test/support/environment.mjs',
  // The cleanup would reach into the packages that test files share.
  testEnvironmentOptions: { globalsCleanup: 'off' },
  globalSetup: '<rootDir>/test/support/setup.ts',
  globalTeardown: '<rootDir>/test/support/teardown.ts',
  testSequencer: '<rootDir>/test/support/sequencer.mjs',
  maxWorkers: 2,
  // axe leaves a timer of one second running after each scan.
  workerGracefulExitTimeout: 2000,
  testTimeout: 60_000,
};
