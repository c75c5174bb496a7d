//! Rewriting a file keeps all that it is besides its contents, and a failure loses nothing.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::process::Command;

use crate::shell::{Run, Shell};

const REWRITE: [&str; 3] = ["-q", "-e", "'new' 1!:2 < 'a'"];

fn with_old_file() -> Shell {
    Shell::new().with("a", "the old text")
}

#[test]
fn an_ordinary_file_is_replaced_in_one_step() {
    let shell = with_old_file();
    fs::set_permissions(shell.path("a"), Permissions::from_mode(0o640)).unwrap();
    let has_attribute = xattr::set(shell.path("a"), "user.note", b"kept").is_ok();
    let reader = File::open(shell.path("a")).unwrap();
    shell.run(&REWRITE).success();
    assert_eq!(std::io::read_to_string(reader).unwrap(), "the old text");
    assert_eq!(shell.read("a"), "new");
    assert_eq!(fs::metadata(shell.path("a")).unwrap().mode() & 0o777, 0o640);
    if has_attribute {
        assert_eq!(xattr::get(shell.path("a"), "user.note").unwrap().unwrap(), b"kept");
    }
}

#[test]
fn links_still_lead_to_the_file() {
    let hard = with_old_file();
    fs::hard_link(hard.path("a"), hard.path("b")).unwrap();
    let [soft, dangling] = [Shell::new().with("b", "the old text"), Shell::new()];
    for shell in [&soft, &dangling] {
        symlink("b", shell.path("a")).unwrap();
    }
    for shell in [hard, soft, dangling] {
        shell.run(&REWRITE).success();
        assert_eq!([shell.read("a"), shell.read("b")], ["new", "new"]);
    }
}

#[test]
fn progress_and_transcripts_keep_their_links() {
    let shell = Shell::new().with("state/jlite/progress", "jlite progress 1\n").with("a", "   1\n");
    fs::hard_link(shell.path("state/jlite/progress"), shell.path("progress")).unwrap();
    fs::hard_link(shell.path("a"), shell.path("b")).unwrap();
    shell.pipe(&["learn", "nouns"], ")skip\n").success();
    shell.run(&["check", "--update", "a"]).success();
    assert_eq!(shell.read("progress"), "jlite progress 2\n1-1 nouns\n");
    assert_eq!(shell.read("b"), "   1\n1\n");
}

#[test]
fn the_owner_stays() {
    let shell = with_old_file();
    // Only root can give a file away. Anyone else tests a file of their own.
    let _ = chown(shell.path("a"), Some(4321), Some(4322));
    let owner = || fs::metadata(shell.path("a")).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    shell.run(&REWRITE).success();
    assert_eq!((owner(), shell.read("a")), (before, "new".into()));
}

#[test]
fn output_goes_on_into_a_file_that_was_rewritten() {
    for stream in [4, 5] {
        let shell = with_old_file();
        let mut command = shell.command(&REWRITE);
        command.args(["-e", &format!("' and more' 1!:2 ] {stream}")]);
        let file = File::options().append(true).open(shell.path("a")).unwrap();
        Run::of(if stream == 4 { command.stdout(file) } else { command.stderr(file) }).success();
        assert_eq!(shell.read("a"), "new and more");
    }
}

#[test]
fn a_limit_on_size_is_an_error_that_leaves_all_as_it_was() {
    let large = "old ".repeat(5000);
    let shell = with_old_file().with("linked", "old").with("large", &large);
    fs::hard_link(shell.path("linked"), shell.path("link")).unwrap();
    fs::hard_link(shell.path("large"), shell.path("large link")).unwrap();
    for name in ["a", "linked", "large", "absent"] {
        for write in ["1!:2 y", "1!:3 y", "1!:12 y , < 1"] {
            let sentence = format!("{{{{ (10000 $ 'x') {write} }}}} < '{name}'");
            let mut command = Command::new("sh");
            command.args(["-c", "ulimit -f 4 && exec \"$@\"", "sh", env!("CARGO_BIN_EXE_jlite")]);
            command.args(["-e", &sentence]).current_dir(shell.path(""));
            Run::of(&mut command).failure(1, "|interface error");
        }
    }
    assert_eq!(
        ["a", "link", "large"].map(|name| shell.read(name)),
        ["the old text", "old", &large]
    );
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 5);
}
