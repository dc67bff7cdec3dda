//! `parlour lab`. The tests that are ignored need compilers and Landlock, and `.ci/labs` runs them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use super::{PROGRAM, ScratchFolder, records};

const RIGHT: &str = include_str!("../../../../crates/labs/labs/bit-maze/solution/decodeMaze.c");

/// The right solution, with `code` at the start of its `main`.
fn with_main(code: &str) -> String {
    RIGHT.replace("int main(void) {", &format!("int main(void) {{ {code}"))
}

fn points_by_name(output: &str) -> Value {
    let pair = |student: &Value| {
        (
            student["name"].as_str().unwrap().to_owned(),
            student["points"].clone(),
        )
    };
    Value::Object(records(output).iter().map(pair).collect())
}

#[test]
fn a_starter_never_replaces_work() {
    let scratch = ScratchFolder::new();
    scratch.write("points.toml", "main = 3");
    scratch.output("lab new bit-maze work --rubric points.toml");
    assert!(
        scratch
            .read("work/README.md")
            .contains("| `main`: shows all 256 merges | 0.9 |")
    );

    scratch
        .write("work/decodeMaze.c", "mine")
        .write("site/index.html", "mine")
        .write("class/al/a.txt", "");
    for (line, words) in [
        ("lab new bit-maze work", "exists already"),
        ("lab new cells other --lang rust", "leave out --lang"),
        (
            "lab check bit-maze work -o work/decodeMaze.c",
            "ends in .txt",
        ),
        (
            "lab check bit-maze work --to text -o work/decodeMaze.c",
            "ends in .txt",
        ),
        (
            "lab grade ghosts class -o site --unconfined",
            "is not Parlour's",
        ),
        (
            "lab export cells --to gradescope -o site/index.html",
            "is not an autograder",
        ),
        ("lab check bit-maze nowhere", "cannot read nowhere"),
        (
            "lab grade ghosts . -o marks --unconfined",
            "among the submissions",
        ),
        (
            "lab grade ghosts points.toml -o marks",
            "neither a folder nor a whole zip",
        ),
        (
            "lab grade ghosts . -o marks --gradebook points.toml",
            "neither Moodle's",
        ),
        (
            "lab export cells --to gradescope -o a.zip --program points.toml",
            "x86-64",
        ),
    ] {
        let (_, errors) = scratch.run(line, "", 2);
        assert!(errors.contains(words), "{line}: {errors}");
    }
    assert_eq!(scratch.read("work/decodeMaze.c"), "mine");
}

