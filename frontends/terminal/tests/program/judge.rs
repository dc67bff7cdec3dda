//! `parlour judge` and `parlour bot`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::{ScratchFolder, records};

#[test]
fn results_and_their_order_do_not_depend_on_the_jobs() {
    let scratch = ScratchFolder::new();
    let [one, four] = [1, 4].map(|jobs| {
        let line =
            format!("judge pacman --bot random --bot best --seeds 3..6 --json --jobs {jobs}");
        scratch.run(&line, "", 1).0
    });
    assert_eq!(one, four);

    let runs = records(&one);
    assert_eq!(runs.len(), 8);
    assert_eq!(
        (&runs[1]["bot"], &runs[1]["seed"], &runs[1]["file"]),
        (&"random".into(), &4.into(), &Value::Null)
    );
    assert_eq!(runs[1]["replay"], "parlour pacman --seed 4 --bot random");
}

#[test]
fn the_summary_ranks_and_gives_the_command_for_each_failure() {
    let (output, _) = ScratchFolder::new().run(
        "judge slide --bot random --bot best --seeds 1..2 --size 4x3",
        "",
        1,
    );
    for seed in 1..=2 {
        assert!(
            output.contains(&format!(
                "parlour slide --seed {seed} --size 4x3 --bot random\n"
            )),
            "{output}"
        );
    }
    let ranks: Vec<Vec<&str>> = output
        .lines()
        .rev()
        .take(2)
        .map(|line| line.split_whitespace().take(3).collect())
        .collect();
    assert_eq!(ranks, [["2", "random", "0/2"], ["1", "best", "2/2"]]);
}

#[test]
fn a_folder_of_mazes_is_run_once_each() {
    let scratch = ScratchFolder::new();
    fs::create_dir(scratch.path("mazes")).unwrap();
    scratch.write("mazes/notes.md", "Not a maze.");
    for name in ["b", "a"] {
        scratch.output(&format!(
            "maze generate --size 5x5 --seed 1 -o mazes/{name}.mouse"
        ));
    }

    let (output, errors) = scratch.run("judge mouse --bot best mazes --json", "", 0);
    let runs = records(&output);
    let files: Vec<&Path> = runs
        .iter()
        .map(|run| Path::new(run["file"].as_str().unwrap()))
        .collect();
    assert_eq!(files, ["mazes/a.mouse", "mazes/b.mouse"].map(Path::new));
    assert!(
        errors.contains("left out") && errors.contains("notes.md"),
        "{errors}"
    );
    assert_eq!(
        records(&scratch.output("judge maze --bot best mazes/a.mouse --seeds 1..3 --json")).len(),
        3
    );
}

#[test]
fn bad_usage_is_refused_before_any_run() {
    let scratch = ScratchFolder::new();
    for (line, words) in [
        ("judge maze --bot ./absent", "./absent"),
        ("judge maze --bot best --bot sweep", "built-in"),
        ("judge maze --bot best --seeds 5..1", "after the last"),
        ("judge maze --bot best --seeds 0..4000000000", "4 billion"),
        ("judge maze --bot best --difficulty hard", "no --difficulty"),
        ("judge maze --bot best --ghosts best", "no --ghosts"),
        ("judge maze --bot best --rung 2", "no --rung"),
        ("judge pacman --bot best --ghosts ./absent", "./absent"),
        ("judge pacman --bot best --ghost-count 5", "0..=4"),
        ("judge slide --bot best --size 17x2", "16x16"),
        ("judge navigate --bot best file", "no files"),
        ("judge maze --bot best --class .", "no subfolders"),
    ] {
        let (output, errors) = scratch.run(line, "", 2);
        assert!(
            output.is_empty() && errors.contains(words),
            "{line}: {errors}"
        );
    }
}

#[test]
fn a_starter_never_overwrites() {
    let scratch = ScratchFolder::new();
    assert!(
        scratch
            .output("bot new maze --lang rust mine")
            .contains("parlour maze --bot ./bot")
    );
    scratch.write("mine/bot.rs", "my work");
    assert!(
        scratch
            .run("bot new slide --lang rust mine", "", 2)
            .1
            .contains("exists")
    );
    assert_eq!(scratch.read("mine/bot.rs"), "my work");
    assert!(!scratch.read("mine/README.md").contains('{'));
}

