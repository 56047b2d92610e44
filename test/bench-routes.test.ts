import { faultsOf, routesOfApp } from '../bench/routes/coverage';
import { REQUESTS } from '../bench/routes/list';
import { resources } from './support/server';

const routes = routesOfApp(resources);

test('the benchmark of all routes lists every route', () => {
  expect(faultsOf(Object.keys(REQUESTS), routes)).toEqual([]);
});

test('a route that is not listed is named, and so is an entry that is no route', () => {
  const entries = Object.keys(REQUESTS).filter((entry) => entry !== 'GET /today');
  expect(faultsOf([...entries, 'GET /gone'], routes)).toEqual(
    expect.arrayContaining([
      'GET /today is not listed in bench/routes/list.ts',
      'GET /gone is listed, but is no route',
    ]),
  );
});
