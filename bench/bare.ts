/** The baseline: an Express handler that returns the bytes of a click, compressed in the same way. */
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { compress } from '../src/routes/http/reply';

const { SAMPLE = '' } = process.env;
const html = readFileSync(SAMPLE, 'utf8');
const app = express();

app.post('/pegs', (req, res) => {
  const isCompressed = req.headers['accept-encoding'] === 'br';
  if (isCompressed) res.setHeader('Content-Encoding', 'br');
  res.setHeader('Content-Type', 'text/html; charset=utf-8');
  const body = isCompressed ? compress(Buffer.from(html), 'br') : html;
  res.send(body);
});

const server = app.listen(0, '127.0.0.1', () => {
  console.log(`ready at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
