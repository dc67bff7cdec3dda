//! The commands that need no screen.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::{PROGRAM, ScratchFolder};

const RING: &str = "@@@@\n@  @\n@  @\n@@@@\n";

#[test]
fn mazes_convert_through_files_and_pipes() {
    let scratch = ScratchFolder::new();
    scratch
        .write("ring.txt", RING)
        .output("maze convert ring.txt -o ring.BITS");
    assert!(scratch.read("ring.BITS").contains('1'));

    let ints = scratch.output("maze convert ring.BITS --to ints");
    assert_eq!(scratch.run("maze show -", &ints, 0).0, RING);
    assert_eq!(
        scratch.output("maze show ring.txt --style lines"),
        "╭─────╮ \n│     │ \n│     │ \n╰─────╯ \n"
    );
}

#[test]
fn a_generated_picture_is_solved_with_no_flags() {
    let scratch = ScratchFolder::new();
    scratch.output("maze generate --size 9x6 --algorithm prim --seed 1 -o maze.png --scale 5");
    let stats = scratch.json("maze stats maze.png", 0);
    assert_eq!(
        (&stats["width"], &stats["perfect"]),
        (&19.into(), &true.into())
    );

    let length = scratch.json("maze solve maze.png -o path.pbm", 0)["length"]
        .as_u64()
        .unwrap();
    let drawing = scratch.output("maze solve maze.png");
    let (tiles, summary) = drawing.split_once("The shortest").unwrap();
    assert_eq!(tiles.matches('.').count() as u64, length + 1);
    assert_eq!(
        summary,
        format!(" route from 1,1 to 17,11 is {length} steps.\n")
    );
    scratch.output("maze fits maze.png path.pbm");
}

#[test]
fn a_micromouse_route_is_also_given_in_cells() {
    let scratch = ScratchFolder::new();
    scratch.write("mouse.txt", "o---o---o\n| S   G |\no---o---o\n");
    let route = scratch.json("maze solve mouse.txt", 0);
    assert_eq!(
        (&route["length"], &route["cells"], &route["moves"]),
        (&2.into(), &1.into(), &"RR".into())
    );
}

#[test]
fn the_fields_of_a_route_are_the_same_when_there_is_none() {
    let scratch = ScratchFolder::new();
    scratch.write("shut.txt", "o---o---o\n| S | G |\no---o---o\n");

    assert_eq!(
        scratch.json("maze solve shut.txt", 1),
        serde_json::json!({"length": null, "start": [1, 1], "goal": [3, 1], "moves": null, "read_as": "the format mouse, from S to G", "cells": null})
    );
    assert_eq!(
        scratch.json("maze solve shut.txt --diagonal", 1),
        serde_json::json!({"length": null, "start": [1, 1], "goal": [3, 1], "read_as": "the format mouse, from S to G"})
    );
}

#[test]
fn every_scenario_row_is_answered_in_order_and_a_bad_one_is_named() {
    let scratch = ScratchFolder::new();
    let rows = "0 m 4 4 1 1 2 2 1.41\n0 m 4 4 0 0 2 2 0\n0 m 4 4 1 1 2 9 0\n0 m 4 4 1 1 2 1 1\n"
        .repeat(40);
    scratch
        .write("ring.txt", RING)
        .write("ring.scen", &format!("version 1\n{rows}"));

    for jobs in [1, 3] {
        let (output, warnings) = scratch.run(
            &format!("maze solve ring.txt --scen ring.scen --jobs {jobs}"),
            "",
            0,
        );
        assert_eq!(
            output,
            "1,1\t2,2\t1.41421\n0,0\t2,2\tnone\n1,1\t2,9\tnone\n1,1\t2,1\t1.00000\n".repeat(40)
        );
        assert!(warnings.starts_with(
            "warning: ring.scen: line 3: 0,0 is inside a wall\nwarning: ring.scen: line 4: "
        ));
        assert_eq!(warnings.lines().count(), 80);
    }
}

#[test]
fn merges_are_tried_against_a_path() {
    let scratch = ScratchFolder::new();
    scratch
        .write("ring.txt", RING)
        .write("good.ints", "0 16 8 0 0 0")
        .write("bad.ints", "0 16 1 0 0 0");
    scratch.output("maze merge ring.txt ring.txt ring.txt ring.txt -o big.txt");

    scratch.output("maze fits big.txt good.ints");
    assert!(
        scratch
            .run("maze fits big.txt bad.ints", "", 1)
            .0
            .contains("5,2")
    );
    assert_eq!(
        scratch.output("maze combos ring.txt --path good.ints"),
        format!(
            "1, 1, 1, 1\n{}The path fits this maze.\n",
            scratch.read("big.txt")
        )
    );
}

