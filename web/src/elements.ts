// Making elements. A string always goes in as text.

type Tags = HTMLElementTagNameMap;

export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Omit<Tags[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: (Node | string)[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** `name` is for a screen reader, where the label alone would not say what is acted on. */
export function button(label: Node | string, action: () => unknown, name?: string): HTMLButtonElement {
  return element("button", { type: "button", onclick: action, ariaLabel: name ?? null }, label);
}

/** The one way in for HTML. It must come from jlite's renderer, which escapes all users' text. */
export function rendered(html: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  const report = template.content.firstElementChild as HTMLElement;
  // What may scroll must be within reach of the keyboard.
  for (const wide of report.querySelectorAll<HTMLElement>(".diagram, pre.transcript")) wide.tabIndex = 0;
  const overflow = new ResizeObserver((entries) => {
    for (const { target } of entries)
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
  });
  for (const array of report.querySelectorAll("div.array")) overflow.observe(array);
  return report;
}

/** An element that `page.html` has. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", action);
}

/** Hands the user a file. */
export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Tells the user something about the page itself, once, until it is dismissed. */
export function notify(text: string): void {
  const notices = byId("notices");
  if ([...notices.children].some((notice) => notice.firstChild?.textContent === text)) return;
  const notice = element("p", {}, element("span", {}, text));
  notice.append(button("Dismiss", () => notice.remove()));
  notices.append(notice);
}
