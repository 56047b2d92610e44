/** Kills the server under load, and checks that no answered click is lost. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { click } from '../src/engine/play/input';
import { newPlay, positionOf, type Play } from '../src/engine/play/play';
import { Client } from './client';
import { CENTRAL, puzzleOf, randomGame } from './games';
import { median, ms, printTable } from './report';
import { launchArchive } from './servers';

const KILLS = Number(process.env.KILLS ?? 200);
const PLAYERS = 40;

function after(play: Play, form: string): Play {
  const cell = new URLSearchParams(form).get('cell');
  return cell ? click(play, Number(cell)) : newPlay(play.puzzle);
}

function shows(html: string, play: Play): boolean {
  const cells = [...html.matchAll(/data-state="(\w+)"([^>]*)>/g)];
  const position = cells.map(([, state]) => +(state === 'peg'));
  const selected = cells.findIndex(([, , rest]) => rest.includes('aria-pressed')) + 1;
  return position.join() === positionOf(play).join() && selected === play.screen.selected;
}

export async function benchKills(scratch: string): Promise<void> {
  const folder = join(scratch, 'kills');
  let server = await launchArchive(folder);
  const players = Array.from({ length: PLAYERS }, (_, index) => {
    const forms = randomGame(`${index}`, true);
    let at = 0;
    return {
      client: new Client(server.url),
      play: newPlay(puzzleOf(CENTRAL)),
      next: (): string => forms[at % forms.length],
      advance(): void {
        this.play = after(this.play, forms[at++ % forms.length]);
      },
    };
  });
  let answered = 0;
  let refused = 0;
  let lost = 0;
  const restarts: number[] = [];

  for (let kill = 0; kill < KILLS; kill++) {
    const playing = Promise.allSettled(
      players.map(async (player) => {
        // The kill ends this loop, by breaking the connection.
        while ((await player.client.send(CENTRAL, player.next())).status === 200) {
          player.advance();
          answered++;
        }
        refused++;
      }),
    );
    const enough = answered + 100 + ((37 * kill) % 200);
    for (let waits = 0; answered < enough && waits < 10_000; waits++) await sleep(1);
    await server.stop('SIGKILL');
    await playing;

    const began = performance.now();
    server = await launchArchive(folder);
    for (const [index, player] of players.entries()) {
      player.client.url = server.url;
      const html = (await player.client.ask(CENTRAL)).body.toString();
      if (!index) restarts.push(performance.now() - began);
      // The click that was under way may have been saved without being answered.
      if (shows(html, after(player.play, player.next()))) player.advance();
      else if (!shows(html, player.play)) lost++;
    }
  }
  for (const { client } of players) client.close();
  await server.stop();
  const columns = [
    'Kills',
    'Clicks answered',
    'Errors',
    'Lost',
    'From start to first page',
    'Slowest',
  ];
  printTable('kill -9 under load', columns, [
    [KILLS, answered, refused, lost, ms(median(restarts)), ms(Math.max(...restarts))],
  ]);
}