#[test]
fn an_error_has_status_2_and_says_what_is_wrong() {
    let scratch = ScratchFolder::new();
    scratch
        .write("ring.txt", RING)
        .write("small.txt", "@@\n@@\n")
        .write("bad.pac", "A\nT\n1\n2\np\x1b\n");

    for (line, cause) in [
        ("maze show missing.txt", "cannot read missing.txt"),
        (
            "maze fits ring.txt small.txt",
            "ring.txt is 4x4 but small.txt is 2x2",
        ),
        ("maze convert ring.txt -o ring.doc", "extension .doc"),
        (
            "maze convert ring.txt -o nowhere/ring.txt",
            "cannot write nowhere/ring.txt",
        ),
        ("maze convert ring.txt --to mouse", "not made of cells"),
        ("maze solve ring.txt --start 0,0", "0,0 is inside a wall"),
        (
            "maze solve ring.txt --goal 9,1",
            "9,1 is outside the maze, which is 4x4",
        ),
        (
            "maze solve ring.txt --json -o ring.map",
            "cannot hold a path",
        ),
        ("maze watch small.txt", "small.txt: there are not two open"),
        ("maze generate --size 99999x2", "32768"),
        ("maze generate --size 2x2 --braid 2", "from 0 to 1"),
        (
            "maze generate --size 2x2 --mask ring.txt",
            "ring.txt: it is not a PNG",
        ),
        ("maze watch --size 999x2", "256"),
        ("maze ring.txt", "parlour maze play ring.txt"),
        ("maze", "needs a terminal"),
        ("", "needs a terminal"),
        ("navigate --size 2x2", "2x2"),
        ("slide --size 17x2", "16x16"),
        ("slide --image ring.txt", "ring.txt: it is not a PNG"),
        ("pacman check bad.pac", "bad.pac: line 5: `^[`"),
        ("pacman play nothing", "no level nothing"),
        ("pacman --load nothing", "no save called `nothing`"),
        ("pacman replay", "no game has been recorded"),
        ("pacman replay ring.txt", "ring.txt: it is damaged"),
        ("pacman generate --size 5x5", "15x11"),
        ("animals --tree ring.txt", "ring.txt: line 1"),
    ] {
        let (output, errors) = scratch.run(line, "", 2);
        assert!(
            output.is_empty() && errors.contains(cause),
            "{line}: {errors}"
        );
    }
}

#[test]
fn a_clean_no_has_status_1() {
    let scratch = ScratchFolder::new();
    scratch
        .write("shut.txt", "@@@@@\n@S@G@\n@@@@@\n")
        .write("bare.lay", "%P %.%");

    assert!(scratch.json("maze solve shut.txt", 1)["length"].is_null());
    assert!(
        scratch
            .run("maze play shut.txt", "", 1)
            .1
            .contains("no route")
    );
    assert!(
        scratch
            .run("slide --board 2,1,3,0", "", 1)
            .1
            .contains("cannot be solved")
    );
    assert!(
        scratch
            .run("pacman play bare.lay", "", 1)
            .1
            .contains("bare.lay is not playable")
    );
    assert_eq!(
        scratch.json("pacman check bare.lay", 1)["problems"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn navigate_reports_a_run() {
    let scratch = ScratchFolder::new();
    let run = scratch.json("navigate --maze 7", 0);
    assert_eq!(
        (&run["reached"], &run["illegal"]),
        (&true.into(), &0.into())
    );
    assert_eq!(run["rows"].as_array().unwrap().len(), 19);
    assert_eq!(scratch.json("navigate play --seed 7", 0), run);
}

#[test]
fn a_generated_level_shows_its_seed_and_survives_conversion() {
    let scratch = ScratchFolder::new();
    let (level, note) = scratch.run("pacman generate", "", 0);
    let seed = note.strip_prefix("Seed ").unwrap();
    scratch.output(&format!("pacman generate --seed {seed} -o made.pac"));
    assert_eq!(scratch.read("made.pac"), level);

    scratch.output("pacman convert made.pac -o made.lay");
    let [pac, lay] =
        ["pac", "lay"].map(|format| scratch.json(&format!("pacman check made.{format}"), 0));
    assert!(
        ["width", "height", "pellets", "ghosts"]
            .iter()
            .all(|field| pac[field] == lay[field])
    );
}

#[test]
fn json_holds_no_control_character() {
    let scratch = ScratchFolder::new();
    scratch.write("a.pac", "A\n\u{9b}2J\n1\n2\nps\n");
    assert!(
        scratch
            .output("pacman check a.pac --json")
            .contains(r"\u009b2J")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(PROGRAM);
    command
        .args(["navigate", "--size", "999x999", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();

    let ending = child.wait_with_output().unwrap();
    assert!(ending.status.success() && ending.stderr.is_empty());
}

#[test]
fn the_completions_and_the_manual_page_cover_every_verb() {
    let scratch = ScratchFolder::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(
            scratch
                .output(&format!("completions {shell}"))
                .contains("difficulty")
        );
    }

    let page = scratch.output("man");
    for part in [
        ".TH parlour",
        ".SS parlour animals convert",
        ".SS parlour judge",
        "PARLOUR_HOME",
    ] {
        assert!(page.contains(part), "{part}");
    }
}
