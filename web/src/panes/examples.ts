// The Examples pane. These are the scripts that `jlite example` runs.

import { button, byId, element } from "../elements";

export const EXAMPLES_FOLDER = "/examples";

export interface Actions {
  run: (name: string) => void;
  edit: (source: string) => void;
}

export function setUpExamples({ run, edit }: Actions): void {
  // A script that another one loads is a part of that one.
  const isPart = (name: string): boolean =>
    EXAMPLES.some(({ source }) => source.includes(`load '${name}.ijs'`));
  for (const { name, source } of EXAMPLES.filter(({ name }) => !isPart(name))) {
    const summary = source.slice(source.indexOf(" ") + 1, source.indexOf("\n"));
    // In the editor it no longer lies beside the scripts that it loads.
    const movable = source.replaceAll("load '", `load '${EXAMPLES_FOLDER}/`);
    byId("examples").append(
      element(
        "li",
        {},
        element("div", {}, element("b", {}, name), element("p", {}, summary)),
        button("Run", () => run(name), `Run ${name}`),
        button("Edit", () => edit(movable), `Edit ${name}`),
      ),
    );
  }
}
