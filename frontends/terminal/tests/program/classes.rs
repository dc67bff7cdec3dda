//! `parlour judge` with a class as it arrives, and with `--sandbox`.

use std::fs;

use serde_json::{Value, json};

use super::{ScratchFolder, records};

/// A navigator that stops at once.
const STOPS: &str = "read start; read turn; echo stop";

fn column(output: &str, field: &str) -> Value {
    records(output)
        .iter()
        .map(|run| run[field].clone())
        .collect()
}

#[test]
fn an_export_is_judged_in_copies_and_with_a_warning() {
    let scratch = ScratchFolder::new();
    scratch.write(
        "class/Al_1_assignsubmission_file/a1/final/bot.sh",
        &format!(": > litter; {STOPS}"),
    );
    scratch.write("class/Al_2_assignsubmission_file_/essay.txt", "");
    scratch.write("class/libo_LATE_3_4_bot-1.sh", STOPS);

    let mut command = assert_cmd::Command::new(super::PROGRAM);
    command.args([
        "judge",
        "navigate",
        "--class",
        "class",
        "--bot",
        "sh bot.sh",
        "--seeds",
        "1..1",
        "--json",
    ]);
    let done = command.current_dir(&scratch.0).output().unwrap();
    let [output, errors] =
        [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());

    assert_eq!(column(&output, "bot"), json!(["Al (1)", "Al (2)", "libo"]));
    assert_eq!(
        column(&output, "verdict"),
        json!(["failed", "crashed", "failed"])
    );
    assert!(output.contains("(cd class/Al_1_assignsubmission_file/a1/final && parlour"));
    assert!(
        !scratch
            .path("class/Al_1_assignsubmission_file/a1/final/litter")
            .exists()
    );
    assert!(
        errors.lines().count() == 1 && errors.contains("--sandbox"),
        "{errors}"
    );
}

#[test]
fn a_bot_that_keeps_timing_out_is_given_up_on() {
    let scratch = ScratchFolder::new();
    scratch.write(
        "class/al/source",
        "#!/bin/sh\necho >> starts; read start; read turn; echo none; sleep 60",
    );
    let line = "judge navigate --class class --build install${IFS}source${IFS}bot --bot ./bot \
                --seeds 1..50 --turn-ms 10 --max-timeouts 3 --json";

    let [one, four] = [1, 4].map(|jobs| scratch.run(&format!("{line} --jobs {jobs}"), "", 1).0);
    for output in [one, four] {
        assert_eq!(column(&output, "verdict"), json!(vec!["timeout"; 50]));
        assert_eq!(output.matches("were not played").count(), 47);
    }
    assert!(scratch.read("class/al/starts").len() < 50);
}

#[test]
#[ignore = "needs every starter's language, and Landlock"]
fn each_students_language_is_found_and_none_can_touch_another() {
    let scratch = ScratchFolder::new();
    for language in ["c", "cpp", "java", "javascript", "python", "rust"] {
        scratch.output(&format!(
            "bot new navigate class/{language}/a1 --lang {language}"
        ));
    }
    fs::remove_file(scratch.path("class/cpp/a1/maze2.h")).unwrap();
    let tidier = format!(
        "import glob, os\nfor name in glob.glob('../*/*/*.py') + ['{}']:\n    os.remove(name)",
        scratch.path("class/python/a1/bot.py").display()
    );
    scratch.write("class/a-tidier/bot.py", &tidier);

    let (output, errors) = scratch.run(
        "judge navigate --class class --sandbox --seeds 1..1 --json --jobs 1",
        "",
        1,
    );
    let runs = records(&output);
    assert!(
        runs[0]["detail"]
            .as_str()
            .unwrap()
            .contains("PermissionError"),
        "{output}"
    );
    assert!(
        runs[1..]
            .iter()
            .all(|run| run["verdict"] == "failed" && run["score"] == runs[1]["score"]),
        "{output}"
    );
    assert_eq!((runs.len(), &*errors), (7, ""));
    assert!(
        scratch.path("class/python/a1/bot.py").exists() && !scratch.path("class/c/a1/bot").exists()
    );
}

#[test]
#[ignore = "needs Landlock"]
fn one_bot_gets_a_copy_of_its_own_folder_and_no_more() {
    let scratch = ScratchFolder::new();
    let script = format!(
        "#!/bin/sh\ncat data {} >&2; rm data; {STOPS}",
        scratch.path("secret").display()
    );
    scratch
        .write("al/bot", &script)
        .write("al/data", "mine\n")
        .write("secret", "the answers\n");
    fs::set_permissions(
        scratch.path("al/bot"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();

    let run = scratch.json("judge navigate --bot al/bot --sandbox --seeds 1..1", 1);
    assert_eq!(
        (&run["verdict"], &run["errors"][0]),
        (&json!("failed"), &json!("mine"))
    );
    assert!(
        run["errors"][1]
            .as_str()
            .unwrap()
            .ends_with("Permission denied")
    );
    assert_eq!(run["replay"], "parlour navigate --seed 1 --bot al/bot");
    assert_eq!(scratch.read("al/data"), "mine\n");

    let run = scratch.json(
        "judge pacman --bot best --ghosts al/bot --sandbox --seeds 1..1",
        1,
    );
    assert!(
        run["errors"][1]
            .as_str()
            .unwrap()
            .ends_with("Permission denied")
    );
}
