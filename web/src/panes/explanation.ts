// The Explain pane: a tree to fold and to step through, whose steps light their words.

import { byId, element, onClick, rendered } from "../elements";
import type { Interpreter } from "../engine/interpreter";
import type { Happening } from "../engine/protocol";
import { openPane } from "./tabs";

export class Explanation {
  readonly #pane = byId("explain-pane");
  readonly #tree = byId("explanation");
  readonly #depth = byId<HTMLSelectElement>("depth");
  #sentence: string | undefined;
  #current: HTMLElement | undefined;

  constructor(private readonly interpreter: Interpreter) {
    onClick("next-step", () => this.#move(1));
    onClick("previous-step", () => this.#move(-1));
    onClick("unfold", () => this.#fold(false));
    onClick("fold", () => this.#fold(true));
    this.#depth.addEventListener("change", () => {
      if (this.#sentence !== undefined) this.explain(this.#sentence);
    });
    this.#tree.addEventListener("mouseover", ({ target }) => this.#light(target as Element));
    this.#tree.addEventListener("mouseleave", () => this.#light(this.#current));
    this.#tree.addEventListener("click", ({ target }) => this.#choose(target as Element));
    this.#pane.addEventListener("keydown", (event) => {
      const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
      if (step === undefined || event.target === this.#depth) return;
      event.preventDefault();
      this.#move(step);
    });
  }

  /** Runs a sentence again, without changing any name. What it prints is not shown twice. */
  explain(sentence: string): void {
    let isShown = false;
    const intercept = (happening: Happening): boolean => {
      if (happening.is === "report" && ["explanation", "diagnostic"].includes(happening.kind) && !isShown) {
        isShown = true;
        this.show(happening.html, sentence);
      }
      return ["report", "output", "continuation"].includes(happening.is);
    };
    const depth = Number(this.#depth.value);
    void this.interpreter.request({ do: "explain", text: sentence, depth }, intercept);
  }

  /** The sentence is needed to look deeper into it. */
  show(html: string, sentence?: string): void {
    this.#tree.replaceChildren(rendered(html));
    this.#sentence = sentence ?? this.#tree.querySelector("article")?.dataset["sentence"];
    this.#current = undefined;
    const words = [...this.#tree.querySelectorAll("[data-word]")].map((word) => word.cloneNode(true));
    byId("explained").replaceChildren(element("span", {}, ...words));
    byId("explain-tools").hidden = false;
    this.#count();
    openPane("explain");
    this.#tree.scrollTop = 0;
  }

  #steps(): HTMLElement[] {
    return [...this.#tree.querySelectorAll<HTMLElement>(".step")];
  }

  #move(distance: number): void {
    const steps = this.#steps();
    const step = steps[(this.#current ? steps.indexOf(this.#current) : -1) + distance];
    if (step === undefined) return;
    this.#select(step);
    for (let fold = step.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    const isTall = step.offsetHeight > this.#tree.clientHeight;
    step.scrollIntoView({ block: isTall ? "start" : "nearest" });
  }

  /** A click on a step selects it, and one on a numbered bracket goes to its step. */
  #choose(target: Element): void {
    const number = target.closest(".group")?.querySelector(".number")?.textContent;
    const numbers = [...this.#tree.querySelectorAll("article > .step > header > .number")];
    const step = (numbers.find((each) => each.textContent === number) ?? target).closest<HTMLElement>(
      ".step",
    );
    if (step === null) return;
    this.#select(step);
    if (number !== undefined) step.scrollIntoView({ block: "nearest" });
  }

  #select(step: HTMLElement): void {
    this.#current?.removeAttribute("aria-current");
    step.ariaCurrent = "step";
    this.#current = step;
    this.#light(step);
    this.#count();
  }

  #count(): void {
    const steps = this.#steps();
    const [count, spoken] = [byId("step-count"), element("span", { className: "unseen" })];
    if (this.#current === undefined) {
      count.textContent = steps.length === 1 ? "1 step" : `${steps.length} steps`;
      return;
    }
    spoken.textContent = `: ${this.#current.querySelector<HTMLElement>(".application")?.innerText ?? ""}`;
    count.replaceChildren(`${steps.indexOf(this.#current) + 1} of ${steps.length}`, spoken);
  }

  /** A step inside a named verb has no words of its own, so it lights those of the step around it. */
  #light(target: Element | undefined): void {
    const words = target?.closest<HTMLElement>("[data-words]")?.dataset["words"];
    const [start = 0, end = 0] = words?.split(" ").map(Number) ?? [];
    for (const word of this.#pane.querySelectorAll<HTMLElement>("[data-word]")) {
      const place = Number(word.dataset["word"]);
      word.classList.toggle("lit", start <= place && place < end);
    }
  }

  #fold(isFolded: boolean): void {
    for (const fold of this.#tree.querySelectorAll("details")) fold.open = !isFolded;
  }
}
