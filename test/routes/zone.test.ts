import { dateIn } from '../../src/engine/core/zones';

test('dates are right on a Node that knows only English', () => {
  const { DateTimeFormat } = Intl;
  const english = jest
    .spyOn(Intl, 'DateTimeFormat')
    .mockImplementation((_, options) => new DateTimeFormat('en-US', options));
  const time = Date.parse('2027-01-01T03:00Z');
  const dates = ['America/Lima', 'Asia/Tokyo'].map((zone) => dateIn(zone, time));
  english.mockRestore();
  expect(dates).toEqual(['2026-12-31', '2027-01-01']);
});
