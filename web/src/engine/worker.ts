// The worker, where J runs. It pauses now and then, so that Stop can reach a running sentence.

import { type Instance, instantiate, toJson, type Waiting } from "./module";
import { Outbox } from "./outbox";
import { CAN_SUSPEND, type Happening, type Request, type ToWorker } from "./protocol";

/** The milliseconds between pauses. */
const SLICE = 40;
/** The longest that a timer can be set for. */
const LONGEST_TIMER = 2 ** 31 - 1;
/** These numbers are those of `Wanted` and `Waited` in `page.rs`. */
const [LINE, KEY, SENTENCE] = [1, 2, 3];
const [IN_VAIN, STOPPED, TEXT] = [0, 1, 2];

const outbox = new Outbox();
const lines: (string | null)[] = [];
const keys: string[] = [];
let instance: Promise<Instance>;
let isStopped = false;
/** How many messages the page has not yet dealt with. */
let unseen = 0;
let lastPause = 0;
let wake = (): void => {};

function flush(): void {
  lastPause = performance.now();
  if (outbox.isEmpty) return;
  unseen++;
  postMessage(outbox.take());
}

/** Sleeps until a message comes or the time is up. Timers are too slow for no time at all. */
async function doze(milliseconds: number): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await new Promise<void>((resolve) => {
    wake = resolve;
    if (milliseconds <= 0) loopback.port2.postMessage(null);
    else timer = setTimeout(resolve, Math.min(milliseconds, LONGEST_TIMER));
  });
  clearTimeout(timer);
}

const loopback = new MessageChannel();
loopback.port1.onmessage = (): void => wake();

async function wait(wanted: number, milliseconds: number): Promise<number> {
  if (wanted === LINE) outbox.add({ is: "question" });
  if (wanted === SENTENCE && lines.length === 0) outbox.add({ is: "waiting" });
  flush();
  const end = performance.now() + milliseconds;
  const supply = wanted === LINE || wanted === SENTENCE ? lines : wanted === KEY ? keys : [];
  const goesOn = (): boolean => !isStopped && supply.length === 0;
  await doze(0);
  while (goesOn() && performance.now() < end) await doze(end - performance.now());
  // A program must not print faster than the page can show.
  while (!isStopped && unseen > 1) await doze(Infinity);
  lastPause = performance.now();
  if (isStopped) {
    isStopped = false;
    return STOPPED;
  }
  const text = supply.shift() ?? null;
  if (text === null) return IN_VAIN;
  (await instance).deliver(text);
  return TEXT;
}

function waiting(): Waiting {
  const is_pause_due = (): number => Number(performance.now() - lastPause > SLICE);
  if (!CAN_SUSPEND) {
    const spin = (_: number, milliseconds: number): number => {
      flush();
      while (performance.now() < lastPause + milliseconds);
      return IN_VAIN;
    };
    return { can_suspend: () => 0, is_pause_due, wait: spin, fresh_stack: () => 0 };
  }
  const freshStack = async (work: number): Promise<void> => {
    await WebAssembly.promising((await instance).exports.resume)(work);
  };
  return {
    can_suspend: () => 1,
    is_pause_due,
    wait: new WebAssembly.Suspending(wait),
    fresh_stack: new WebAssembly.Suspending(freshStack),
  };
}

async function serve(request: Request): Promise<void> {
  isStopped = false;
  lines.length = keys.length = 0;
  try {
    const { exports, deliver } = await instance;
    deliver(toJson(request));
    lastPause = performance.now();
    if (CAN_SUSPEND) await WebAssembly.promising(exports.serve)();
    else exports.serve();
  } catch (trap) {
    outbox.add({ is: "trap", text: String(trap) });
  }
  flush();
}

onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  switch (data.is) {
    case "start": {
      const send = (message: unknown): void => outbox.add(message as Happening);
      instance = instantiate(data.module, { send, write: outbox.write.bind(outbox) }, waiting());
      break;
    }
    case "request":
      void serve(data.request);
      break;
    case "line":
      lines.push(data.text);
      break;
    case "key":
      keys.push(data.text);
      break;
    case "stop":
      isStopped = true;
      break;
    case "seen":
      unseen--;
  }
  wake();
};
