/** The baseline: an Express handler that returns the bytes of a click, compressed in the same way. */
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { compress } from '../src/routes/reply';

const html = readFileSync(process.argv[2], 'utf8');
const app = express();
app.post('/pegs', (req, res) => {
  if (req.headers['accept-encoding'] !== 'br') return void res.send(html);
  res.type('html').set('Content-Encoding', 'br').send(compress(html, 'br'));
});
const server = app.listen(0, '127.0.0.1', () => {
  console.log(`ready at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
