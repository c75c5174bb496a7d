//! Generates the parser for control structures, and takes in the playground if it has been built.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The playground is built from the library alone, which must not be built again for it.
    if env::var_os("CARGO_FEATURE_COMMAND").is_some() {
        println!("cargo::rerun-if-changed=web/dist");
        let page = fs::read("web/dist/jlite.html").unwrap_or_default();
        fs::write(Path::new(&env::var("OUT_DIR")?).join("playground.html"), page)?;
    }
    // A little more than `limits/stack.rs` asks for.
    const STACK: usize = 272 << 20;
    match (&env::var("CARGO_CFG_TARGET_OS")?[..], &env::var("CARGO_CFG_TARGET_ENV")?[..]) {
        ("windows", "msvc") => println!("cargo::rustc-link-arg-bins=/STACK:{STACK}"),
        ("windows", _) => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK}"),
        _ => {}
    }
    lalrpop::Configuration::new().set_in_dir("grammar").emit_rerun_directives(true).process()
}
