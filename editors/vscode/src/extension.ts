// Starts `jlite lsp` for J scripts. All that is known of J is in the server.

import { workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(): Promise<void> {
  const command = workspace.getConfiguration("jlite").get("path", "jlite");
  client = new LanguageClient("jlite", { command, args: ["lsp"] }, { documentSelector: [{ language: "j" }] });
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
