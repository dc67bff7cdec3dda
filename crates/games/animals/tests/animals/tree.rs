//! The tree's interface and its file.

use parlour_animals::{Node, ShapeError, Tree, WriteError};
use proptest::collection::vec;
use proptest::prelude::*;

const CLASSIC: &str = include_str!("classic/animals.tree");

fn written(tree: &Tree) -> Result<String, WriteError> {
    let mut bytes = Vec::new();
    let result = tree.write(&mut bytes);
    assert!(
        result.is_ok() || bytes.is_empty(),
        "a refusal wrote something"
    );
    result.map(|()| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_node_knows_its_place() {
    let tree: Tree = CLASSIC.parse().unwrap();
    let root = tree.root().unwrap();
    let whale = root
        .left()
        .and_then(Node::right)
        .and_then(Node::right)
        .unwrap();

    assert_eq!(
        (whale.text(), whale.depth(), whale.height()),
        ("whale", 3, 0)
    );
    assert!(whale.is_leaf() && whale.is_right_child() && !whale.is_left_child());
    assert_eq!(whale.root(), root);
    assert!(root.is_root() && !root.is_left_child() && !root.is_right_child());
    assert_eq!(
        [
            Tree::empty().height(),
            Tree::leaf("a").height(),
            tree.height()
        ],
        [-1, 0, 3]
    );

    let summary = tree.summary().unwrap();
    assert_eq!(
        (summary.animals, summary.questions, summary.mean_depth),
        (4, 3, 2.25)
    );
}

/// The obvious tree, to hold the real one against.
#[derive(Debug, Default, PartialEq)]
struct Plain(Option<Box<(String, [Plain; 2])>>);

impl Plain {
    fn of(node: Option<Node>) -> Self {
        Self(node.map(|node| {
            for child in [node.left(), node.right()].into_iter().flatten() {
                assert_eq!(child.parent(), Some(node));
            }
            Box::new((
                node.text().to_owned(),
                [node.left(), node.right()].map(Self::of),
            ))
        }))
    }
}

fn trees() -> impl Strategy<Value = Tree> {
    Just(Tree::empty()).prop_recursive(5, 32, 2, |subtree| {
        (any::<u32>(), subtree.clone(), subtree)
            .prop_map(|(text, left, right)| Tree::node(text.to_string(), left, right))
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    /// Each change follows its path of sides for as long as there are nodes, and sets a subtree there.
    #[test]
    fn setting_subtrees_agrees_with_a_tree_of_boxes(
        changes in vec((vec(0..2_usize, 1..10), trees()), 1..40),
    ) {
        let mut tree = Tree::leaf("root");
        let mut plain = Plain::of(tree.root());

        for (path, new) in changes {
            let mut node = tree.root_mut().unwrap();
            let mut children = &mut plain.0.as_mut().unwrap().1;
            let mut side = path[0];
            for &next_side in &path[1..] {
                if children[side].0.is_none() {
                    break;
                }
                node = if side == 0 { node.into_left() } else { node.into_right() }.unwrap();
                children = &mut children[side].0.as_mut().unwrap().1;
                side = next_side;
            }

            let text = node.as_node().text().to_owned();
            let plain_old = std::mem::replace(&mut children[side], Plain::of(new.root()));
            let old = if side == 0 { node.set_left(new) } else { node.set_right(new) };

            prop_assert_eq!(node.as_node().text(), text);
            prop_assert_eq!(Plain::of(old.root()), plain_old);
            prop_assert!(old.root().is_none_or(Node::is_root));
            prop_assert_eq!(&Plain::of(tree.root()), &plain);
            prop_assert_eq!(tree.len(), tree.preorder().count(), "a detached node was kept");
        }
    }
}

#[test]
fn a_tree_a_million_deep_builds_writes_reads_and_drops() {
    let mut tree = Tree::leaf("all");
    for _ in 0..1_000_000 {
        tree = Tree::node("More?", Tree::leaf("some"), tree);
    }

    let read_back: Tree = written(&tree).unwrap().parse().unwrap();
    assert_eq!(read_back.height(), 1_000_000);
    assert!(read_back == tree);
}

#[test]
fn a_file_is_written_as_it_was_read() {
    assert_eq!(written(&CLASSIC.parse().unwrap()).unwrap(), CLASSIC);
    assert_eq!("Acat  \r\n".parse::<Tree>().unwrap(), Tree::leaf("cat"));
}

#[test]
fn a_bad_file_is_refused_at_its_line() {
    let cases = [
        ("", "line 1: the file is empty"),
        ("QFur?\nAeel\n\nAcat\n", "line 3: a blank line"),
        ("Aeel\n\n", "line 2: a blank line"),
        ("QFur?\néel\nAcat\n", "line 2: begin it with Q"),
        (
            "QFur?\nA\nAcat\n",
            "line 2: the question or the animal's name is missing",
        ),
        ("Aeel\nAcat\n", "line 2: the tree is already complete"),
        (
            "QFur?\nQWet?\nAeel\n",
            "line 4: the tree ends early; add the answers to the question on line 2",
        ),
    ];
    for (source, expected) in cases {
        let error = source.parse::<Tree>().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let lopsided = Tree::node("Fur?", Tree::empty(), Tree::leaf("cat"));

    assert!(matches!(
        written(&Tree::empty()),
        Err(WriteError::Shape(ShapeError::Empty))
    ));
    assert!(matches!(
        written(&lopsided),
        Err(WriteError::Shape(ShapeError::OneChild(_)))
    ));
    assert!(matches!(
        written(&Tree::leaf("two\nlines")),
        Err(WriteError::NotALine(_))
    ));
    assert!(matches!(
        written(&Tree::leaf(" ")),
        Err(WriteError::NotALine(_))
    ));
}
