//! Fuzzes every maze format. A maze that is read is also solved, written and read again.

#![no_main]

use parlour_maze::{Format, Maze, Path, ReadOptions, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Path::read(bytes, ReadOptions::default());
    for &format in Format::ALL {
        let _ = read_as(bytes, format);
    }

    let Ok(maze) = Maze::read(bytes, ReadOptions::default()) else {
        return;
    };
    if let Some((start, goals)) = maze.ends() {
        let _ = solve(&maze, start, &goals);
    }

    for &format in Format::ALL {
        let mut written = Vec::new();
        let is_written = maze.write(&mut written, format).is_ok();
        if is_written && matches!(format, Format::Text | Format::Pbm) {
            assert_eq!(read_as(&written, format).unwrap().walls(), maze.walls());
        }
    }
});

fn read_as(bytes: &[u8], format: Format) -> Option<Maze> {
    let mut options = ReadOptions::default();
    options.format = Some(format);
    Maze::read(bytes, options).ok()
}
