//! The scripts that come with jlite.

use crate::shell::Shell;

fn script(name: &str) -> String {
    format!("{}/scripts/{name}.ijs", env!("CARGO_MANIFEST_DIR"))
}

fn play(rings: &str, answers: &str) -> String {
    Shell::new().pipe(&["example", "brahma", rings], answers).success()
}

#[test]
fn examples_are_listed_and_can_be_read() {
    let shell = Shell::new();
    assert!(shell.run(&["example"]).success().contains("towers      The Towers of Hanoi"));
    let source = shell.run(&["example", "--source", "torus"]).success();
    assert_eq!(source, std::fs::read_to_string(script("torus")).unwrap());
}

#[test]
fn the_torus_gives_the_worked_examples() {
    let output = Shell::new().run(&[&script("torus")]).success();
    let results = output.lines().skip(5).take(5).map(|line| line.rsplit(' ').next().unwrap());
    assert_eq!(results.collect::<Vec<_>>(), ["6", "12", "3", "10", "5"]);
    for (size, moves) in [("1", "all 8 moves"), ("7", "all 392 moves")] {
        assert!(Shell::new().run(&["example", "torus", size]).success().contains(moves));
    }
}

#[test]
fn the_glider_moves_and_comes_home() {
    let output = Shell::new().run(&["example", "life"]).success();
    assert!(output.contains("│........│.#......│.##.....│.##.....│.###....│"), "{output}");
    assert!(output.ends_with("home after 96 generations.\n"), "{output}");
}

#[test]
fn queens_have_the_known_numbers_of_placings() {
    for (size, ways) in [("1", 1), ("3", 0), ("6", 4), ("8", 92)] {
        let output = Shell::new().run(&["example", "queens", size]).success();
        assert!(output.contains(&format!("Ways to place them: {ways}.")), "{output}");
    }
}

#[test]
fn primes_are_listed_and_charted() {
    let output = Shell::new().run(&["example", "primes"]).success();
    assert!(output.starts_with("2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59\n"), "{output}");
    assert!(output.contains("1000 ┤") && output.contains("* counted"), "{output}");
}

