import { STATUS_CODES } from "node:http";
import type { RESTOptions, ResponseLike } from "discord.js";
import { type Dispatcher, util } from "undici";

/** One request's response, gathered whole. It is also its own `headers`, of which discord.js reads only a few. */
class Gathered implements Dispatcher.DispatchHandlers, ResponseLike {
  status = 0;
  readonly body = null;
  readonly bodyUsed = false;
  private fields: Record<string, string | string[]> = {};
  private readonly chunks: Buffer[] = [];

  constructor(
    private readonly signal: AbortSignal,
    private readonly resolve: (response: ResponseLike) => void,
    readonly onError: (error: Error) => void,
  ) {}

  onConnect(abort: (reason: Error) => void): void {
    const { signal } = this;
    if (signal.aborted) abort(signal.reason);
    else signal.onabort = () => abort(signal.reason);
  }

  onHeaders(status: number, fields: Buffer[]): boolean {
    this.status = status;
    this.fields = util.parseHeaders(fields);
    return true;
  }

  onData(chunk: Buffer): boolean {
    this.chunks.push(chunk);
    return true;
  }

  onComplete(): void {
    // A signal lives until a full collection, and would keep the whole request that long.
    this.signal.onabort = null;
    this.resolve(this);
  }

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get statusText(): string {
    return STATUS_CODES[this.status] ?? "";
  }

  get headers(): ResponseLike["headers"] {
    return this as unknown as ResponseLike["headers"];
  }

  get(name: string): string | null {
    return this.fields[name.toLowerCase()]?.toString() ?? null;
  }

  has(name: string): boolean {
    return this.get(name) !== null;
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return new Uint8Array(Buffer.concat(this.chunks)).buffer;
  }

  async text(): Promise<string> {
    return Buffer.concat(this.chunks).toString();
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }
}

/**
 * For bodies that are text or bytes already. discord.js's own function would also parse the address, make a stream of the
 * response, and check and copy each of its headers.
 */
export const plainRequest: RESTOptions["makeRequest"] = (url, init) => {
  const { method, headers, body, dispatcher } = init as Dispatcher.DispatchOptions & { dispatcher: Dispatcher };
  const pathAt = url.indexOf("/", "https://".length);
  const request = { origin: url.slice(0, pathAt), path: url.slice(pathAt), method, headers, body };
  return new Promise((resolve, reject) => {
    dispatcher.dispatch(request, new Gathered(init.signal as AbortSignal, resolve, reject));
  });
};
