//! Fuzzes trees in every dialect. A tree that is read must be the same after it is written and read
//! again. It is also converted to a drawing and to a table.

#![no_main]

use parlour_animals::{Knowledge, Table, Tree};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Knowledge::read(bytes);
    let Ok((tree, dialect)) = Tree::read_with_dialect(bytes) else {
        return;
    };

    let mut written = Vec::new();
    if tree.write_in(dialect, &mut written).is_ok() {
        assert_eq!(Tree::read(written.as_slice()).unwrap(), tree);
    }
    tree.write_svg(std::io::sink()).unwrap();

    if let Ok(table) = Table::from_tree(&tree) {
        written.clear();
        table.write(&mut written).unwrap();
        assert_eq!(Table::read(written.as_slice()).unwrap(), table);
    }
});
