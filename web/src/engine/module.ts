// An instance of the WebAssembly module, and the passing of bytes to and from it.

export interface Exports {
  memory: WebAssembly.Memory;
  start: () => void;
  inbox: (length: number) => number;
  serve: () => void;
  assist: () => void;
  resume: (work: number) => void;
}

/** The imports that only a worker has a use for. */
export type Waiting = Record<
  "can_suspend" | "is_pause_due" | "wait" | "fresh_stack",
  WebAssembly.ImportValue
>;

export interface Listener {
  send: (message: unknown) => void;
  write?: (bytes: Uint8Array, isError: boolean) => void;
}

export interface Instance {
  exports: Exports;
  /** Puts some text where the next call will look for it. */
  deliver: (text: string) => void;
}

const never = (): number => 0;
const NO_WAITING: Waiting = {
  can_suspend: never,
  is_pause_due: never,
  wait: never,
  fresh_stack: never,
};

export async function instantiate(
  module: WebAssembly.Module,
  listener: Listener,
  waiting: Waiting = NO_WAITING,
): Promise<Instance> {
  // Memory may have grown, and so moved, since the last look at it.
  const at = (address: number, length: number): Uint8Array =>
    new Uint8Array(exports.memory.buffer, address >>> 0, length >>> 0);
  const page = {
    ...waiting,
    send: (address: number, length: number): void => {
      listener.send(JSON.parse(new TextDecoder().decode(at(address, length))));
    },
    write: (isError: number, address: number, length: number): void => {
      listener.write?.(at(address, length), isError !== 0);
    },
    elapsed: (): number => performance.now(),
    local_time: (): number => Date.now() / 1000 - new Date().getTimezoneOffset() * 60,
  };
  const exports = (await WebAssembly.instantiate(module, { page })).exports as unknown as Exports;
  exports.start();
  const deliver = (text: string): void => {
    const bytes = new TextEncoder().encode(text);
    at(exports.inbox(bytes.length), bytes.length).set(bytes);
  };
  return { exports, deliver };
}

/** JSON that the module will accept. Half of a surrogate pair is not text. */
export function toJson(message: object): string {
  return JSON.stringify(message, (_, value: unknown) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
}
