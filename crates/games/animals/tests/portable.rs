//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_animals::{Dialect, Tree};

#[test]
fn a_tree_is_converted_from_one_frozen_file_to_another() {
    let tree: Tree = include_str!("animals/frozen/classic.tree").parse().unwrap();
    let mut file = Vec::new();
    tree.write_in(Dialect::OneLine, &mut file).unwrap();
    assert_eq!(file, include_bytes!("animals/frozen/one-line.tree"));
}