#[test]
fn the_mandelbrot_set_is_drawn_and_saved() {
    let shell = Shell::new();
    assert!(shell.run(&["example", "mandelbrot", "set.png"]).success().contains('█'));
    let file = std::io::Cursor::new(std::fs::read(shell.path("set.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; 480 * 320 * 3];
    reader.next_frame(&mut pixels).unwrap();
    let at = |row: usize, column: usize| &pixels[3 * (480 * row + column)..][..3];
    let (origin, minus_one, corner) = (at(160, 351), at(160, 192), at(0, 0));
    assert!(origin == minus_one && origin != corner);
}

#[test]
fn five_rings_take_the_published_moves() {
    let moves = "1-3, 1-2, 3-2, 1-3, 2-1, 2-3, 1-3, 1-2, 3-2, 3-1,\n\
                 2-1, 3-2, 1-3, 1-2, 3-2, 1-3, 2-1, 2-3, 1-3, 2-1,\n\
                 3-2, 3-1, 2-1, 2-3, 1-3, 1-2, 3-2, 1-3, 2-1, 2-3,\n\
                 1-3\n";
    assert!(Shell::new().run(&[&script("hanoi")]).success().contains(moves));
}

#[test]
fn the_three_solvers_agree_and_the_check_can_fail() {
    let questions = "{{ (byRecursion y) (-:&(byCounting y)@[ *. -:) byTable y }}\"0 i. 13\n\
                     {{ (table y) solves byRecursion y }}\"0 i. 13\n\
                     (0 0 , 0 2 ,: 2 2) solves 0 2 ,: 0 2\n";
    let output = Shell::new().pipe(&["-i", &script("hanoi"), "0"], questions).success();
    let all = ["1"; 13].join(" ");
    assert!(output.ends_with(&format!("{all}\n{all}\n0\n")), "{output}");
}

#[test]
fn many_rings_get_a_summary() {
    let output = Shell::new().run(&["example", "hanoi", "64"]).success();
    assert!(output.contains("18446744073709551615") && output.contains("First: 1-2, 1-3, 2-3"));
}

#[test]
fn a_bad_argument_gets_the_usage() {
    for name in ["torus", "hanoi", "towers", "brahma", "life", "queens"] {
        for word in ["many", "2.5", "", "1j2", "_"] {
            Shell::new().run(&["example", name, word]).failure(2, &format!("usage: {name}"));
        }
    }
}

#[test]
fn a_game_can_be_won() {
    let output = play("2", "1\n2\n1-3\n2 1\nundo\n2\n1\n1-3\n");
    assert!(output.contains("  1  0  0     =|=   |    |  \n  2  0  0    ==|==  |    |  \n"));
    assert!(output.ends_with("You won in 4 moves. The fewest possible is 3.\n"), "{output}");
}

#[test]
fn each_refusal_has_its_message_and_is_not_counted() {
    let refusals = [
        ("3\n", "Pillar 3 is empty"),
        ("3-1\n", "Pillar 3 is empty"),
        ("1\n1\n", "same pillar"),
        ("1-2\n", "larger ring"),
        ("4\n", "Type a pillar"),
        ("\n", "Type a pillar"),
        ("1\nwhere\n", "Type a pillar"),
        ("1 2 3\n", "Type a pillar"),
    ];
    for (answers, message) in refusals {
        let output = play("2", &format!("1-2\n{answers}1-3\n2-3\n"));
        assert!(output.contains(message) && output.contains("won in 3 moves"), "{output}");
    }
    assert!(play("2", "undo\n").contains("nothing to undo"));
}

#[test]
fn a_hint_is_the_best_move_even_off_the_best_path() {
    assert!(play("3", "hint\n").contains("Try 1-3."));
    assert!(play("2", "1-3\nhint\n").contains("Try 3-2."));
}

#[test]
fn a_game_ends_cleanly() {
    for answers in ["", "1\n", "quit\n1-3\n", "1\nQUIT\n"] {
        assert!(play("1", answers).ends_with("Goodbye.\n"));
    }
}

#[test]
fn with_no_terminal_the_towers_are_two_pictures() {
    let output = Shell::new().run(&["example", "towers", "0"]).success();
    let lines: Vec<&str> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let first = ["1 TOWERS", "|  |  |", "=|= |  |", "---------", "0 MOVES"];
    let last = ["1 TOWERS", "|  |  |", "| =|= |", "---------", "1 MOVES"];
    assert_eq!(lines, [first, last].concat());
    assert!(Shell::new().run(&["example", "towers", "99"]).success().contains("4095 MOVES"));
}

#[cfg(unix)]
mod animation {
    use nix::sys::signal::Signal;

    use crate::shell::Shell;
    use crate::terminal::Terminal;

    const HOME: &str = "\x1b[H";
    const RESTORED: &str = "\x1b[?25h\x1b[?1049l";

    fn start(shell: &Shell) -> Terminal {
        let mut terminal = Terminal::new(shell.command(&["example", "towers", "1", "0.01"]));
        terminal.expect(HOME);
        terminal
    }

    /// The row and the column at which the ring starts.
    fn ring_in(frame: &str) -> (usize, usize) {
        assert!(!frame.contains('\x1b'), "a frame is drawn without clearing");
        frame.lines().enumerate().find_map(|(row, line)| Some((row, line.find('=')?))).unwrap()
    }

    #[test]
    fn a_ring_travels_cell_by_cell_and_the_bell_starts_the_next_round() {
        let shell = Shell::new();
        let mut terminal = start(&shell);
        let frames: Vec<String> = (0..8).map(|_| terminal.expect(HOME)).collect();
        let path: Vec<_> = frames.iter().map(|frame| ring_in(frame)).collect();
        assert_eq!(path, [(4, 0), (3, 0), (2, 0), (2, 1), (2, 2), (2, 3), (3, 3), (4, 3)]);
        assert!(frames[7].contains("1 MOVES") && frames[7].ends_with('\x07'));
        let second_round = terminal.expect("\x07");
        assert_eq!(ring_in(second_round.rsplit(HOME).next().unwrap()), (4, 6));
        terminal.press("q");
        terminal.expect(RESTORED);
        assert!(terminal.finish().success());
    }

    #[test]
    fn the_terminal_is_restored_after_a_signal() {
        let shell = Shell::new();
        let mut terminal = start(&shell);
        terminal.press("\x03");
        terminal.expect(RESTORED);
        assert_eq!(terminal.finish().code(), Some(130));
        let mut terminal = start(&shell);
        terminal.signal(Signal::SIGTERM);
        terminal.expect(RESTORED);
        assert!(!terminal.finish().success());
    }

    #[test]
    fn the_terminal_is_restored_before_an_error_is_shown() {
        let shell = Shell::new();
        let mut terminal = Terminal::new(shell.command(&["-e", "1 + 'a' [ screen_jlite_ 1"]));
        terminal.expect(RESTORED);
        terminal.expect("|domain error");
        assert_eq!(terminal.finish().code(), Some(1));
    }

    #[test]
    fn a_small_terminal_gets_a_message() {
        let shell = Shell::new();
        let mut terminal = Terminal::sized(shell.command(&["example", "towers", "12"]), 24, 40);
        terminal.expect("too small: this needs 19 rows and 75 columns");
        assert_eq!(terminal.finish().code(), Some(1));
    }
}
