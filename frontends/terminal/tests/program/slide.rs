//! `parlour slide`, without its screen.

use std::{fs, thread};

use serde_json::Value;

use super::ScratchFolder;

/// A 7x2 board, whose tables are the quickest to build of those that are cached.
const SOLVE_CACHED: &str = "slide solve 1,2,3,4,5,6,7/8,9,10,11,0,12,13";
const CACHED: &str = "home/cache/slide/7x2-small.tables";

#[test]
fn a_batch_is_answered_in_order_whatever_the_jobs() {
    let scratch = ScratchFolder::new();
    let boards = scratch.output("slide scramble --size 4x3 --count 30 --seed 1")
        + &scratch.output("slide scramble --size 5x4 --seed 1");

    let [one, three] = [1, 3].map(|jobs| {
        let (output, _) = scratch.run(&format!("slide solve --json --jobs {jobs}"), &boards, 0);
        let records = output
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        Vec::from_iter(records.map(|record| (record["board"].clone(), record["moves"].clone())))
    });
    assert_eq!(one, three);
    assert!(one.iter().map(|(board, _)| board).eq(boards.lines()));
}

#[test]
fn an_unsolvable_board_is_a_clean_no_that_names_the_other_goal() {
    let scratch = ScratchFolder::new();
    scratch.write("boards", "1 2/0 3\n0 1/2 3\n");
    let (output, errors) = scratch.run("slide solve --file boards", "", 1);
    assert_eq!(output, "1 move, optimal: L\nunsolvable\n");
    assert!(errors.starts_with("boards: line 2: ") && errors.contains("--blank first"));

    assert_eq!(
        scratch.json("slide solve 2 1 3 4 5 6 7 8 0", 1)["length"],
        Value::Null
    );
    assert!(
        scratch
            .run("slide solve 2 1 3 4 5 6 7 8 0", "", 1)
            .1
            .contains("swapping")
    );
}

#[test]
fn a_bad_line_is_named_before_any_work() {
    let (output, errors) = ScratchFolder::new().run("slide solve", "1 2/0 3\n\n1 1/0 3\n", 2);
    assert_eq!(output, "");
    assert!(
        errors.contains("line 3") && errors.contains("missing: 2; doubled: 1"),
        "{errors}"
    );
}

#[test]
fn a_time_limit_is_a_number_of_seconds() {
    let scratch = ScratchFolder::new();
    for limit in ["-1", "nan", "1e99", "soon"] {
        scratch.run(&format!("slide solve 1 2 0 3 --time-limit={limit}"), "", 2);
    }
    let record = scratch.json("slide solve 8 6 7 2 5 4 3 0 1 --fast --time-limit 600", 0);
    assert_eq!(
        (&record["length"], &record["optimal"]),
        (&31.into(), &true.into())
    );
}

#[test]
fn two_builds_at_once_leave_sound_tables_and_damage_is_mended() {
    let scratch = ScratchFolder::new();
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(scratch.output(SOLVE_CACHED), "2 moves, optimal: LL\n"));
        }
    });
    assert_eq!(scratch.json("slide tables list", 0)["sound"], true);

    let mut tables = fs::read(scratch.path(CACHED)).unwrap();
    tables[5000..6000].fill(0x1f);
    fs::write(scratch.path(CACHED), tables).unwrap();
    assert_eq!(scratch.json("slide tables list", 0)["sound"], false);

    let (output, errors) = scratch.run(SOLVE_CACHED, "", 0);
    assert!(output.ends_with("LL\n") && errors.contains("damaged"));
    assert_eq!(scratch.json("slide tables list", 0)["sound"], true);
    assert_eq!(scratch.output("slide tables clear"), "Deleted 1 file\n");
    assert_eq!(scratch.output("slide tables list"), "");
}

#[test]
fn a_cache_that_cannot_be_written_only_warns() {
    let scratch = ScratchFolder::new();
    scratch.write("home", "a file, where a folder should be");
    let (output, errors) = scratch.run(SOLVE_CACHED, "", 0);
    assert!(output.ends_with("LL\n") && errors.starts_with("warning"));
}

/// The system kills a program at the moment that it passes its limit on a file's size, and leaves it
/// no chance to tidy up. So the limit decides how far the write gets, whatever the machine's speed.
#[cfg(unix)]
#[test]
fn a_build_that_is_killed_while_it_writes_leaves_a_working_solver() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    let scratch = ScratchFolder::new();
    let mut build = super::safety::start(&scratch, "ulimit -c 0; ulimit -f 100", SOLVE_CACHED);
    assert_eq!(build.wait().unwrap().signal(), Some(Signal::XFSZ.as_raw()));
    assert!(!scratch.path(CACHED).exists());

    let files = fs::read_dir(scratch.path(CACHED).parent().unwrap()).unwrap();
    let left = Vec::from_iter(files.map(|file| fs::read(file.unwrap().path()).unwrap()));
    let [written] = &left[..] else {
        panic!("the killed build left {} files", left.len());
    };

    assert_eq!(
        scratch.run(SOLVE_CACHED, "", 0),
        ("2 moves, optimal: LL\n".into(), String::new())
    );
    let tables = fs::read(scratch.path(CACHED)).unwrap();
    assert!(
        (1..tables.len()).contains(&written.len()) && tables.starts_with(written),
        "the kill did not land in the middle of the tables"
    );
}

