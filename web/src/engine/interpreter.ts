// The page's hold on the worker: one request at a time, Stop, and a new worker if that one dies.

import { CAN_SUSPEND, type Done, type Happening, type Request, type ToWorker } from "./protocol";

/** It says whether it has dealt with a happening, which the page's own listener otherwise gets. */
export type Interceptor = (happening: Happening) => boolean;

export interface Audience {
  hear: (happening: Happening) => void;
  setBusy: (isBusy: boolean) => void;
  /** The worker has been replaced, and has no names and no files. */
  restarted: (reason: string) => void;
  /** Stop has not been heard yet. */
  isStuck: () => void;
}

interface Job {
  request: Request;
  intercept: Interceptor | undefined;
  finish: (done: Done | null) => void;
}

/** How many milliseconds a sentence has to stop by itself, before Stop may end the worker. */
const GRACE = 700;
/** The requests that run no J, and which Stop therefore leaves alone. */
const HOUSEKEEPING = ["receive", "forget", "lessons"];

export class Interpreter {
  #worker: Worker;
  #jobs: Job[] = [];
  #stopping: "no" | "asked" | "overdue" = "no";
  #panic = "";
  /** Whether the debugger has stopped the running request, and is waiting for a line. */
  #isWaiting = false;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly audience: Audience,
  ) {
    this.#worker = this.#start();
  }

  /** Gives how the request ended, or null if it was dropped. */
  request(request: Request, intercept?: Interceptor): Promise<Done | null> {
    if (this.#isWaiting && (request.do === "answer" || request.do === "explain")) {
      this.#isWaiting = false;
      this.audience.setBusy(true);
      this.answer(
        request.do === "explain" ? `)explain --depth ${request.depth} ${request.text}` : request.text,
      );
      return Promise.resolve(null);
    }
    // To run something else is to give up the sentence that has stopped.
    if (this.#isWaiting && !HOUSEKEEPING.includes(request.do)) this.stop();
    return new Promise((finish) => {
      if (this.#jobs.push({ request, intercept, finish }) === 1) this.#sendFirst();
    });
  }

  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  /** Answers a program's question, or with null says that the input has ended. */
  answer(text: string | null): void {
    this.#post({ is: "line", text });
  }

  press(key: string): void {
    this.#post({ is: "key", text: key });
  }

  stop(): void {
    const [running] = this.#jobs;
    if (running === undefined || isHousekeeping(running)) return;
    if (this.#isWaiting) {
      this.#isWaiting = false;
      return this.answer(")abort");
    }
    this.#drop((job) => job !== running && !isHousekeeping(job));
    if (!CAN_SUSPEND) {
      this.#restart("This browser can stop a sentence only by ending the interpreter.");
    } else if (this.#stopping === "overdue") {
      this.#restart("The sentence could not be stopped, so the interpreter was ended.");
    } else if (this.#stopping === "no") {
      this.#stopping = "asked";
      this.#post({ is: "stop" });
      setTimeout(() => {
        if (this.#jobs[0] !== running) return;
        this.#stopping = "overdue";
        this.audience.isStuck();
      }, GRACE);
    }
  }

  #start(): Worker {
    // From a file, a worker can only be made of a blob.
    const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<Happening[]>): void => {
      for (const happening of data) if (worker === this.#worker) this.#hear(happening);
      worker.postMessage({ is: "seen" } satisfies ToWorker);
    };
    worker.onerror = (error): void => {
      error.preventDefault();
      this.#restart(`The interpreter failed: ${error.message}.`);
    };
    worker.postMessage({ is: "start", module: this.module } satisfies ToWorker);
    return worker;
  }

  #post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #sendFirst(): void {
    const [job] = this.#jobs;
    this.#stopping = "no";
    this.#isWaiting = false;
    this.audience.setBusy(job !== undefined && !isHousekeeping(job));
    if (job !== undefined) this.#post({ is: "request", request: job.request });
  }

  #hear(happening: Happening): void {
    if (happening.is === "waiting") {
      this.#isWaiting = true;
      this.audience.setBusy(false);
    } else if (happening.is === "panic") {
      this.#panic = happening.text;
    } else if (happening.is === "trap") {
      this.#restart(`The interpreter failed, which is jlite's bug: ${this.#panic || happening.text}.`);
    } else if (!this.#jobs[0]?.intercept?.(happening)) {
      this.audience.hear(happening);
    }
    if (happening.is === "done") {
      this.#jobs.shift()?.finish(happening);
      this.#sendFirst();
    }
  }

  #drop(isDropped: (job: Job) => boolean): void {
    for (const job of this.#jobs.filter(isDropped)) job.finish(null);
    this.#jobs = this.#jobs.filter((job) => !isDropped(job));
  }

  #restart(reason: string): void {
    const [running] = this.#jobs;
    this.#worker.terminate();
    this.#drop(() => true);
    this.#panic = "";
    this.#worker = this.#start();
    this.#sendFirst();
    // A worker that cannot even be given its files would otherwise be restarted for ever.
    if (running !== undefined && isHousekeeping(running)) this.audience.hear({ is: "trap", text: reason });
    else this.audience.restarted(reason);
  }
}

function isHousekeeping(job: Job): boolean {
  return HOUSEKEEPING.includes(job.request.do);
}
