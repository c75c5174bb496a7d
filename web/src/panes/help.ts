// The Help pane: the manual, searched as one types.

import { byId } from "../elements";
import type { Assistant } from "../engine/assistant";
import { openPane, whenOpened } from "./tabs";

/** Gives the function that opens the pane at a word. */
export function setUpHelp(assistant: Assistant, live: (html: string) => HTMLElement): (word: string) => void {
  const [search, page] = [byId<HTMLInputElement>("help-search"), byId("help")];
  const show = (): void => {
    const hadFocus = page.contains(document.activeElement);
    page.replaceChildren(live(assistant.help(search.value).html));
    page.scrollTop = 0;
    if (hadFocus) page.focus();
  };
  search.addEventListener("input", show);
  whenOpened("help", show);
  return (word) => {
    search.value = word;
    openPane("help");
  };
}
