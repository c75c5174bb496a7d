// The tabs, of which one shows its pane beside the session.

import { byId } from "../elements";

export type Pane = "start" | "editor" | "explain" | "course" | "examples" | "help" | "files";

const tabs = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[role=tab]")];

export function openPane(pane: Pane): void {
  select(byId(`${pane}-tab`));
}

/** Does something whenever a pane is opened. */
export function whenOpened(pane: Pane, action: () => void): void {
  byId(`${pane}-tab`).addEventListener("opened", action);
}

export function setUpTabs(): void {
  for (const [place, tab] of tabs().entries()) {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", ({ key }) => {
      const wanted = { ArrowLeft: place - 1, ArrowRight: (place + 1) % tabs().length, Home: 0, End: -1 }[key];
      const next = wanted === undefined ? undefined : tabs().at(wanted);
      next?.focus();
      next?.click();
    });
  }
}

function select(chosen: HTMLElement): void {
  for (const tab of tabs()) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
  chosen.dispatchEvent(new Event("opened"));
}
