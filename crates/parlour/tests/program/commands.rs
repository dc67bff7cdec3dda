//! The commands that need no screen.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::{PROGRAM, Scratch};

const RING: &str = "@@@@\n@  @\n@  @\n@@@@\n";

#[test]
fn mazes_convert_through_files_and_pipes() {
    let scratch = Scratch::new();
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
fn merges_are_tried_against_a_path() {
    let scratch = Scratch::new();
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
    let scratch = Scratch::new();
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
    let scratch = Scratch::new();
    scratch
        .write("shut.txt", "@@@@@\n@S@G@\n@@@@@\n")
        .write("bare.lay", "%P %.%");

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
    let scratch = Scratch::new();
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
    let scratch = Scratch::new();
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
fn animals_talks_plainly_without_a_terminal() {
    let scratch = Scratch::new();
    assert!(scratch.output("animals").ends_with("Bye!\n"));
    assert_eq!(scratch.read("animals.tree"), "Aelephant\n");

    let (dialogue, _) = scratch.run("animals", "y\nn\ncow\nMoo?\ny\n", 0);
    assert!(dialogue.contains("What was the animal? cow\n"));
    assert_eq!(scratch.json("animals check animals.tree", 0)["animals"], 2);
}

#[test]
fn json_holds_no_control_character() {
    let scratch = Scratch::new();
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