#[cfg(unix)]
#[test]
fn a_class_is_built_and_ranked_whoever_fails() {
    let scratch = ScratchFolder::new();
    scratch.write("maze.txt", "@@@@\n@SG@\n@@@@\n");
    for (student, source) in [
        ("ada", "echo RLR"),
        ("bo", "echo R"),
        ("cy", "exit 4"),
        ("di", ""),
        (".git", ""),
        ("__MACOSX", ""),
    ] {
        fs::create_dir_all(scratch.path(&format!("class/{student}"))).unwrap();
        if !source.is_empty() {
            scratch.write(
                &format!("class/{student}/source"),
                &format!("#!/bin/sh\n{source}\n"),
            );
        }
    }

    let line = "judge maze maze.txt --class class --build install${IFS}source${IFS}bot --bot ./bot --csv marks.csv --junit marks.xml";
    let (output, _) = scratch.run(line, "", 1);
    assert!(
        output.contains("(cd class/cy && parlour maze play /")
            && output.contains("The build exited"),
        "{output}"
    );

    let marks = scratch.read("marks.csv");
    let rows: Vec<&str> = marks
        .lines()
        .skip(1)
        .map(|row| &row[..row.find(",0,0,").unwrap()])
        .collect();
    assert_eq!(rows, ["bo,1,1,1", "ada,2,1,1", "cy,3,1", "di,3,1"]);
    assert_eq!(
        scratch
            .read("marks.xml")
            .matches("type=\"crashed\"")
            .count(),
        2
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_leaves_no_process_behind() {
    let scratch = ScratchFolder::new();
    scratch.write(
        "bot.sh",
        "sleep 600 & echo $! > child.new; mv child.new child; wait",
    );
    let mut judge = Command::new(super::PROGRAM)
        .args(["judge", "maze", "--bot", "sh bot.sh", "--seeds", "1..1"])
        .current_dir(scratch.path(""))
        .spawn()
        .unwrap();

    let wait_until = |condition: &dyn Fn() -> bool| {
        (0..2000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(5));
            condition()
        })
    };
    assert!(wait_until(&|| scratch.path("child").exists()));
    Command::new("sh")
        .args(["-c", &format!("kill -TERM {}", judge.id())])
        .status()
        .unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(143));

    let state = format!("/proc/{}/stat", scratch.read("child").trim());
    assert!(wait_until(
        &|| fs::read_to_string(&state).map_or(true, |state| state.contains(") Z"))
    ));
}

#[test]
fn a_report_that_cannot_be_written_or_would_destroy_something_is_refused() {
    let scratch = ScratchFolder::new();
    let maze = "@@@@\n@SG@\n@@@@\n";
    for folder in ["mazes", "levels", "class/ada"] {
        fs::create_dir_all(scratch.path(folder)).unwrap();
    }
    let inputs = [
        ("mazes/a.txt", maze),
        ("levels/mine.lay", "%%%%\n%P.%\n%%%%\n"),
        ("bot", "my bot"),
        ("class/ada/bot.cpp", "her bot"),
    ];
    for (name, text) in inputs {
        scratch.write(name, text);
    }

    for (line, words) in [
        ("maze --bot ./absent --csv nowhere/m.csv", "no folder"),
        ("maze --bot ./absent --junit mazes", "a folder"),
        ("maze mazes/a.txt --bot best --csv mazes/a.txt", "an input"),
        ("maze mazes --bot best --junit ./mazes/a.txt", "an input"),
        ("pacman mine --bot best --csv levels/mine.lay", "an input"),
        ("maze --bot ./bot --csv bot", "an input"),
        (
            "maze --class class --bot ./x --csv class/ada/bot.cpp",
            "of ada",
        ),
        (
            "maze --bot best --csv new --junit mazes/../new",
            "both name",
        ),
    ] {
        let (output, errors) = scratch.run(&format!("judge {line}"), "", 2);
        assert!(
            output.is_empty() && errors.contains(words),
            "{line}: {errors}"
        );
    }
    for (name, text) in inputs {
        assert_eq!(scratch.read(name), text);
    }

    // A report from an earlier run lies among the mazes. It is not an input, so it may be
    // overwritten.
    for _ in 0..2 {
        scratch.output("judge maze mazes --bot best --junit mazes/marks.xml");
    }
    assert!(
        scratch
            .run("bot new maze bot", "", 2)
            .1
            .contains("is a file")
    );
}

