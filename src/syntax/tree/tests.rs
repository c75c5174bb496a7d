use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// The branches in brackets, around their words.
fn outline(text: &str) -> String {
    fn write(tree: &Tree, branch: Branch) -> String {
        let inside = branch.children().filter(|child| !child.node().kind.is_trivia());
        let inside: Vec<String> = inside.map(|child| write(tree, child)).collect();
        match branch.node().kind {
            NodeKind::Text => format!("«{}»", String::from_utf8_lossy(tree.text(branch.node()))),
            kind if kind.is_leaf() => String::from_utf8_lossy(tree.text(branch.node())).into(),
            NodeKind::File => inside.join(" "),
            _ => format!("[{}]", inside.join(" ")),
        }
    }
    let tree = Tree::parse(text.as_bytes());
    write(&tree, tree.root())
}

#[test]
fn bodies_are_found_without_running_anything() {
    for (text, expected) in [
        ("f =: 3 : 0 NB. )\r\n  y + 1\r\n ) \r\nf 2", "[f =: 3 : 0 [[y + 1] )]] [f 2]"),
        ("t =: noun define\nit's (\n)", "[t =: noun define [«it's (» )]]"),
        ("(3 : 0) 0 : 0\na b\n)\ny\n)", "[[( 3 : 0 )] 0 : 0 [«a b» )] [[y] )]]"),
        ("f =: {{)m\n(y) {{ u }}\n}}\"0", "[f =: [{{)m [[( y )] [{{ [u] }}]] }}] \" 0]"),
        ("{{)n(}} , {{)n\n}a }}\n}} 1", "[[{{)n «(» }}] , [{{)n «}a }}» }}] 1]"),
        ("define =: : 0\n1", "[define =: : 0] [1]"),
        ("Note 'x'\nany ' thing\n)", "[Note 'x' [«any ' thing» )]]"),
    ] {
        assert_eq!(outline(text), expected);
        assert_eq!(Tree::parse(text.as_bytes()).faults, []);
    }
}

#[test]
fn faults_are_kept_beside_the_tree_and_spoil_nothing_after_them() {
    let text = "(a − 1\nb)\nf =: 3 : 0\n{{ y\n)\ng =: {{";
    let at = |word| text.find(word).unwrap();
    let faults = [
        Fault::Spelling(at("−")..at(" 1")),
        Fault::Unmatched(0),
        Fault::Unmatched(at(")")),
        Fault::Unclosed(at("{{")),
        Fault::Unclosed(text.len() - 2),
    ];
    assert_eq!(Tree::parse(text.as_bytes()).faults, faults);
    assert!(outline(text).ends_with("[g =: [{{]]"));
}

#[test]
fn no_depth_overflows_the_stack() {
    let text = "f =: ".to_owned() + &"({{".repeat(50_000);
    assert_eq!(Tree::parse(text.as_bytes()).faults.len(), 100_000);
}

/// A script, or scraps of J, with some bytes changed and some cut out.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let scripts =
        [include_str!("../../../scripts/torus.ijs"), include_str!("../../../scripts/towers.ijs")];
    let scraps = select(vec![
        "{{",
        "}}",
        ")n",
        ")",
        "(",
        "'",
        "\n",
        "\r",
        "\r\n",
        " ",
        "\t",
        "3 : 0",
        "0 : 0",
        "NB.",
        "a",
        "=:",
        "1",
        ".",
        ":",
        "é",
        "\u{a0}",
        "\u{feff}",
        "#!/",
        "if.",
        "noun define",
        "_",
    ]);
    let text = prop_oneof![
        1 => select(scripts.to_vec()).prop_map(String::from),
        6 => prop::collection::vec(scraps, 0..40).prop_map(|scraps| scraps.concat()),
    ];
    let harm = prop::collection::vec((any::<prop::sample::Index>(), 0..9_usize, any::<u8>()), 0..4);
    (text, harm).prop_map(|(text, harm)| {
        let mut bytes = text.into_bytes();
        for (place, length, byte) in harm {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), [byte]);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_tree_gives_back_its_text_byte_for_byte(text in damaged()) {
        let tree = Tree::parse(&text);
        let leaves: Vec<&[u8]> = tree.root().leaves().map(|leaf| tree.text(leaf)).collect();
        prop_assert_eq!(&leaves.concat(), &text);
        for branch in tree.branches() {
            let children: Vec<&[u8]> = branch.children().map(|child| tree.text(child.node())).collect();
            prop_assert_eq!(children.concat(), tree.text(branch.node()));
        }
        if let Ok(text) = str::from_utf8(&text) {
            prop_assert!(tree.root().leaves().all(|leaf| text.is_char_boundary(leaf.range.end)));
        }

    }
}
