use std::fs;

use crate::ScratchFolder;

const ODD: &str = "%%%%%\n%P=.%\n%%%%%\n";
const DAMAGED: &str = "Me\nPrecious\n2\n3\nwww\nw?w\n";

#[test]
fn every_verb_takes_a_level_by_name() {
    let scratch = ScratchFolder::new();
    fs::create_dir(scratch.path("maps")).unwrap();
    scratch.write("maps/mine.lay", "#####\n#P.X#\n#####\n");

    assert_eq!(scratch.json("pacman check library", 0)["title"], "Library");
    assert_eq!(
        scratch.json("pacman check mine --levels maps", 0)["power"],
        1
    );
    assert_eq!(
        scratch.output("pacman convert mine --levels maps --to lay"),
        "%%%%%\n%P.o%\n%%%%%\n"
    );
    let (_, error) = scratch.run("pacman convert nothing", "", 2);
    assert!(error.contains("there is no level nothing"), "{error}");
}

#[test]
fn an_unknown_character_is_warned_of() {
    let scratch = ScratchFolder::new();
    scratch.write("odd.lay", ODD);

    for verb in ["check", "convert"] {
        let (_, warning) = scratch.run(&format!("pacman {verb} odd.lay"), "", 0);
        assert!(warning.starts_with("warning: odd.lay: line 2: `=`"));
    }
    let problems = &scratch.json("pacman check odd.lay", 0)["problems"];
    assert!(problems[0].as_str().unwrap().contains("read as floor"));
}

#[test]
fn a_bad_output_is_refused_first() {
    let scratch = ScratchFolder::new();
    scratch.output("pacman convert library -o mine.pac");
    let before = scratch.read("mine.pac");

    for (line, cause) in [
        ("convert nothing -o nowhere/a.pac", "no folder nowhere"),
        ("generate --size 1x1 -o nowhere/a.pac", "no folder nowhere"),
        ("convert mine.pac -o ./mine.pac --to lay", "also an input"),
    ] {
        let (_, error) = scratch.run(&format!("pacman {line}"), "", 2);
        assert!(error.contains(cause), "{error}");
    }
    scratch.output("pacman convert mine.pac -o mine.pac");
    assert_eq!(scratch.read("mine.pac"), before);
}

#[test]
fn an_output_under_another_formats_name_is_warned_of() {
    let scratch = ScratchFolder::new();
    let said = |line: &str| scratch.run(&format!("pacman {line}"), "", 0).1;

    assert!(said("convert library -o a.docx").contains("is not a .docx file"));
    assert!(said("generate --seed 1 -o a.jpg").contains("is not a .jpg file"));
    assert!(said("convert library -o a.pac --to lay").contains("as .lay text"));
    for name in ["b.PAC", "b.lay", "b.txt", "b", "-"] {
        assert_eq!(said(&format!("convert library -o {name}")), "");
    }
}

#[test]
fn no_save_destroys_what_could_not_be_read() {
    let scratch = ScratchFolder::new();
    let cases: [(&str, &[u8], &str); 3] = [
        ("damaged.pac", DAMAGED.as_bytes(), "could not be read"),
        ("odd.lay", ODD.as_bytes(), "not understood"),
        ("old.pac", b"Zo\xeb\nOld\n1\n2\nps\n", "encoding"),
    ];
    for (name, bytes, why) in cases {
        fs::write(scratch.path(name), bytes).unwrap();
        let generate = format!("pacman generate --seed 1 -o {name}");
        let original = format!("{name}.original");

        let (_, note) = scratch.run(&generate, "", 0);
        assert!(note.contains(why) && note.contains(&original), "{note}");
        assert_eq!(fs::read(scratch.path(&original)).unwrap(), bytes);
        assert_eq!(scratch.run(&generate, "", 0).1, "");
    }
}

#[cfg(unix)]
mod in_a_terminal {
    use super::*;
    use crate::pty::Terminal;

    #[test]
    fn leaving_with_wq_says_that_an_original_is_kept() {
        let scratch = ScratchFolder::new();
        scratch.write("old.pac", DAMAGED);

        Terminal::open(&scratch, "pacman edit --levels .")
            .wait_for("Author")
            .send(":wq old\r")
            .assert_restored(0)
            .wait_for("old.pac.original");
        assert_eq!(scratch.read("old.pac.original"), DAMAGED);
    }

    #[test]
    fn only_a_terminal_gets_escapes_spelled_out() {
        let scratch = ScratchFolder::new();
        let files = [
            ("pacman", "Me\nRed\x1b[31m\n1\n2\nps\n"),
            ("animals", "ARed\x1b[31m\n"),
        ];
        for (game, text) in files {
            scratch.write("red", text);
            let convert = format!("{game} convert red");
            assert_eq!(scratch.output(&convert), text);

            for line in [format!("{convert} -o /dev/tty"), convert] {
                Terminal::open(&scratch, &line).wait_for("Red^[[31m");
            }
        }
    }
}

#[test]
fn a_level_converts_to_a_picture_and_to_a_link_that_reads_back() {
    let scratch = ScratchFolder::new();
    scratch.output("pacman convert library -o library.png");
    let picture = fs::read(scratch.path("library.png")).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));

    let link = scratch.output("pacman convert library --to link --site https://example.org/play/");
    let word = link
        .trim()
        .strip_prefix("https://example.org/play/#/editor?level=");
    let level = parlour_play::pacman::level_link::decode(word.unwrap()).unwrap();
    assert_eq!(level.title(), "Library");
}

#[test]
fn saves_are_listed_with_their_score() {
    let scratch = ScratchFolder::new();
    let frozen =
        include_str!("../../../../crates/games/pacman/tests/pacman/frozen/recording-1.json");
    fs::create_dir_all(scratch.path("home/pacman/saves")).unwrap();
    scratch.write("home/pacman/saves/old.json", frozen);

    let saves = crate::records(&scratch.output("pacman saves --json"));
    assert_eq!(saves[0]["name"], "old");
    assert_eq!(saves[0]["score"], 33040);
    assert_eq!(scratch.output("pacman saves --replays --json"), "");
}
