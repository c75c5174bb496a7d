// Links that hold code. The code is in the fragment, which a browser sends to no server.

import { button, byId, element, onClick } from "../elements";
import { openPane } from "./tabs";

export interface Actions {
  coloured: (code: string) => HTMLElement;
  run: (code: string) => void;
  edit: (code: string) => void;
  /** What there is to share. */
  code: () => string;
}

/** What this page's address asks for. A plus is J's own, and never stands for a space. */
export function linked(): { code: string | null; isEmbedded: boolean } {
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  return { code: fields.get("code"), isEmbedded: fields.has("embed") };
}

export function setUpSharing(actions: Actions): void {
  onClick("share", () => {
    // Parentheses and full stops would end a link that is pasted into a message.
    const hex = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
    const code = encodeURIComponent(actions.code().toWellFormed()).replace(/[!'()*._~-]/g, hex);
    const page = location.href.split("#", 1).join("");
    const frame = element("iframe", {
      src: `${page}#embed&code=${code}`,
      title: "J",
      width: "640",
      height: "360",
    });
    byId<HTMLInputElement>("link").value = `${page}#code=${code}`;
    byId<HTMLInputElement>("embedding").value = frame.outerHTML;
    byId("local-link").hidden = location.protocol !== "file:";
    byId("nothing-shared").hidden = code !== "";
    byId<HTMLDialogElement>("sharing").showModal();
  });
  for (const id of ["link", "embedding"]) {
    const [field, copy] = [byId<HTMLInputElement>(id), byId(`copy-${id}`)];
    field.addEventListener("focus", () => field.select());
    copy.addEventListener("blur", () => (copy.textContent = "Copy"));
    onClick(copy.id, async () => {
      try {
        await navigator.clipboard.writeText(field.value);
        copy.textContent = "Copied";
      } catch {
        field.focus();
      }
    });
  }
  addEventListener("hashchange", () => offer(actions));
  offer(actions);
}

/** Shared code is only shown. To run it or to edit it is the reader's choice. */
function offer({ coloured, run, edit }: Actions): void {
  const [{ code }, card] = [linked(), byId("shared")];
  card.hidden = code === null;
  if (code === null) return;
  card.replaceChildren(
    element("h2", {}, "Someone has shared this with you"),
    element("pre", { tabIndex: 0 }, coloured(code)),
    button("Run it", () => run(code)),
    button("Open it in the editor", () => edit(code)),
    element("p", {}, "Nothing has been run. Your own text is kept, under Files."),
  );
  openPane("start");
}