#[test]
fn a_board_is_read_alike_from_arguments_files_and_standard_input() {
    let scratch = ScratchFolder::new();
    let spellings = [
        "-12345678",
        "-1 1 2 3 4 5 6 7 8",
        "- 1 2/3 4 5/6 7 8",
        "[[9,1,2],[3,4,5],[6,7,8]]",
        "R2D2",
    ];
    for spelling in spellings {
        let expected = match spelling {
            "R2D2" => "0 2 3/1 5 6/4 7 8",
            _ => "0 1 2/3 4 5/6 7 8",
        };
        scratch.write("board", spelling);
        for (words, input) in [
            (spelling, ""),
            ("--file board", ""),
            ("-", spelling),
            ("", spelling),
        ] {
            let (output, _) =
                scratch.run(&format!("slide solve {words} --size 3x3 --json"), input, 0);
            let record: Value = serde_json::from_str(&output).unwrap();
            assert_eq!(record["board"], expected, "{spelling} as {words}");
        }
    }
    assert_eq!(scratch.json("slide solve 1 2 -1 3", 0)["moves"], "L");
}

#[test]
fn a_mistake_on_the_command_line_is_not_blamed_on_the_board() {
    let scratch = ScratchFolder::new();
    scratch.write("boards.txt", "1 2/0 3\n");
    for (words, advice) in [
        ("boards.txt", "put --file before it"),
        ("--jsno 1 2 0 3", "no such flag"),
        ("1 2 0 3 --goal snake", "spiral, second or a board"),
        ("1 2 3 4 0 5", "--size"),
        ("1 2/0 3 --goal 123456780", "2x2, and not 3x3 as --goal is"),
    ] {
        let (_, errors) = scratch.run(&format!("slide solve {words}"), "", 2);
        assert!(errors.contains(advice), "{words}: {errors}");
    }
}

#[test]
fn a_board_for_the_spiral_is_noted_and_solved() {
    let scratch = ScratchFolder::new();
    scratch.write("board", "# solvable\n3\n1 2 3\n5 6 8\n7 4 0\n");
    let (_, errors) = scratch.run("slide solve --file board", "", 1);
    assert!(
        errors.contains("--goal spiral") && !errors.contains("--blank"),
        "{errors}"
    );

    for goal in ["spiral", "123804765", "spiral --fast"] {
        let record = scratch.json(&format!("slide solve --file board --goal {goal}"), 0);
        assert_eq!(
            (&record["length"], &record["optimal"]),
            (&12.into(), &true.into())
        );
        assert_eq!(record["goal"], "1 2 3/8 0 4/7 6 5");
    }
}

#[test]
fn tables_for_another_goal_are_cached_beside_the_usual_ones() {
    let scratch = ScratchFolder::new();
    scratch.output(SOLVE_CACHED);
    for _ in 0..2 {
        let (output, errors) = scratch.run(
            "slide solve LL --size 7x2 --goal 1,2,0,3,4,5,6/7,8,9,10,11,12,13",
            "",
            0,
        );
        assert!(
            output == "2 moves, optimal: RR\n" && !errors.contains("warning"),
            "{errors}"
        );
    }

    let listed = scratch.output("slide tables list");
    assert!(listed.contains("7x2-small.tables") && listed.contains("7x2-small-blank-4-1.tables"));
    assert_eq!(listed.matches("sound").count(), 2, "{listed}");
}

#[test]
fn the_flags_that_a_doubt_names_settle_it() {
    let scratch = ScratchFolder::new();
    let two = "1 0\n3 2\n\n0 1\n3 2\n";
    let (_, errors) = scratch.run("slide solve", two, 2);
    assert!(
        errors.contains("--goal second") && errors.contains("--blank last"),
        "{errors}"
    );

    let (output, errors) = scratch.run("slide solve --goal second", two, 0);
    assert_eq!(output, "1 move, optimal: R\n");
    assert!(errors.contains("line 4 as the goal"), "{errors}");
    assert_eq!(
        scratch
            .run("slide solve --blank last", two, 0)
            .0
            .lines()
            .count(),
        2
    );
}

#[test]
fn a_list_longer_than_a_batch_is_answered_whole_and_in_order() {
    let (output, _) = ScratchFolder::new().run(
        "slide solve",
        &"1 2/0 3\n1 0/3 2\n1 2/3 0\n".repeat(6000),
        0,
    );
    assert!(output == "1 move, optimal: L\n1 move, optimal: U\n0 moves, optimal\n".repeat(6000));
}

#[test]
fn a_replay_names_the_moves_that_lost_ground() {
    let scratch = ScratchFolder::new();
    let review = scratch.json("slide replay 1,2,3/4,5,6/0,7,8 LRLL", 0);
    assert_eq!(review["fewest"], 2);
    assert_eq!(review["lost_ground"], serde_json::json!([2]));

    // Moves that do not solve the board are refused, as is a replay of nothing.
    scratch.run("slide replay 1,2,3/4,5,6/0,7,8 L --json", "", 2);
    let (_, error) = scratch.run("slide replay --json", "", 2);
    assert!(error.contains("no solve to replay"), "{error}");
}

#[test]
fn stored_solves_are_listed_exported_and_replayed() {
    let scratch = ScratchFolder::new();
    let frozen = include_str!("../../../../crates/play/tests/frozen/slide-records-2.json");
    fs::create_dir_all(scratch.path("home/slide")).unwrap();
    scratch.write("home/slide/records.json", frozen);

    let solves = crate::records(&scratch.output("slide solves --json"));
    let csv = scratch.output("slide solves --csv");
    assert!(!solves.is_empty());
    assert_eq!(csv.lines().count(), solves.len() + 1);
    assert!(scratch.json("slide replay", 0)["fewest"].is_u64());
}
