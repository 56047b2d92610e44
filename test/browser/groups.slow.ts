import AxeBuilder from '@axe-core/playwright';
import { describeInChromium, NARROW, overflow, useBrowser } from '../support/browser';
import { FIRST, SECOND } from '../support/groups';

describeInChromium('a class', () => {
  const open = useBrowser();

  async function expectAccessible(page) {
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(['wcag2a', 'wcag2aa', 'wcag22aa']);
    const { violations } = await axe.analyze();
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect([faults, await overflow(page)]).toEqual([[], 0]);
  }

  test('shows a pupil’s win to the teacher without a reload, on pages that pass axe', async () => {
    const teacher = await open('/groups', NARROW);
    await teacher.fill('#name', 'Oak');
    await expectAccessible(teacher);
    await teacher.click('[value=class]');
    await teacher.fill('#names', 'Ada\nBen');
    await teacher.click('[value=add]');
    await teacher.waitForSelector('[data-member=Ada]');
    await teacher.fill('#puzzles', `${FIRST[0]}\n${SECOND[0]}`);
    await teacher.click('[value=assign]');
    await teacher.waitForSelector('[data-task]');
    await teacher.click('[data-cards]');
    const card = await teacher.getAttribute('[data-card=Ada]', 'href');
    await expectAccessible(teacher);
    await teacher.goBack();

    const pupil = await open(card, { ...NARROW, colorScheme: 'dark' });
    await pupil.click('[value=enter]');
    await pupil.click('[data-task="1"]');
    await pupil.click('[data-cell="15"]');
    await pupil.click('[data-cell="17"]');
    await teacher.waitForSelector('[data-member=Ada] [data-stars="3"]');
    await expectAccessible(teacher);
    await pupil.click('#onward');
    await pupil.click('#group a:has-text("2 of 2")');
    await pupil.waitForSelector('[value=next-pupil]');
    await expectAccessible(pupil);

    await teacher.click('[data-report=Ada]');
    await teacher.waitForSelector('.chips');
    await expectAccessible(teacher);

    // "Set for a group" follows a worksheet's form without Update.
    await teacher.goto('/tiles/sheet?level=easy&count=2&seed=a');
    await teacher.fill('[name=count]', '3');
    await teacher.click('[data-set-work]');
    await teacher.click('[value=assign]');
    await teacher.waitForSelector('[data-task="3"]');
  }, 120_000);
});
