/** The messages between the page and the engine. */

type Bytes = Uint8Array<ArrayBuffer>;

/** Both archives are gzipped. The wasm is too in the offline file, where no host compresses it. */
export type Files = { wasm: Bytes; wasmIsGzipped: boolean; stdlib: Bytes; core: Bytes };

export type Call = { id: number; name: string; args: string; bytes?: Bytes; background?: boolean };

export type Order = ({ type: "boot" } & Files) | ({ type: "call" } & Call) | { type: "cancel"; id: number };

export type Report =
  | { type: "ready"; heap: number }
  | { type: "slice"; id: number; reply: string; heap: number }
  | { type: "raised"; id: number; detail: string }
  | { type: "died"; detail: string };

export type Port = { postMessage(report: Report): void; onmessage: ((event: MessageEvent) => void) | null };
