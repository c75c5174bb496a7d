// Bringing a report to life: its examples run, its listings lead to help, and its pictures save.

import { fromBase64 } from "../bytes";
import { button, download, element, rendered } from "../elements";

export interface Actions {
  replay: (transcript: string) => void;
  showHelp: (word: string) => void;
}

export function live(html: string, actions: Actions): HTMLElement {
  const report = rendered(html);
  for (const transcript of report.querySelectorAll("pre.transcript")) {
    const text = transcript.textContent;
    const example = element("div", { className: "example" });
    transcript.replaceWith(example);
    example.append(
      transcript,
      button("Run", () => actions.replay(text), "Run this example"),
    );
  }
  for (const item of report.querySelectorAll<HTMLElement>("[data-help]")) {
    const link = button("", () => actions.showHelp(item.dataset["help"] ?? ""));
    link.append(...item.childNodes);
    item.replaceWith(link);
  }
  for (const picture of report.querySelectorAll("img")) {
    const [format = "", bytes = ""] = picture.src.split(",");
    const extension = format.includes("svg") ? "svg" : "png";
    const save = (): void => download(`picture.${extension}`, fromBase64(bytes));
    picture.after(button(`Save as ${extension.toUpperCase()}`, save));
  }
  return report;
}
