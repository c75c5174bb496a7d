// The primitives by name, to be put in at the cursor.

import { button, byId, element, onClick } from "../elements";
import type { Assistant, Term } from "../engine/assistant";

export function setUpPalette(assistant: Assistant, insert: (word: string) => void): void {
  const [dialog, search] = [byId<HTMLDialogElement>("palette"), byId<HTMLInputElement>("palette-search")];
  const names = ({ monad, dyad }: Term): string => [...new Set([monad, dyad])].filter(Boolean).join(" · ");
  const choice = (term: Term): HTMLElement => {
    const made = button(element("code", {}, term.spelling), () => {
      dialog.close();
      insert(term.spelling);
    });
    made.append(" ", element("span", {}, names(term)));
    return made;
  };
  const show = (): void => {
    const wanted = search.value.trim().toLowerCase();
    const groups = assistant.help("").vocabulary.flatMap(({ title, terms }) => {
      const found = terms.filter((term) => `${term.spelling} ${names(term)}`.toLowerCase().includes(wanted));
      return found.length === 0 ? [] : [element("h3", {}, title), element("div", {}, ...found.map(choice))];
    });
    byId("palette-words").replaceChildren(
      ...(groups.length > 0 ? groups : ["No primitive has such a name."]),
    );
  };
  search.addEventListener("input", show);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byId("palette-words").querySelector("button")?.click();
  });
  onClick("open-palette", () => {
    search.value = "";
    show();
    dialog.showModal();
  });
}
