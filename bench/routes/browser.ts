/** A player over HTTP who, unlike the lean `Client`, can upload a file and keeps every cookie. */

/** A request. It is a `POST` if it has a body, which is a form's fields, a form as text, or a file to import. */
export interface Call {
  path: string;
  body?: Record<string, string> | string | Blob;
  headers?: Record<string, string>;
  /** The error status that it should get. Without this, any error is thrown. */
  status?: number;
}

function encode(body: Call['body']): string | URLSearchParams | FormData | undefined {
  if (!(body instanceof Blob)) return typeof body === 'object' ? new URLSearchParams(body) : body;
  const form = new FormData();
  form.set('file', body, 'games.json');
  return form;
}

export class Browser {
  private readonly cookies = new Map<string, string>();

  /** @param server - its `url` may change, when it is started again. */
  constructor(private readonly server: { url: string }) {}

  /** Sends one request. It gives the reply's text, and the path that it redirects to, if any. */
  async send({ path, body, headers, status }: Call): Promise<{ text: string; next: string }> {
    const reply = await fetch(this.server.url + path, {
      method: body === undefined ? 'GET' : 'POST',
      body: encode(body),
      headers: {
        Cookie: [...this.cookies.values()].join('; '),
        'Accept-Encoding': 'br, gzip',
        ...headers,
      },
      redirect: 'manual',
    });
    for (const line of reply.headers.getSetCookie())
      this.cookies.set(line.split('=')[0], line.split(';')[0]);
    const text = await reply.text();
    if (status ? reply.status !== status : reply.status >= 400) {
      const message = /id="message".*?<\//s.exec(text)?.[0] ?? '';
      throw new Error(`${path.slice(0, 80)} got ${reply.status} ${message}`);
    }
    return { text, next: reply.headers.get('Location') ?? '' };
  }

  /** Posts a form, and gives the path that it leads to. */
  async post(path: string, body: Call['body']): Promise<string> {
    return (await this.send({ path, body })).next;
  }
}
