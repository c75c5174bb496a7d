/** `tools/bundle.ts` fills these in. */
declare const WORKER_SOURCE: string;
declare const EXAMPLES: { name: string; source: string }[];

/** JavaScript promise integration, which TypeScript's library does not have yet. */
declare namespace WebAssembly {
  const Suspending: new (work: (...parameters: never[]) => Promise<unknown>) => ImportValue;
  function promising<Parameters extends unknown[]>(
    work: (...parameters: Parameters) => void,
  ): (...parameters: Parameters) => Promise<void>;
}

interface Uint8ArrayConstructor {
  fromBase64?: (text: string) => Uint8Array<ArrayBuffer>;
}
