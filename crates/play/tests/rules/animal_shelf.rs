//! Keeping the trees and tables that a player opens.

use parlour_animals::Knowledge;
use parlour_play::animals::convert::as_tree;
use parlour_play::animals::export::{FORMATS, Format, Source};
use parlour_play::progress::unobserved;
use parlour_play::stored::AnimalFileKind::{Table, Tree};
use parlour_play::testing::TestPlatform;

use crate::{error_of, text_of};

#[test]
fn an_opened_file_never_replaces_another() {
    let test = TestPlatform::default();
    test.storage.put("animals.tree", "Ayak\n");
    let shelf = test.platform().data.animal_shelf();

    let add = |text: &str| shelf.add("animals.tree", text.as_bytes()).unwrap().1;
    let names = ["Acat\n", "Adog\n", "Acat\n"].map(add);
    assert_eq!(names, ["animals.tree", "animals 2.tree", "animals.tree"]);
    assert_eq!(text_of(&test, "animals/trees/animals 2.tree"), "Adog\n");
    assert_eq!(text_of(&test, "animals.tree"), "Ayak\n");
}

#[test]
fn the_contents_say_whether_it_is_a_tree_or_a_table() {
    let shelf = TestPlatform::default().platform().data.animal_shelf();
    let table = b"Pets\n\nanimal;Fur\ncat;y\neel;n\n";
    assert_eq!(shelf.add("a.txt", table).unwrap().0, Table);
    assert_eq!(shelf.table("a.txt", true).unwrap().bytes().unwrap(), table);

    let with_blank_lines = b"QFur?\n\nAeel\nAcat\n";
    assert_eq!(shelf.add("b.csv", with_blank_lines).unwrap().0, Tree);
    assert_eq!(shelf.tree("b.csv").unwrap().read().unwrap().len(), 3);

    assert!(error_of(shelf.add("c.xml", b"<?xml version='1.0'?>")).starts_with("c.xml: "));
    assert_eq!(
        [Tree, Table].map(|kind| shelf.names(kind)),
        [["b.csv"], ["a.txt"]]
    );
}

#[test]
fn a_name_cannot_lead_out_of_the_shelf() {
    let test = TestPlatform::default();
    test.storage.put("animals.tree", "Ayak\n");
    let shelf = test.platform().data.animal_shelf();

    assert!(error_of(shelf.tree("../../animals.tree")).starts_with("no file called"));
    let (_, name) = shelf.add("../zoo", b"Acat\n").unwrap();
    assert_eq!(name, "..-zoo");

    shelf.remove(Tree, &name).unwrap();
    assert!(shelf.names(Tree).is_empty());
}

#[test]
fn every_exported_tree_or_table_opens_again_with_the_same_animals() {
    let shelf = TestPlatform::default().platform().data.animal_shelf();
    shelf.add("pets.txt", b"QFur?\nAeel\nAcat\n").unwrap();
    shelf
        .add("pets.tsv", b"animal\tFur\neel\tn\ncat\ty\n")
        .unwrap();
    let sources = [
        Source::Tree(shelf.tree("pets.txt").unwrap()),
        Source::Table(shelf.table("pets.tsv", false).unwrap()),
    ];

    for (source, (format, _)) in sources
        .iter()
        .flat_map(|source| FORMATS.map(|it| (source, it)))
    {
        let export = source.export(format).unwrap();
        if format == Format::Drawing {
            assert_eq!(export.name, "pets.svg");
            continue;
        }
        let knowledge = Knowledge::read(export.bytes.as_slice()).unwrap();
        let (tree, _) = as_tree(knowledge, unobserved).unwrap();
        assert_eq!(tree.node_at(&[true]).unwrap().text(), "cat", "{format:?}");
    }
}
