/** Cheap to make: nothing is drawn until `render`. */
export interface Picture {
  /** Equal keys mean equal bytes. */
  key: string;
  extension: string;
  render(): Promise<Buffer>;
}
