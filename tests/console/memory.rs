//! What is no longer wanted is freed. `7!:2` gives the most bytes that a sentence held at once.

use crate::shell::Shell;

/// How many more bytes a verb needs at its peak for `more` turns than for `few`. Each run has a line
/// of its own, so that each makes its own optimised code.
fn growth(setup: &str, body: &str, few: usize, more: usize) -> i64 {
    let script = format!(
        "{setup}\nchurn =: 3 : 0\nr =. 0 $ a:\ni =. 0\nwhile. y >: i =. i + 1 do.\n{body}\nend.\n0\n)\n\
         0 0 $ churn {few}\nbefore =: 7!:2 'churn {few}'\nbefore -~ 7!:2 'churn {more}'\n"
    );
    Shell::new().pipe(&[], script).success().trim().replace('_', "-").parse().unwrap()
}

#[test]
fn memory_is_level_while_verbs_and_objects_come_and_go() {
    let class = "coclass 'node'\n\
        create =: 3 : ('walk =: 3 : ''if. y do. walk\"0 y - 1 else. 0 end.''\"0' ; '0')\n\
        destroy =: codestroy\ncocurrent 'base'";
    let recursive = |wrapper| format!("f =: 3 : 'if. y do. f\"0 y - 1 else. 0 end.'{wrapper}\nf 6");
    for body in [
        &recursive(""),
        &recursive("\"0"),
        &recursive(" M."),
        &recursive("@]"),
        "f =: 3 : 'if. y do. g@<: y else. 0 end.'\"0\ng =: 3 : 'f&> < y'@]\nf 6\nerase 'f g'",
        "f =: 3 : 'if. y do. f`]@.0: y - 1 else. 0 end.'\"0\nf 6",
        "A =: 1 : 'u\"0 y'\nf =: >: A A\nf\"0 i. 6",
        "f =: 3 : '(f f.)^:(y > 0) y - 1'\nf 4",
        "o =. '' conew 'node'\nwalk__o 6\ndestroy__o ''",
        "o =. conew 'node'\np =. cocreate ''\no copath p\ncoerase o , p",
        "o =. cocreate ''\ncocurrent o\nw =: i. 100\ncodestroy ''\ncocurrent 'base'",
    ] {
        let grown = growth(class, body, 50, 550);
        assert!(grown < 1000, "{grown} bytes were left by\n{body}");
    }
}

#[test]
fn a_kept_piece_does_not_hold_its_whole_array() {
    for piece in [
        "{. <;._2 text 0",
        "{. <\"1 ] 500 100 $ text 0",
        "{: _100 <\\ text 0",
        "< 5 {. text 0",
        "1 {. (5 {. text 0) ; 0",
        "1 {. 0 ; text 0",
        "{. 3&{.&.> < text 0",
        "{. 3&{.L:0 < text 0",
        "{. (500 | i. 50000) </. text 0",
        "{. (0 ; (1 2 2 $ 0 0 0 2) ; (< LF) ; 0 0 0 _1) ;: text 0",
        "< ~. text 0",
        "< 1 {. 0 ; text 0",
        "< first i + 1000 * y",
        "a: [ ('name' , \": i) =: 5 {. text 0",
        "a: [ \". 'name' , (\": i) , ' =: (5 {. text 0)&,'",
        "a: [ \". 'name' , (\": i) , ' =: (5 {. text 0) , ]'",
    ] {
        let setup = "text =: {{ 50000 $ (99 $ 'a') , LF }}\nfirst =: (5 {. text) M.";
        let grown = growth(setup, &format!("r =. r , {piece}"), 2, 22);
        assert!(grown < 100_000, "{grown} bytes were kept by {piece}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_inside_the_budget() {
    let peak = "{. 0 \". 20 {. 7 }. (}.~ 'VmHWM:'&E. i. 1:) fread '/proc/self/status'";
    let script = format!("{peak}\nf =: {{{{ 1 + f y }}}}\nf 0\n{peak}\n# i. 3e6\n# i. 6e6\n");
    let run = Shell::new().pipe(&["--max-memory", "50M"], script);
    assert!(run.errors.contains("|out of memory"), "{run:#?}");
    let output = run.failure(1, "|stack error");
    let numbers: Vec<usize> = output.lines().map(|line| line.parse().unwrap()).collect();
    let [before, after, 3_000_000] = numbers[..] else { panic!("{output}") };
    assert!(after - before < 25_000, "the peak rose by {} KiB", after - before);
}
