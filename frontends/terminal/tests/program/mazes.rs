//! Mazes from other people's files, through the commands.

use std::fs;

use crate::ScratchFolder;

const STARS: &str = "Level 3\n  *******\n  *A  * *\n  *** *B*\n  *     *\n  *******\n";

#[test]
fn solve_and_stats_say_how_the_file_was_read() {
    let scratch = ScratchFolder::new();
    scratch.write("maze.txt", STARS);

    for verb in ["solve", "stats"] {
        let (output, told) = scratch.run(&format!("maze {verb} maze.txt --json"), "", 0);
        let record: serde_json::Value = serde_json::from_str(&output).unwrap();
        assert_eq!(record["read_as"], "walls `*`, from A to B");
        assert_eq!(told, "Read maze.txt: walls `*`, from A to B.\n");
    }
    assert_eq!(
        scratch.output("maze solve maze.txt"),
        "@@@@@@@\n@S..@ @\n@@@.@G@\n@  ...@\n@@@@@@@\nThe shortest route from 1,1 to 5,2 is 7 steps.\n"
    );
    assert_eq!(
        scratch.json("judge maze --bot best maze.txt", 0)["score"],
        7
    );
}

#[test]
fn a_doubt_stops_a_route_but_not_a_drawing() {
    let scratch = ScratchFolder::new();
    scratch.write("marks.txt", "#######\n#K L M#\n#######\n");
    scratch.write("tied.txt", "ccdd\ncdcd\ndcdc\nddcc\n");

    for line in ["maze solve marks.txt", "judge maze --bot best marks.txt"] {
        assert!(scratch.run(line, "", 2).1.contains("--start"), "{line}");
    }
    assert_eq!(
        scratch.json("maze solve marks.txt --start 1,1 --goal 3,1", 0)["length"],
        2
    );

    assert!(
        scratch
            .run("maze solve tied.txt", "", 2)
            .1
            .contains("--wall")
    );
    assert!(
        scratch
            .run("maze show tied.txt", "", 0)
            .1
            .starts_with("warning: tied.txt")
    );
    assert_eq!(
        scratch.output("maze show tied.txt --wall d"),
        "  @@\n @ @\n@ @ \n@@  \n"
    );
    assert_eq!(
        scratch.output("maze show tied.txt --wall d --invert"),
        "@@  \n@ @ \n @ @\n  @@\n"
    );
}

#[test]
fn an_output_never_replaces_another_kind_of_input() {
    let scratch = ScratchFolder::new();
    scratch.output("maze generate --size 5x5 --seed 1 -o maze.bits");
    scratch.output("maze convert maze.bits -o maze.png");
    let files = || ["maze.bits", "maze.png"].map(|name| fs::read(scratch.path(name)).unwrap());
    let before = files();

    for line in [
        "maze solve maze.bits -o ./maze.bits",
        "maze solve maze.png -o maze.png",
        "maze solve maze.png --overlay maze.png",
        "maze convert maze.png -o maze.png --to text",
        "maze convert maze.bits -o maze.bits --to svg",
        "maze merge maze.bits maze.bits maze.bits maze.bits -o maze.bits --to png",
        "maze generate --size 9x9 --mask maze.png -o maze.png",
    ] {
        assert!(
            scratch.run(line, "", 2).1.contains("also an input"),
            "{line}"
        );
    }
    scratch.output("maze convert maze.bits -o maze.bits");
    assert_eq!(files(), before);

    // The input does not exist. So the error can name the output only if the output is checked
    // first.
    for line in [
        "maze solve none.txt -o nowhere/out.txt",
        "maze solve none.png --overlay nowhere/out.png",
        "maze convert none.txt -o nowhere/out.txt",
        "maze generate --size 9x9 --mask none.png -o nowhere/out.txt",
    ] {
        assert!(
            scratch.run(line, "", 2).1.contains("no folder nowhere"),
            "{line}"
        );
    }
}

#[test]
fn an_overlay_is_the_picture_with_a_route_on_it() {
    let scratch = ScratchFolder::new();
    scratch.write("maze.txt", STARS);
    scratch.output("maze generate --size 8x6 --seed 1 -o maze.png --scale 10");
    scratch.output("maze solve maze.png --overlay solved.png");

    let [picture, solved] =
        ["maze.png", "solved.png"].map(|name| fs::read(scratch.path(name)).unwrap());
    assert_eq!(picture[16..24], solved[16..24], "the width and the height");
    assert_ne!(picture, solved);

    for (line, problem) in [
        ("maze solve maze.txt --overlay solved.png", "not a picture"),
        ("maze solve maze.png --overlay solved.pdf", ".png or .jpg"),
        (
            "maze solve maze.png --overlay a.png -o a.png",
            "a file of its own",
        ),
        ("maze solve maze.png --wall x", "--invert"),
    ] {
        assert!(scratch.run(line, "", 2).1.contains(problem), "{line}");
    }
}

#[test]
fn a_path_is_unindented_with_its_maze() {
    let scratch = ScratchFolder::new();
    scratch.write("solved.txt", "\n  #.###\n  #...#\n  ###.#\n");
    assert_eq!(
        scratch.output("maze show solved.txt --path solved.txt"),
        "@.@@@\n@...@\n@@@.@\n"
    );
}
