import { resources, useServer } from '../support/server';
import { expectNoMissingFields } from '../support/strict-templates';
import { Visitor } from '../support/visitor';

const help = `<% if (it.misspelt) { %>x<% } %>${resources.templates['site/help']}`;
const server = useServer({}, { templates: { ...resources.templates, 'site/help': help } });

test('a template that reads a field that its data lacks fails the check after each test', async () => {
  await new Visitor(server).visit('/help');
  expect(expectNoMissingFields).toThrow('site/help: it.misspelt');
});
