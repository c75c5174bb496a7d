// The Course pane. A lesson or a lab is read here, and its exercises are answered at the prompt.

import { button, byId, element, onClick } from "../elements";
import type { Interpreter } from "../engine/interpreter";
import type { Happening, Report } from "../engine/protocol";
import { PROGRESS } from "../storage/workspace";
import { openPane, whenOpened } from "./tabs";

interface Standing {
  name: string;
  title: string;
  tags: string;
  done: number;
  skipped: number;
  exercises: number;
}

const PRACTICE = "practice";

export class Course {
  readonly #lesson = byId("lesson");
  /** The first thing that has been added since the learner last acted. */
  #news: HTMLElement | undefined;

  /** `ownLessons` are the paths of a teacher's lessons, which are listed first. */
  constructor(
    private readonly interpreter: Interpreter,
    private readonly ownLessons: string[],
    private readonly focusPrompt: () => void,
  ) {
    for (const command of ["hint", "skip", "next", "back", "chapters", "quit"]) {
      onClick(command, () => this.#command(command));
    }
    onClick("all-lessons", () => this.list());
    whenOpened("course", () => {
      if (!byId("lessons").hidden) this.list();
    });
  }

  setLearning(isLearning: boolean): void {
    byId("exercise-tools").hidden = !isLearning;
    byId("all-lessons").hidden = isLearning || !byId("lessons").hidden;
    const news = this.#news;
    this.#news = undefined;
    if (news !== undefined) this.#lesson.scrollTop = news.offsetTop - this.#lesson.offsetTop;
  }

  /** Shows a part of a lesson, and says whether it did. A verdict belongs beside its answer instead. */
  show(report: Report, shown: HTMLElement): boolean {
    const { stage } = JSON.parse(report.facts ?? "") as { stage: string };
    if (stage === "left") this.list();
    if (["hint", "right", "wrong", "skipped", "left"].includes(stage)) return false;
    if (stage === "end") shown.append(button("Choose the next lesson", () => this.list()));
    if (stage === "practised") {
      shown.append(
        button("Next problem", () => this.start(PRACTICE)),
        " ",
        button("Choose a problem", () => this.list()),
      );
    }
    if (stage === "task" || stage === "section") this.#offerTools(stage === "task" ? "lesson" : "lab");
    shown.querySelectorAll(".chapters li").forEach((chapter, place) => {
      chapter.replaceChildren(button(chapter.textContent, () => this.#command(`chapter ${place + 1}`)));
    });
    this.#lesson.append(shown);
    this.#news ??= shown;
    openPane("course");
    return true;
  }

  list(): void {
    const isOwn = ({ name }: Standing): boolean => this.ownLessons.includes(name);
    this.#showList(true);
    byId("own-heading").hidden = this.ownLessons.length === 0;
    this.#ask(this.ownLessons, (lessons) => {
      this.#fill("own-lessons", lessons.filter(isOwn));
      this.#fill(
        "built-in-lessons",
        lessons.filter((lesson) => !isOwn(lesson)),
      );
    });
    this.#ask([PRACTICE], (problems) => this.#fill("problems", problems));
  }

  #ask(paths: string[], use: (lessons: Standing[]) => void): void {
    const intercept = (happening: Happening): boolean => {
      if (happening.is !== "report" || happening.kind !== "lessons") return false;
      use((JSON.parse(happening.facts ?? "") as { lessons: Standing[] }).lessons);
      return true;
    };
    void this.interpreter.request({ do: "lessons", paths, progress: PROGRESS }, intercept);
  }

  #fill(list: string, lessons: Standing[]): void {
    byId(list).replaceChildren(...lessons.map((lesson) => this.#item(lesson)));
  }

  start(path: string): void {
    this.#lesson.replaceChildren();
    this.#showList(false);
    this.focusPrompt();
    void this.interpreter.request({ do: "learn", path, progress: PROGRESS });
  }

  #command(text: string): void {
    void this.interpreter.request({ do: "answer", text: `)${text}` });
  }

  #offerTools(kind: "lesson" | "lab"): void {
    for (const tool of byId("exercise-tools").querySelectorAll<HTMLElement>("[data-in]")) {
      tool.hidden = tool.dataset["in"] !== kind;
    }
  }

  #showList(isShown: boolean): void {
    byId("lessons").hidden = !isShown;
    this.#lesson.hidden = isShown;
  }

  #item({ name, title, tags, done, skipped, exercises }: Standing): HTMLElement {
    const isDone = exercises > 0 && done >= exercises;
    const progress = isDone ? "done" : done + skipped > 0 ? `${done} of ${exercises}` : "";
    const state = [tags, progress].filter(Boolean).join(" · ");
    const choice = button(element("span", {}, title), () => this.start(name));
    choice.append(" ", element("small", { className: isDone ? "verb" : "" }, state));
    return element("li", {}, choice);
  }
}
