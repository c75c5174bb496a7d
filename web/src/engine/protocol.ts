// The messages between the page, its worker and the module. `web/wasm` has the other side.

/** What the page asks of the interpreter. Bytes are in Base64, and a folder has none. */
export type Request =
  | { do: "answer" | "command" | "replay"; text: string }
  | { do: "run"; path: string; line: number; text: string }
  | { do: "explain"; text: string; depth: number }
  | { do: "script" | "check" | "forget"; path: string }
  | { do: "learn"; path: string; progress: string }
  | { do: "lessons"; paths: string[]; progress: string }
  | { do: "receive"; path: string; bytes: string | null };

/** A report as HTML, with its JSON if the page needs to act on it. */
export interface Report {
  is: "report";
  kind: string;
  html: string;
  facts: string | null;
}

export interface Done {
  is: "done";
  succeeded: boolean;
  /** What the program gave to `exit`, if it called that. */
  status: number | null;
  isLearning: boolean;
  names: string;
}

export type FileChange =
  { is: "written"; path: string; bytes: string | null } | { is: "removed"; path: string };

/** What happens while a request is carried out. */
export type Happening =
  | { is: "sentence" | "continuation" | "edit" | "panic" | "trap"; text: string }
  | { is: "output"; text: string; isError: boolean }
  | { is: "screen"; isOn: boolean }
  | { is: "question" | "omission" | "waiting" }
  | FileChange
  | Report
  | Done;

export type ToWorker =
  | { is: "start"; module: WebAssembly.Module }
  | { is: "request"; request: Request }
  | { is: "line"; text: string | null }
  | { is: "key"; text: string }
  | { is: "stop" | "seen" };

/** The parts of a diagnostic's JSON that the page uses. */
export interface Diagnostic {
  headline: string;
  span: Span | null;
  sentence: Span | null;
}

/** The same for a stop of the debugger. */
export interface Stop {
  span: Span;
  failed: boolean;
}

/** `start` and `end` count the characters of `source`, which is the whole line. */
export interface Span {
  file: string | null;
  line: number;
  start: number;
  end: number;
  source: string;
}

/** Whether this browser can pause WebAssembly, which Stop, questions and deep recursion need. */
export const CAN_SUSPEND = "Suspending" in WebAssembly;
