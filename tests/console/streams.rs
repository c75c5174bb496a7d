//! The standard streams, by their numbers.

use crate::shell::Shell;

#[test]
fn a_stream_may_be_a_boxed_number() {
    let shell = Shell::new();
    let run = |sentence| shell.pipe(&["-q", "-e", sentence], "echo 1\necho 2\n");
    assert_eq!(run("echo |. 1!:1 <1").success(), "1 ohce\n");
    assert_eq!(run("echo # 1!:1 <3").success(), "14\n");
    assert_eq!(run("0!:0 <3").success(), "1\n2\n");
    assert_eq!(run("'a' 1!:2 ] 2 ; 4 [ 'b' 1!:3 <2").success(), "b\na\na");
    assert_eq!(run("'a' 1!:2 <5").errors, "a");
    run("1!:1 <2").failure(1, "|file number error");
    run("'a' 1!:2 <<2").failure(1, "|domain error");
}

#[test]
fn an_open_file_may_be_a_boxed_number() {
    let script = "h =: 1!:21 <'a'\nk =: 1!:21 <'a'\n1!:22 <k\nh = > {. , 1!:20 ''";
    assert_eq!(Shell::new().run(&["-e", script]).success(), "1\n1\n");
}
