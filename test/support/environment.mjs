import { createRequire } from 'node:module';
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** Jest's Node environment, with two changes for speed. */
export default class Environment extends TestEnvironment {
  constructor(...args) {
    // Jest makes the global object a proxy, which slows every use of `Math`, `Map` and the like.
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...args);
    vm.createContext = createContext;
    // This loads a package once for each worker, where Jest would load it again for each file.
    this.global.requireShared = createRequire(import.meta.url);
  }
}
