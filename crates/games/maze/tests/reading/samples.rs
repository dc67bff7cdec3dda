//! Small files in the forms that people use, each with its right answer.

use std::fs;
use std::path::Path;

use parlour_maze::{Hints, Reading};

use crate::route_of;

#[test]
fn each_sample_gives_its_answer() {
    let samples = [
        ("marks-s-e.txt", 38, "7,1 to 3,3"),
        ("marks-a-b.txt", 26, "1,9 to 3,1"),
        ("marks-other.txt", 14, "7,7 to 13,7"),
        ("star-walls.txt", 18, "9,3 to 9,9"),
        ("x-walls.txt", 36, ""),
        ("dash-floor.maze", 52, "0,0 to 12,8"),
        ("search-layout.lay", 30, "13,1 to 3,9"),
        ("size-line.txt", 36, "13,5 to 5,5"),
        ("spaced.txt", 36, "13,5 to 1,5"),
        ("plus-3-doors.txt", 22, ""),
        ("plus-2-doors.txt", 48, ""),
        ("plus-marks.txt", 16, "7,7 to 11,3"),
        ("plus-trimmed.txt", 38, ""),
        ("underscore.txt", 24, ""),
        ("box.txt", 36, ""),
        ("indented.txt", 18, ""),
        ("digit-and-space.txt", 6, ""),
        ("digits-2-3-small.txt", 9, "1,0 to 4,2"),
        ("digits-2-3.csv", 36, "11,1 to 3,1"),
        ("digits-letters.csv", 22, "7,9 to 9,1"),
        ("size-line-bits-small.txt", 8, "1,0 to 1,4"),
        ("size-line-bits.txt", 22, ""),
        ("zero-is-wall.csv", 18, ""),
        ("cell-walls.csv", 24, ""),
        ("grid.npy", 14, ""),
        ("leading-blank.txt", 12, ""),
    ];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reading/samples");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), samples.len());

    for (name, length, ends) in samples {
        let bytes = fs::read(folder.join(name)).unwrap();
        let reading = Reading::new(&bytes[..], &Hints::default()).expect(name);
        let route = route_of(&reading).expect(name);

        assert_eq!(route.moves().len(), length, "{name}");
        assert!(
            ends.is_empty() || ends == format!("{} to {}", route.start(), route.goal()),
            "{name}"
        );
    }
}

#[test]
fn an_array_is_read_in_either_order_and_refused_if_cut_short() {
    let array = |order: &str, kind: &str, shape: &str, data: &[u8]| {
        let header =
            format!("{{'descr': '{kind}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
        [
            b"\x93NUMPY\x01\x00",
            &[header.len() as u8, 0][..],
            header.as_bytes(),
            data,
        ]
        .concat()
    };
    let read = |file: Vec<u8>| match Reading::new(&file[..], &Hints::default()) {
        Ok(reading) => reading.maze().to_string(),
        Err(error) => error.to_string(),
    };
    let rows = [1, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1];
    let columns = [1, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 1];
    let floats = rows.map(|tile| f32::from(tile).to_be_bytes());

    for file in [
        array("False", "|u1", "(3, 4)", &rows),
        array("False", "|b1", "(3, 4, 1)", &rows),
        array("True", "|i1", "(3, 4)", &columns),
        array("False", ">f4", "(3, 4)", floats.as_flattened()),
    ] {
        assert_eq!(read(file), "@ @@\n@  @\n@@ @\n");
    }
    assert!(read(array("False", "|u1", "(60000, 60000)", &rows)).contains("cut short"));
    assert!(read(array("False", "|u1", "(12,)", &rows)).contains("shape [12]"));
    assert!(read(array("False", "|O", "(3, 4)", &rows)).contains("of a type that cannot be read"));
    assert!(read(b"\x93NUMPY\x02\x00\xff\xff\xff\xff{".to_vec()).contains("cut short"));
}
