//! Drawings that other programs must be able to open.

use parlour_animals::Tree;

#[test]
fn a_huge_name_is_drawn_whole_in_parts_that_libxml2_accepts() {
    let mut svg = Vec::new();
    let tree = Tree::leaf("€".repeat(1_000_000));
    tree.write_svg(&mut svg).unwrap();

    let svg = String::from_utf8(svg).unwrap();
    assert_eq!(svg.matches('€').count(), 1_000_000);
    assert!(svg.split('<').all(|run| run.len() < 2_000_000));
}
