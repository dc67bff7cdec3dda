//! The other dialects, drawings, and telling trees from tables.

use parlour_animals::{Dialect, Knowledge, Tree, WriteError};

const DIALECTS: [(Dialect, &str); 3] = [
    (Dialect::Classic, include_str!("frozen/classic.tree")),
    (Dialect::OneLine, include_str!("frozen/one-line.tree")),
    (Dialect::TwoLine, include_str!("frozen/two-line.tree")),
];

fn written(tree: &Tree, dialect: Dialect) -> Result<String, WriteError> {
    let mut bytes = Vec::new();
    tree.write_in(dialect, &mut bytes)?;
    Ok(String::from_utf8(bytes).unwrap())
}

#[test]
fn every_dialect_reads_as_the_same_tree_and_is_written_back() {
    let classic: Tree = DIALECTS[0].1.parse().unwrap();
    for (dialect, source) in DIALECTS {
        let found = Tree::read_with_dialect(source.as_bytes()).unwrap();
        assert_eq!(found, (classic.clone(), dialect));
        assert_eq!(written(&classic, dialect).unwrap(), source);

        let spaced = format!("\n{}", source.replace('\n', "\n \n"));
        assert!(spaced.parse::<Tree>().is_err());
        assert!(
            matches!(Knowledge::read(spaced.as_bytes()), Ok(Knowledge::Tree(tree)) if tree == classic)
        );
    }
}

#[test]
fn whatever_is_written_reads_back_the_same() {
    let texts = [":", ":x", "x", "Q:", "A:"];
    for number in 0..texts.len().pow(3) {
        let [top, no, yes] = [1, 5, 25].map(|unit| texts[number / unit % texts.len()]);
        let tree = Tree::node(top, Tree::leaf(no), Tree::leaf(yes));

        for (dialect, _) in DIALECTS {
            match written(&tree, dialect) {
                Ok(source) => assert_eq!(source.parse::<Tree>().unwrap(), tree, "{source}"),
                Err(_) => assert!(dialect == Dialect::Classic && top.starts_with(':')),
            }
        }
    }
}

#[test]
fn a_damaged_file_is_refused_as_what_it_was_meant_to_be() {
    let cases = [
        ("Q:\nFur?\nA:\ncat\neel\n", "line 5: make it Q:"),
        (
            "Q:\nFur?\nA:\ncat\nA:\n",
            "line 6: the question or the animal's name is missing",
        ),
        (
            "Q:\nFur?\nA:\ncat\n",
            "line 5: the tree ends early; add the answers to the question on line 1",
        ),
        ("QBig, or not?\nAant\nelk\n", "line 3: begin it with Q"),
        ("", "line 1: the file is empty"),
        ("Animal,Fur\nAnt,n\nApe\n", "row 3"),
        ("cat\ndog\n", "no usable column"),
    ];
    for (source, expected) in cases {
        let error = Knowledge::read(source.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{source}: {error}");
    }
}

#[test]
fn a_drawing_has_yes_above_no_and_keeps_text_as_text() {
    let tree = Tree::node("<b> & c?", Tree::leaf("ant"), Tree::leaf("elk\x1b"));
    let mut svg = Vec::new();
    tree.write_svg(&mut svg).unwrap();
    let svg = String::from_utf8(svg).unwrap();

    for label in [
        r#"y="37">elk^[<"#,
        r#"y="54">&lt;b&gt; &amp; c?<"#,
        r#"y="71">ant<"#,
    ] {
        assert!(svg.contains(label), "{svg}");
    }
}
