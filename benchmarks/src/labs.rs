//! Measures how long `parlour lab grade` takes for a class, and for one ten times as large.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::trial::{PROGRAM, timed};

const RIGHT: &str = include_str!("../../crates/labs/labs/bit-maze/solution/decodeMaze.c");

/// Of each twenty students, one hands in the solution with each of these changes. The other twelve
/// are right.
const FAULTS: [(&str, &str); 8] = [
    ("bottomLeft[y + 1]", "bottomLeft[y]"),
    ("!= 0) return 0;", "> 0) return 0;"),
    ("encodedMaze[y] = row;", "encodedMaze[y] |= row;"),
    ("n < 256", "n < 255"),
    ("char isPathInMaze(", "char pathIsInMaze("),
    ("y < 7; y++", "y <= 7; y++"),
    ("int row = 0;", "int row = 0"),
    ("x < 8; x++", "x < 8;"),
];

pub fn run() -> Result<()> {
    let mut times = Vec::new();
    for students in [20, 200] {
        let folder = tempfile::tempdir()?;
        for student in 0..students {
            let source = FAULTS
                .get(student % 20)
                .map_or(RIGHT.to_owned(), |(old, new)| RIGHT.replace(old, new));
            let own = folder.path().join(format!("class/{student}"));
            fs::create_dir_all(&own)?;
            fs::write(
                own.join("decodeMaze.c"),
                format!("// Student {student}\n{source}"),
            )?;
        }

        let (first, again) = (
            grade(folder.path(), students)?,
            grade(folder.path(), students)?,
        );
        println!("{students} students: {first:.1} s, and {again:.2} s to run it again");
        times.push(first);
    }
    println!(
        "Ten times the class takes {:.1} times as long",
        times[1] / times[0]
    );
    Ok(())
}

fn grade(folder: &Path, students: usize) -> Result<f64> {
    let mut command = Command::new(PROGRAM);
    command.args([
        "lab", "grade", "bit-maze", "class", "-o", "marks", "--jobs", "2",
    ]);
    let (output, seconds) = timed(|| command.current_dir(folder).output());

    let full_marks = String::from_utf8(output?.stdout)?
        .matches("100/100")
        .count();
    ensure!(
        full_marks == students / 20 * 12,
        "{full_marks} students got full marks"
    );
    Ok(seconds)
}
