//! `jlite kernel`, as far as needs no client. `.ci/notebook` tries it with Jupyter's.

use serde_json::{Value, json};

use crate::shell::{Run, Shell};

#[test]
fn the_kernel_is_installed_under_a_prefix_or_for_the_user() {
    let shell = Shell::new();
    shell.run(&["kernel", "--install", "--prefix", "env", "--max-memory", "1G"]).success();
    Run::of(shell.command(&["kernel", "--install"]).env("JUPYTER_DATA_DIR", "own")).success();
    let words = |folder: &str| {
        let text = shell.read(&format!("{folder}/kernels/jlite/kernel.json"));
        serde_json::from_str::<Value>(&text).unwrap()["argv"].as_array().unwrap()[1..].to_vec()
    };
    assert_eq!(words("own"), ["--kernel", "{connection_file}"]);
    assert_eq!(words("env/share/jupyter")[0], "--max-memory=1073741824");
    let shell = shell.with("file", "");
    shell.run(&["kernel", "--install", "--prefix", "file"]).failure(2, "cannot install");
}

#[test]
fn a_faulty_connection_file_is_refused() {
    for (contents, status, complaint) in [
        (json!([]), 2, "it has no `ip`"),
        (json!({ "ip": "127.0.0.1" }), 2, "it has no `key`"),
        (
            json!({ "ip": "127.0.0.1", "key": "k", "signature_scheme": "hmac-md5" }),
            2,
            "hmac-sha256",
        ),
        (json!({ "ip": "127.0.0.1", "key": "k", "iopub_port": 70000 }), 1, "is not a port"),
    ] {
        let shell = Shell::new().with("c.json", contents.to_string());
        shell.run(&["kernel", "c.json"]).failure(status, complaint);
    }
}

#[test]
fn a_script_called_kernel_still_runs_but_not_for_jupyter() {
    let shell = Shell::new().with("kernel", "6 * 7");
    assert_eq!(shell.run(&["kernel"]).success(), "42\n");
    shell.run(&["--max-memory=1G", "--kernel", "c.json"]).failure(2, "cannot read c.json");
}
