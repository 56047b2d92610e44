/** A player over HTTP. It is lean, since it shares the machine with the server that it measures. */
import { connect, type Socket } from 'node:net';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

export interface Reply {
  status: number;
  head: string;
  /** As sent, so perhaps compressed. */
  body: Buffer;
  /** With the headers. */
  bytes: number;
}

/** The body of a reply as text. */
export function textOf({ head, body }: Reply): string {
  const encoding = /content-encoding: (\w+)/i.exec(head)?.[1];
  return String(encoding ? (encoding === 'br' ? brotliDecompressSync : gunzipSync)(body) : body);
}

export class Client {
  cookie = '';
  language = 'en';
  /** Further lines for the head of every request. */
  headers = '';
  private socket?: Socket;
  private received: Buffer = Buffer.alloc(0);
  private waiting?: { resolve(reply: Reply): void; reject(error: Error): void };

  constructor(
    public url: string,
    public encoding = 'identity',
  ) {}

  private open(): Socket {
    const { port, hostname } = new URL(this.url);
    const socket = connect({ port: Number(port), host: hostname, noDelay: true });
    const fail = (error?: unknown): void => {
      if (this.socket !== socket) return;
      this.close();
      this.waiting?.reject(new Error('The connection closed', { cause: error }));
    };
    return socket
      .on('data', (data) => this.read(data))
      .on('error', fail)
      .on('close', fail);
  }

  private read(data: Buffer): void {
    const all = (this.received = this.received.length
      ? Buffer.concat([this.received, data])
      : data);
    const start = all.indexOf('\r\n\r\n') + 4;
    if (start < 4) return;
    const head = all.toString('latin1', 0, start);
    if (all.length < start + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0)) return;
    this.cookie = /set-cookie: (pegs\.[^;]+)/i.exec(head)?.[1] ?? this.cookie;
    this.received = Buffer.alloc(0);
    this.waiting?.resolve({
      status: Number(head.slice(9, 12)),
      head,
      body: all.subarray(start),
      bytes: all.length,
    });
  }

  /** Posts `form` as htmx does, or gets the page if there is none. */
  send(path: string, form?: string): Promise<Reply> {
    const common =
      `Host: localhost\r\nAccept-Encoding: ${this.encoding}\r\n` +
      `Accept-Language: ${this.language}\r\nCookie: ${this.cookie}\r\n${this.headers}`;
    const snapshot = form?.startsWith('presses=') ? 'HX-Snapshot: true\r\n' : '';
    const type = `${snapshot}Content-Type: application/x-www-form-urlencoded`;
    this.socket ??= this.open();
    this.socket.write(
      form === undefined
        ? `GET ${path} HTTP/1.1\r\n${common}\r\n`
        : `POST ${path} HTTP/1.1\r\n${common}HX-Request: true\r\nSec-Fetch-Site: same-origin\r\n` +
            `${type}\r\nContent-Length: ${form.length}\r\n\r\n${form}`,
    );
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  /** As {@link send}, but an error is thrown, so that it never counts as a fast answer. */
  async ask(path: string, form?: string): Promise<Reply> {
    const reply = await this.send(path, form);
    if (reply.status >= 400) throw new Error(`${path} ${form ?? ''} got ${reply.status}`);
    if (reply.head.includes('HX-Stale')) throw new Error(`${path} ${form} did not act`);
    return reply;
  }

  close(): void {
    this.socket?.destroy();
    this.socket = undefined;
    this.received = Buffer.alloc(0);
  }
}
