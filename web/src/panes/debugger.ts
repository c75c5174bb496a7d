// The local names of the call at which the debugger has stopped, and its buttons.

import { button, byId, rendered } from "../elements";
import { CAN_SUSPEND, type Diagnostic, type Report, type Span, type Stop } from "../engine/protocol";

export class Debugger {
  readonly #panel = byId("debugger");
  readonly #inspect: HTMLElement;

  /** `submit` runs a line as if it were typed, and `light` marks a line of the editor. */
  constructor(
    submit: (command: string) => void,
    private readonly light: (span: Span | null) => void,
  ) {
    this.#inspect = button("Inspect the call", () => submit(")inspect"));
    for (const each of this.#panel.querySelectorAll<HTMLElement>("[data-command]"))
      each.addEventListener("click", () => submit(`)${each.dataset["command"]}`));
  }

  show(report: Report): void {
    const { span, failed } = JSON.parse(report.facts ?? "") as Stop;
    byId("locals").replaceChildren(rendered(report.html));
    for (const each of this.#panel.querySelectorAll<HTMLElement>(".going-on")) each.hidden = failed;
    this.#panel.hidden = false;
    this.light(span);
  }

  /** Puts a button under the latest error that arose away from the user's own sentence. */
  offer(report: Report, shown: HTMLElement): void {
    const { sentence } = JSON.parse(report.facts ?? "") as Diagnostic;
    if (sentence !== null && CAN_SUSPEND && this.#panel.hidden) shown.append(this.#inspect);
  }

  hide(): void {
    if (this.#panel.hidden) return;
    this.#panel.hidden = true;
    this.light(null);
  }
}
