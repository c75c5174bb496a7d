//! jlite as a WebAssembly module. The page makes two instances: one in a worker, which runs J, and
//! one beside the editor, which only reads text. `web/src/protocol.ts` has the messages.

#![cfg(target_family = "wasm")]

// Each module uses only those above it.
#[path = "../../../src/bin/jlite/system/counted.rs"]
mod counted;

mod page;

mod host;

mod assistance;
mod requests;

mod exports;
