//! The dialect with tabs, and files that are not what they were given as.

use parlour_animals::{Dialect, Knowledge, Table, Tree, WriteError};

const TABBED: &str = include_str!("frozen/tabbed.tree");

/// Why the file is refused as a tree, as a table, and as either.
fn refusals(bytes: &[u8]) -> [String; 3] {
    [
        Tree::read(bytes).unwrap_err().to_string(),
        Table::read(bytes).unwrap_err().to_string(),
        Knowledge::read(bytes).unwrap_err().to_string(),
    ]
}

#[test]
fn a_tree_with_tabs_has_yes_first_and_is_written_back() {
    let (tree, dialect) = Tree::read_with_dialect(TABBED.as_bytes()).unwrap();
    assert_eq!(dialect, Dialect::Tabbed);
    assert_eq!(tree, "QDoes it swim?\nAcamel\nAtrout".parse().unwrap());

    let mut written = Vec::new();
    tree.write_in(dialect, &mut written).unwrap();
    assert_eq!(written, TABBED.as_bytes());
}

#[test]
fn a_classic_tree_never_passes_for_one_with_tabs() {
    let (_, dialect) = Tree::read_with_dialect(&b"Q\tFur?\nAeel\nA\tcat"[..]).unwrap();
    assert_eq!(dialect, Dialect::Classic);

    let tree = Tree::node("\tFur?", Tree::leaf("\teel"), Tree::leaf("\tcat"));
    assert!(matches!(tree.write(Vec::new()), Err(WriteError::Ambiguous)));
}

#[test]
fn a_damaged_tree_with_tabs_is_not_taken_for_a_table() {
    let [tree, table, either] = refusals(b"Q\tSwims?\nQ\tBig?\nA\twhale\nA\ttrout\n");
    assert!(tree.starts_with("line 5: the tree ends early"), "{tree}");
    assert!(table.starts_with("this is a tree"), "{table}");
    assert_eq!(either, tree);
}

#[test]
fn a_tree_and_a_table_are_not_blamed_for_being_each_other() {
    let as_tree = "animal,Fur\ncat,y\n".parse::<Tree>().unwrap_err();
    assert!(as_tree.to_string().starts_with("this is a table"));
    let as_table = "QFur?\nAeel\nAcat\n".parse::<Table>().unwrap_err();
    assert!(as_table.to_string().starts_with("this is a tree"));
}

#[test]
fn other_kinds_of_file_are_named() {
    let files: [(&[u8], &str); 8] = [
        (b"<?xml version='1.0'?>\n<q>Big, or not?</q>", "XML"),
        (b"<td>a, b</td>\n<td>c, d</td>\n", "an HTML page"),
        (b"[[\"a\",\"Fur\",\"\"],\n[\"cat\",1,0]]", "JSON"),
        (b"{\"a\":1,\"b\":2}\n{\"a\":3,\"b\":4}\n", "JSON"),
        (b"PK\x03\x04xl/workbook.xml", "a zip archive"),
        (b"%PDF-1.7\n", "a PDF document"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"| a | Fur |\n|---|---|\n| cat | y |", "a Markdown table"),
    ];
    for (bytes, kind) in files {
        for error in refusals(bytes) {
            assert!(error.starts_with(&format!("this is {kind}")), "{error}");
        }
    }
}
