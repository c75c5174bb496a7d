//! Names that are not UTF-8. Linux allows them on every usual file system.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use crate::shell::{Run, Shell};

/// Runs a script in which `a` and `b` are names that differ only in a byte that is not UTF-8.
fn run(shell: &Shell, script: &str) -> String {
    shell.run(&["-q", "-e", "'a b' =: 'n' ,\"0 ] 233 232 { a.", "-e", script]).success()
}

fn os(bytes: &[u8]) -> &OsStr {
    OsStr::from_bytes(bytes)
}

#[test]
fn two_names_are_two_files() {
    let shell = Shell::new();
    let script = "'x' fwrite a
        'y' fwrite b
        'z' 1!:3 h =: 1!:21 < b
        echo (fread a) , (1!:1 < b) , 1!:11 b ; 1 1
        echo b -: (< 0 1) {:: 1!:20 ''
        echo (b ; a) -: {.\"1 ] 1!:0 'n?'
        echo (, < a) -: {.\"1 fdir '*' , {: a
        echo (b , b) frename b
        echo (ferase a) , fexist a ; b ; b , b";
    assert_eq!(run(&shell, script), "xyzz\n1\n1\n1\n1\n1 0 0 1\n");
    assert_eq!(fs::read(shell.path("").join(os(b"n\xe8n\xe8"))).unwrap(), b"yz");
}

#[test]
fn folders_and_scripts_keep_their_names() {
    let shell = Shell::new();
    let script = "1!:5 < a
        'echo 1' fwrite a , '/' , a , a
        ('load ' , quote a , a) fwrite a , '/' , b
        load a , '/' , b
        1!:44 a
        echo a -: _2 {. 1!:43 ''
        'echo 2' fwrite b
        require b
        'echo 3' fwrite b , a
        'echo 4' fwrite b , b
        require b , a , ' ' , b , b
        0!:0 < b , a
        echo (b , a) -: > {: 4!:3 ''";
    assert_eq!(run(&shell, script), "1\n1\n3\n4\n3\n1\n");
}

#[test]
fn pictures_are_saved_under_their_names() {
    let shell = Shell::new();
    let script = "require 'plot viewmat'
        plot 1 2
        pd 'save ' , a , '.svg'
        viewmat i. 2 2
        savemat b , '.png'";
    run(&shell, script);
    for name in [b"n\xe9.svg", b"n\xe8.png"] {
        assert!(shell.path("").join(os(name)).is_file());
    }
}

#[test]
fn the_environment_keeps_its_bytes() {
    let script = "a. i. (getenv 'V' , 233 { a.) , (jpath '~') , jpath '~temp'";
    let shell = Shell::new();
    let mut command = shell.command(&["-e", script]);
    command.env(os(b"V\xe9"), os(b"\xff")).env("HOME", os(b"/\xe8\\")).env("TMPDIR", os(b"/\xe7"));
    assert_eq!(Run::of(&mut command).success(), "255 47 232 92 47 231\n");
}

#[test]
fn the_command_line_takes_any_name() {
    let shell = Shell::new();
    fs::create_dir(shell.path("").join(os(b"\xe9"))).unwrap();
    for (name, text) in [
        (&b"\xe9/a.ijs"[..], "load 'b.ijs'\n1 + 'a'"),
        (b"\xe9/b.ijs", "echo 7"),
        (b"\xe9/c.md", "# A title"),
    ] {
        fs::write(shell.path("").join(os(name)), text).unwrap();
    }
    let run = Run::of(shell.command(&[]).arg(os(b"\xe9/a.ijs")));
    assert_eq!(run.failure(1, "\\xe9/a.ijs:2"), "7\n");
    let run = Run::of(shell.command(&["learn"]).arg(os(b"\xe9/c.md")));
    assert!(run.success().contains("A title"));
}

#[test]
fn a_transcript_sees_the_same_names() {
    let transcript = "   'x' fwrite 'n' , 233 { a.\n1\n   a. i. (< 0 0) {:: 1!:0 'n*'\n110 233\n";
    Shell::new().with("a.ijt", transcript).run(&["check", "a.ijt"]).success();
}