#[test]
fn the_files_are_written_though_nobody_reads_the_output() {
    for extra in [&["--json"][..], &[]] {
        let scratch = ScratchFolder::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);

        let judge = Command::new(super::PROGRAM)
            .args("judge slide --bot random --seeds 1..3 --csv m.csv --junit m.xml".split(' '))
            .args(extra)
            .current_dir(scratch.path(""))
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((judge.status.code(), judge.stderr), (Some(1), vec![]));
        assert!(scratch.read("m.csv").contains("random,1,3,0,3,"));

        let xml = scratch.read("m.xml");
        let timed = xml.lines().filter(|line| line.contains(" time=\""));
        let tags = Vec::from_iter(timed.filter_map(|line| line.split_whitespace().next()));
        assert_eq!(
            tags,
            [
                "<testsuites",
                "<testsuite",
                "<testcase",
                "<testcase",
                "<testcase"
            ]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_replay_command_gives_back_any_name() {
    for name in ["-m.txt", "--help", "it's $a\tmaze", "\u{1b}[2J"] {
        let scratch = ScratchFolder::new();
        scratch.write(name, "@@@@\n@SG@\n@@@@\n");
        let judge = Command::new(super::PROGRAM)
            .args(["judge", "maze", "--bot", "best", "--json", "--", name])
            .current_dir(scratch.path(""))
            .output()
            .unwrap();

        let runs = records(str::from_utf8(&judge.stdout).unwrap());
        let replay = runs[0]["replay"].as_str().unwrap();
        let shown = Command::new("sh")
            .args(["-c", &format!("parlour() {{ cat \"$3\"; }}; {replay}")])
            .current_dir(scratch.path(""))
            .output()
            .unwrap();
        assert_eq!(shown.stdout, scratch.read(name).as_bytes(), "{replay}");
    }
}

#[cfg(unix)]
#[test]
fn the_reports_have_the_builds_warnings_and_the_bots_own_message_but_no_formula() {
    let scratch = ScratchFolder::new();
    fs::create_dir_all(scratch.path("-class/ada")).unwrap();
    scratch.write(
        "-class/ada/make",
        "echo one; echo 'warning: two' >&2; echo three",
    );
    scratch.write("-class/ada/bot", "echo 'KeyError: x;=1+1' >&2; exit 1");

    let judge = |extra: &[&str]| {
        let output = Command::new(super::PROGRAM)
            .args(["judge", "maze", "--class=-class", "--seeds", "1..1"])
            .args(["--build", "sh make", "--bot", "sh bot"])
            .args(extra)
            .current_dir(scratch.path(""))
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let output = judge(&["--csv", "m.csv", "--junit", "m.xml"]);
    assert!(
        output.starts_with("ada: the build printed\n  | one\n  | warning: two\n  | three\n\nada, ")
            && output.contains("(cd ./-class/ada && "),
        "{output}"
    );
    assert!(
        scratch
            .read("m.csv")
            .ends_with("It said: KeyError: x;' =1+1\n")
    );
    assert!(scratch.read("m.xml").contains("one\nwarning: two\nthree"));
    assert_eq!(
        records(&judge(&["--json"]))[0]["build_output"][1],
        "warning: two"
    );
}

#[cfg(unix)]
#[test]
fn the_bar_shows_before_the_first_run_or_build_has_ended() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = ScratchFolder::new();
    fs::create_dir_all(scratch.path("class/ada")).unwrap();
    scratch.write("slow", "#!/bin/sh\nsleep 600\n");
    fs::set_permissions(scratch.path("slow"), PermissionsExt::from_mode(0o755)).unwrap();

    for (options, doing) in [
        ("--bot ./slow --seeds 1..1 --turn-ms 600000", "Judging"),
        ("--bot best --class class --build ../../slow", "Building"),
    ] {
        let line = format!("judge maze {options}");
        let mut terminal = super::pty::Terminal::open_with(&scratch, &line, &[("TERM", "xterm")]);
        terminal.wait_for(doing).send("\x03").assert_restored(130);
    }
}

#[test]
fn each_board_of_each_list_is_played_with_each_seed() {
    let scratch = ScratchFolder::new();
    scratch.write("a.txt", "1 2/0 3\n0 2/1 3\n");
    scratch.write("b.txt", "2 0/1 3\n");

    let runs = records(&scratch.output("judge slide a.txt b.txt --bot best --seeds 1..2 --json"));
    let field = |name: &str| Value::from_iter(runs.iter().map(|run| run[name].clone()));
    assert_eq!(field("score"), json!([1, 1, 2, 2, 3, 3]));
    assert_eq!(field("seed"), json!([1, 2, 1, 2, 1, 2]));
    assert_eq!(runs[4]["file"], "b.txt");
    assert_eq!(
        runs[2]["replay"],
        "parlour slide --board '0 2/1 3' --seed 1 --bot best"
    );
}

#[test]
fn pacman_is_judged_on_the_ladder_and_against_steered_ghosts() {
    let scratch = ScratchFolder::new();
    let judge = |flags: &str, status| {
        let line = format!("judge pacman --bot best --seeds 1..4 --json {flags}");
        records(&scratch.run(&line, "", status).0)
    };

    let alone = judge("--ghost-count 0", 0);
    assert_eq!(
        alone[0]["replay"],
        "parlour pacman --seed 1 --ghost-count 0 --bot best"
    );
    assert_eq!(alone[0].get("ghosts_failed"), None);
    let hardest = judge("--rung 6", 1);
    assert!(hardest.iter().all(|run| run["verdict"] == "failed"));

    let hunted = judge("--rung 4 --ghosts best", 1);
    assert_eq!(
        hunted[3]["replay"],
        "parlour pacman --seed 4 --rung 4 --ghosts best --bot best"
    );
    assert!(hunted.iter().all(|run| run["ghosts_failed"] == false));
    assert_ne!(hunted[0]["score"], judge("--rung 4", 1)[0]["score"]);
}

#[cfg(unix)]
#[test]
fn a_fault_of_the_ghosts_bot_is_not_blamed_on_pacmans() {
    let scratch = ScratchFolder::new();
    let line = "judge pacman --bot best --ghosts /usr/bin/false --seeds 1..1 --json";
    let run = &records(&scratch.run(line, "", 1).0)[0];

    assert_eq!(
        (&run["verdict"], &run["ghosts_failed"]),
        (&json!("crashed"), &json!(true))
    );
    assert!(run["detail"].as_str().unwrap().contains("ghosts' bot"));
}
