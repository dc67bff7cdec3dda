//! `maze print`, and the flags that came with it.

use std::fs;

use crate::{ScratchFolder, records};

#[test]
fn a_booklet_is_a_repeatable_pdf_of_vectors_with_its_font() {
    let scratch = ScratchFolder::new();
    let line = "maze print --count 6 --difficulty 1..3 --grid round,weave --title Zoë --solutions";
    let (output, told) = scratch.run(&format!("{line} --json -o book.pdf"), "", 0);

    let mazes = records(&output);
    let field = |name| Vec::from_iter(mazes.iter().map(|maze| maze[name].to_string())).join(" ");
    assert_eq!(field("difficulty"), "1 1 2 2 3 3");
    assert!(field("grid").starts_with(r#""round" "weave" "round""#));
    let mut names = Vec::from_iter(mazes[0].as_object().unwrap().keys().cloned());
    names.sort();
    assert_eq!(
        names.join(" "),
        "cells difficulty effort goal grid links route seed start"
    );

    let seed = &mazes[0]["seed"];
    assert!(told.ends_with(&format!("Seed {seed}\n")), "{told}");
    scratch.output(&format!("{line} --seed {seed} -o again.PDF"));
    let file = fs::read(scratch.path("book.pdf")).unwrap();
    assert!(file == fs::read(scratch.path("again.PDF")).unwrap());

    let text = String::from_utf8_lossy(&file).replace(' ', "");
    assert!(text.starts_with("%PDF") && text.contains("/Type/Pages/Count9"));
    assert!(text.contains("/FontFile2") && !text.contains("/Subtype/Image"));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let scratch = ScratchFolder::new();
    scratch.write("blank.pgm", "P2 2 2 1\n1 1 1 1\n");

    for (flags, file, cause) in [
        ("--size 2000x2000", "old.pdf", "too fine for the paper"),
        ("--mask blank.pgm", "old.pdf", "no shape"),
        ("--title 迷路", "old.pdf", "cannot show `迷`"),
        (
            "--grid hex --algorithm eller",
            "old.pdf",
            "use backtracker,",
        ),
        ("--shape heart --text A", "old.pdf", "cannot be used with"),
        ("--difficulty 7..2", "old.pdf", "rising range"),
        ("--paper 6x9", "old.pdf", "such as 6x9in"),
        ("--count 2", "old.svg", "only one maze"),
        ("--mask old.png", "old.png", "also an input"),
        ("--count 1", "old.txt", ".pdf, .svg or .png"),
    ] {
        scratch.write(file, "precious");
        let (_, told) = scratch.run(&format!("maze print {flags} -o {file}"), "", 2);
        assert!(told.contains(cause), "{flags}: {told}");
        assert_eq!(scratch.read(file), "precious");
    }
}

#[test]
fn a_missed_level_is_a_warning() {
    let line = "maze print --size 4x4 --difficulty 9 --seed 1 -o small.svg";
    assert_eq!(
        ScratchFolder::new().run(line, "", 0).1,
        "warning: Maze 1 has difficulty 1 and not 9. The size allows no harder maze.\n"
    );
}

#[test]
fn stats_measures_a_maze_from_door_to_door() {
    let scratch = ScratchFolder::new();
    scratch.output("maze generate --size 20x20 --seed 1 --doors -o maze.txt");
    let route = scratch.json("maze solve maze.txt", 0);
    let length = route["length"].as_u64().unwrap() / 2;

    let stats = scratch.output("maze stats maze.txt");
    assert!(
        stats.contains(&format!("(a route of {length} cells, ")),
        "{stats}"
    );
    let level = &scratch.json("maze stats maze.txt", 0)["difficulty"];
    assert!(
        stats.contains(&format!("Difficulty  {level} of 10\n")),
        "{stats}"
    );

    scratch.write("shut.txt", "@@@@@\n@S@G@\n@@@@@\n");
    assert!(scratch.json("maze stats shut.txt", 0)["effort"].is_null());
}
