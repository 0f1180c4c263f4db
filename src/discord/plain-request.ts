import { STATUS_CODES } from "node:http";
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from "discord.js";
import { type Dispatcher, util } from "undici";
import { SECOND } from "../time/clock.ts";

/** Listening to discord.js's signal is costly, so undici's own timer ends a request, just after that has given up. */
const PATIENCE = DefaultRestOptions.timeout + SECOND;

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
    private readonly reject: (error: Error) => void,
  ) {}

  onConnect(): void {}

  /** discord.js tries again after the signal's reason. */
  onError(error: Error): void {
    this.reject(this.signal.aborted ? this.signal.reason : error);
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
  const [origin, path] = [url.slice(0, pathAt), url.slice(pathAt)];
  const request = { origin, path, method, headers, body, headersTimeout: PATIENCE, bodyTimeout: PATIENCE };
  return new Promise((resolve, reject) => {
    dispatcher.dispatch(request, new Gathered(init.signal as AbortSignal, resolve, reject));
  });
};
