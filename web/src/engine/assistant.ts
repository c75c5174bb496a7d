// What the editors ask about text. It has its own instance of the module, so it answers at once,
// even while a sentence runs.

import { type Instance, instantiate, toJson } from "./module";

export interface Extent {
  from: number;
  to: number;
}

export interface Token extends Extent {
  role: string;
  partner: number | null;
  isFaulty: boolean;
}

export interface Inspection extends Extent {
  caption: string | null;
  value: string | null;
}

export interface Piece extends Extent {
  isFinished: boolean;
}

/** In its prose, J stands between backquotes. */
export interface Problem extends Extent {
  isError: boolean;
  message: string;
  fix: { title: string; changes: (Extent & { insert: string })[] } | null;
}

export interface Term {
  spelling: string;
  monad: string;
  dyad: string;
}

export interface Help {
  html: string;
  found: boolean;
  vocabulary: { title: string; terms: Term[] }[];
  pages: { words: string[] }[];
}

export class Assistant {
  /** It is told whenever the session's names change. */
  readonly changes = new EventTarget();
  #instance!: Instance;
  #answer: unknown;
  #names = "";

  static async create(module: WebAssembly.Module): Promise<Assistant> {
    const assistant = new Assistant();
    const send = (answer: unknown): void => void (assistant.#answer = answer);
    assistant.#instance = await instantiate(module, { send });
    return assistant;
  }

  setNames(names: string): void {
    if (names === this.#names) return;
    this.#ask("names", (this.#names = names));
    this.changes.dispatchEvent(new Event("change"));
  }

  highlight(text: string): Token[] {
    return this.#ask("highlight", text) as Token[];
  }

  complete(text: string, cursor: number): { from: number; words: string[] } {
    return this.#ask("complete", text, cursor) as { from: number; words: string[] };
  }

  inspect(text: string, cursor: number): Inspection | null {
    return this.#ask("inspect", text, cursor) as Inspection | null;
  }

  /** What can be seen to be wrong without running the text. */
  problems(text: string): Problem[] {
    return this.#ask("problems", text) as Problem[];
  }

  /** What a word is in its place, as HTML: its valence or its definition, and its train. */
  notes(text: string, cursor: number): string | null {
    return this.#ask("notes", text, cursor) as string | null;
  }

  /** The sentences of a text, each with the lines of its definitions. */
  pieces(text: string): Piece[] {
    return this.#ask("pieces", text) as Piece[];
  }

  help(query: string): Help {
    const { html, facts } = this.#ask("help", query) as { html: string; facts: string };
    return { ...(JSON.parse(facts) as Help), html };
  }

  #ask(question: string, text: string, cursor = 0): unknown {
    this.#instance.deliver(toJson({ do: question, text, cursor }));
    this.#instance.exports.assist();
    return this.#answer;
  }
}