#[test]
fn a_missing_tool_is_named_and_is_never_a_mark() {
    let scratch = ScratchFolder::new();
    scratch
        .write("class/ana/bot.js", "")
        .write("class/bo/essay.txt", "");
    let without_tools = |line: &str| {
        let mut command = Command::new(PROGRAM);
        let output = command
            .args(line.split(' '))
            .current_dir(&scratch.0)
            .env("PATH", scratch.path("bin"))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };

    let [_, errors] = without_tools("lab check cells class/ana");
    assert!(
        errors.contains("qemu-system-arm;") && errors.contains(" install "),
        "{errors}"
    );

    // This is how a version manager's stand-in fails when it has no version.
    scratch
        .write("class/cy/bot.py", "")
        .write("bin/python3", "#!/bin/sh\nexit 127");
    fs::set_permissions(
        scratch.path("bin/python3"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();

    let [output, errors] = without_tools("lab grade ghosts class -o out --json --unconfined");
    assert_eq!(points_by_name(&output), json!({ "bo": 0 }));
    assert!(
        errors.contains("ana has no mark: cannot find node"),
        "{errors}"
    );
    assert!(
        errors.contains("cy has no mark: python3 does not work"),
        "{errors}"
    );
    assert_eq!(scratch.read("out/marks.csv").lines().count(), 2);
}

#[test]
fn results_come_in_each_format() {
    let scratch = ScratchFolder::new();
    scratch.write("work/<essay>.txt", "");
    let check = |flags: &str| {
        scratch
            .run(&format!("lab check ghosts work {flags}"), "", 1)
            .0
    };

    let tests = records(&check("--json"));
    assert_eq!(
        (tests.len(), &tests[0]["points"], &tests[0]["max_points"]),
        (5, &json!(0), &json!(20))
    );
    assert!(
        tests[0]["feedback"]
            .as_str()
            .unwrap()
            .contains("only <essay>.txt")
    );

    let results: Value = serde_json::from_str(&check("--to gradescope")).unwrap();
    let expected = json!({
        "name": tests[0]["test"], "score": 0, "max_score": 20, "status": "failed",
        "output": tests[0]["feedback"], "visibility": "visible",
    });
    assert_eq!(results["tests"][0], expected);

    let scores: Value =
        serde_json::from_str(check("--to autolab").lines().last().unwrap()).unwrap();
    assert_eq!(scores["scores"]["ghosts: play legally"], 0);

    check("-o results.xml");
    let junit = scratch.read("results.xml");
    assert!(
        junit.contains("failures=\"5\"") && junit.contains("&lt;essay&gt;"),
        "{junit}"
    );
}

#[test]
#[ignore = "needs a C compiler and Landlock"]
fn careless_work_gets_a_mark_and_harms_nobody() {
    let scratch = ScratchFolder::new();
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = server.local_addr().unwrap().port();
    let victim = scratch.path("class/Zoë_1_assignsubmission_file/decodeMaze.c");
    let (victim, sheet) = (victim.display(), scratch.path("sheet.csv"));

    let caller = format!(
        "struct sockaddr_in to = {{.sin_family = AF_INET, .sin_port = htons({port}), .sin_addr = {{htonl(0x7f000001)}}}};
         connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);"
    );
    for (name, source) in [
        ("Zoë_1", RIGHT.to_owned()),
        (
            "Tidier_2",
            with_main(&format!(
                "remove(\"{victim}\"); fopen(\"{}\", \"w\");",
                sheet.display()
            )),
        ),
        ("Copier_3", format!("#include \"{victim}\"")),
        (
            "Caller_4",
            format!("#include <arpa/inet.h>\n{}", with_main(&caller)),
        ),
        (
            "Forker_5",
            with_main("for (int n = 0; n < 100; n++) if (!fork()) sleep(60), _exit(0); sleep(60);"),
        ),
        ("Printer_6", with_main("for (;;) printf(\"%1000d\", 1);")),
    ] {
        scratch.write(
            &format!("class/{name}_assignsubmission_file/decodeMaze.c"),
            &source,
        );
    }
    scratch.write("class/Zipper_7_assignsubmission_file/a.zip", "PK");
    scratch.write(
        "sheet.csv",
        "Identifier,Grade,Maximum grade\nParticipant 1,,5\nParticipant 9,,5\n",
    );

    let (output, errors) = scratch.run(
        "lab grade bit-maze class -o out --json --gradebook sheet.csv",
        "",
        0,
    );
    assert_eq!(
        points_by_name(&output),
        json!({ "Zoë": 100, "Tidier": 100, "Copier": 0, "Caller": 100, "Forker": 80, "Printer": 80, "Zipper": 0 })
    );
    for words in [
        "Permission denied",
        "too many processes",
        "loop that prints",
        "a.zip could not be opened",
    ] {
        assert!(output.contains(words), "{words}");
    }
    server.set_nonblocking(true).unwrap();
    assert!(server.accept().is_err());

    let filled = "\u{feff}Identifier,Grade,Maximum grade\nParticipant 1,5.00,5\nParticipant 9,,5\n";
    assert_eq!(scratch.read("out/gradebook.csv"), filled);
    assert_eq!(scratch.read("sheet.csv"), filled[3..].replace("5.00", ""));
    assert!(errors.contains("unchanged: Participant 9."), "{errors}");
    assert!(
        scratch
            .read("out/marks.csv")
            .contains("\nZoë,1,no,100,100,100,,feedback/zoe-1.html,10,")
    );
}

#[test]
#[ignore = "needs a C compiler and Landlock"]
fn an_interrupted_run_leaves_nothing_behind_and_goes_on() {
    let scratch = ScratchFolder::new();
    scratch
        .write("class/ana/decodeMaze.c", RIGHT)
        .write("class/bo/decodeMaze.c", &with_main("sleep(60);"));
    fs::create_dir(scratch.path("tmp")).unwrap();

    let line = "lab grade bit-maze class -o out --json --jobs 1";
    let mut command = Command::new(PROGRAM);
    command
        .args(line.split(' '))
        .current_dir(&scratch.0)
        .env("TMPDIR", scratch.path("tmp"));
    let mut grading = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut first_line = String::new();
    BufReader::new(grading.stdout.as_mut().unwrap())
        .read_line(&mut first_line)
        .unwrap();
    kill_process(Pid::from_child(&grading), Signal::TERM).unwrap();

    assert_eq!(grading.wait().unwrap().code(), Some(143));
    assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
    assert!(!scratch.path("out/findings/bit-maze/bo.json").exists());

    // This change to what was kept shows whether her work is tested again.
    let kept = scratch.read("out/findings/bit-maze/ana.json");
    scratch.write(
        "out/findings/bit-maze/ana.json",
        &kept.replacen("\"share\":1.0", "\"share\":0.5", 1),
    );
    scratch
        .write("class/bo/decodeMaze.c", RIGHT)
        .write("points.toml", "main = 0");
    let again = format!("{line} --rubric points.toml");
    assert_eq!(
        points_by_name(&scratch.output(&again)),
        json!({ "ana": 75, "bo": 80 })
    );

    scratch.write("class/ana/decodeMaze.c", &with_main(""));
    assert_eq!(points_by_name(&scratch.output(&again))["ana"], 80);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_system_that_cannot_confine_needs_to_be_told_to_go_on() {
    // This runs a command on a kernel that seems to have no Landlock.
    const WITHOUT_LANDLOCK: &str = "#include <errno.h>
        #include <linux/filter.h>
        #include <linux/seccomp.h>
        #include <sys/prctl.h>
        #include <sys/syscall.h>
        #include <unistd.h>
        int main(int count, char **words) {
            struct sock_filter steps[] = {
                BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_landlock_create_ruleset, 0, 1),
                BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS),
                BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
            };
            prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, steps});
            return execv(words[1], words + 1);
        }";

    let scratch = ScratchFolder::new();
    scratch
        .write("old.c", WITHOUT_LANDLOCK)
        .write("class/ana/decodeMaze.c", RIGHT);
    let mut compiler = Command::new("cc");
    assert!(
        compiler
            .args(["old.c", "-o", "old"])
            .current_dir(&scratch.0)
            .status()
            .unwrap()
            .success()
    );

    for (line, status, words) in [
        ("lab grade bit-maze class -o out", 2, "with --unconfined"),
        (
            "judge navigate --class class --sandbox",
            2,
            "needs Landlock",
        ),
        (
            "lab grade bit-maze class -o out --unconfined",
            0,
            "Graded 1 student.",
        ),
        ("lab check bit-maze class/ana -o a.txt", 0, "100 of 100"),
    ] {
        let mut command = Command::new(scratch.path("old"));
        let output = command
            .arg(PROGRAM)
            .args(line.split(' '))
            .current_dir(&scratch.0)
            .output()
            .unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(status) && errors.contains(words),
            "{line}: {errors}"
        );
    }
}

#[test]
#[ignore = "needs a C compiler and Python"]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn the_autograder_runs_as_gradescope_would_run_it() {
    let scratch = ScratchFolder::new();
    scratch
        .write("points.toml", "main = 0")
        .write("submission/decodeMaze.c", &RIGHT.replace("!= 0", "> 0"));
    scratch.output("lab export bit-maze --to gradescope -o a.zip --rubric points.toml");

    // This machine has the packages already, so apt-get only notes what it is asked for.
    scratch.write("bin/apt-get", "#!/bin/sh\necho \"$@\" >> apt.log");
    let script = "chmod +x bin/apt-get && python3 -m zipfile -e a.zip source
        PATH=$PWD/bin:$PATH sh source/setup.sh && sh source/run_autograder";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script])
        .current_dir(&scratch.0)
        .env("AUTOGRADER", scratch.path(""));
    assert!(shell.status().unwrap().success());

    let results: Value = serde_json::from_str(&scratch.read("results/results.json")).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(
        tests
            .iter()
            .map(|test| test["score"].as_u64().unwrap())
            .sum::<u64>(),
        75
    );
    assert!(scratch.read("apt.log").contains(" gcc "));
}
