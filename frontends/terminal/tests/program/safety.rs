//! Checks that a kill, a full disk or a second copy of the program loses no data, and that huge
//! inputs are refused without running out of memory.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::pty::Terminal;
use crate::{PROGRAM, ScratchFolder};

const PETS: &str = "animal,Fur\ncat,y\neel,n\n";

/// For the tree and for the table: the command, the file's name, its first contents, and the
/// answers that lead to "What was the animal?".
const GAMES: [(&str, &str, &str, &str); 2] = [
    (
        "animals",
        "animals.tree",
        "QFur?\nAeel\nAcat\n",
        "y\ny\nn\n",
    ),
    (
        "animals --smart --table pets.csv --learn",
        "pets.csv",
        PETS,
        "y\ny\nn\nn\n",
    ),
];

/// Runs the program from a shell that has first run `setting`.
pub fn start(scratch: &ScratchFolder, setting: &str, line: &str) -> Child {
    Command::new("sh")
        .args(["-c", &format!("{setting}; exec \"$0\" {line}"), PROGRAM])
        .current_dir(scratch.path(""))
        .env("PARLOUR_HOME", scratch.path("home"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn teach(game: &mut Child, answers: &str, animal: &str) {
    let mut input = game.stdin.take().unwrap();
    write!(input, "{answers}{animal}\nIs it {animal}?\ny\n").unwrap();
}

#[test]
fn a_full_disk_or_a_kill_during_the_write_leaves_the_old_file() {
    // Writing past the limit on a file's size kills the program with SIGXFSZ. If that signal is
    // ignored, the write fails instead, as on a full disk.
    let failures = [
        ("trap '' XFSZ; ulimit -f 1", Some(2)),
        ("ulimit -c 0; ulimit -f 1", None),
    ];

    for (line, name, contents, answers) in GAMES {
        for (setting, status) in failures {
            let scratch = ScratchFolder::new();
            let mut game = start(scratch.write(name, contents), setting, line);
            teach(&mut game, answers, &"x".repeat(3000));

            assert_eq!(
                game.wait_with_output().unwrap().status.code(),
                status,
                "{line}"
            );
            assert_eq!(scratch.read(name), contents);
        }
    }
}

#[test]
fn copies_that_run_at_once_keep_each_others_animals() {
    for (line, name, contents, answers) in GAMES {
        let scratch = ScratchFolder::new();
        scratch.write(name, contents);
        let animals = ["yak", "elk", "fox", "gnu"];
        let mut games = animals.map(|_| start(&scratch, ":", line));

        // Wait for each game's first output, which shows that it has read the unchanged file.
        for game in &mut games {
            game.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        }
        thread::scope(|scope| {
            for (game, animal) in games.iter_mut().zip(animals) {
                scope.spawn(move || teach(game, answers, animal));
            }
        });
        assert!(games.iter_mut().all(|game| game.wait().unwrap().success()));

        let tree = scratch.output(&format!("animals convert {name}"));
        assert_eq!(
            tree.lines().filter(|line| line.starts_with('A')).count(),
            6,
            "{tree}"
        );
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    for (line, name, contents, answers) in GAMES {
        let scratch = ScratchFolder::new();
        let path = scratch.write(name, contents).path(name);
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        let (_, error) = scratch.run(line, &format!("{answers}yak\nHorns?\ny\n"), 2);
        assert!(
            error.contains("read-only") && scratch.read(name) == contents,
            "{error}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_and_huge_claims_are_refused_within_a_cap_on_memory() {
    let scratch = ScratchFolder::new();
    scratch.write("huge.pbm", "P4\n65536 65536\n\0");
    scratch.write(
        "huge.map",
        "type octile\nheight 65536\nwidth 65536\nmap\n...\n",
    );
    scratch.write("huge.pac", "Me\nHuge\n6513008\n13\nwww\n");
    scratch.write("maze.txt", "S G");
    let names = String::from_iter((0..20_000).map(|number| format!("a{number},v{number}\n")));
    scratch.write("huge.csv", &format!("animal,Name\n{names}"));

    let cases = [
        ("maze show huge.pbm", "huge.pbm"),
        ("maze show huge.map", "huge.map"),
        ("pacman check huge.pac", "256"),
        ("animals convert huge.csv", "100 million"),
        ("maze show /dev/zero", "limit"),
        ("maze solve maze.txt --scen /dev/zero", "limit"),
        ("slide solve --file /dev/zero", "limit"),
        ("pacman check /dev/zero", "limit"),
        ("pacman replay /dev/zero --json", "limit"),
        ("animals convert /dev/zero", "limit"),
        ("animals --smart --table /dev/zero", "limit"),
    ];
    for (line, words) in cases {
        let output = start(&scratch, "ulimit -v 524288", line)
            .wait_with_output()
            .unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && error.contains(words),
            "{line}: {error}"
        );
    }
}

fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

fn names_in(scratch: &ScratchFolder) -> Vec<String> {
    let entries = fs::read_dir(scratch.path("")).unwrap().flatten();
    entries
        .map(|entry| entry.file_name().display().to_string())
        .collect()
}

#[track_caller]
fn wait_until(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "still waiting");
        thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn a_signal_during_a_long_write_leaves_the_old_file_and_nothing_else() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let scratch = ScratchFolder::new();
        let line = "maze generate --size 4000x4000 --algorithm sidewinder --seed 1 -o big.svg";
        // In a terminal of its own, the program starts with no signal ignored, even if the tests
        // run in the background.
        let mut terminal = Terminal::open(scratch.write("big.svg", "old"), line);

        let is_growing = |name: &String| {
            let hidden = fs::metadata(scratch.path(name));
            name.starts_with('.') && hidden.is_ok_and(|hidden| hidden.len() > 0)
        };
        wait_until(|| names_in(&scratch).iter().any(is_growing));
        terminal.signal(signal).assert_killed();

        assert_eq!(names_in(&scratch), ["big.svg"]);
        assert_eq!(scratch.read("big.svg"), "old");
    }
}

#[test]
fn signals_that_were_ignored_at_the_start_stay_ignored() {
    let line = "judge navigate --bot 'sh bot.sh' --seeds 1..1 --turn-ms 60000 --csv marks.csv";
    let scratch = ScratchFolder::new();
    let bot = "touch started; until [ -e go ]; do sleep 0.01; done; echo stop";
    let mut judge = start(
        scratch.write("bot.sh", bot),
        "trap '' HUP INT QUIT TERM",
        line,
    );

    wait_until(|| scratch.path("started").exists());
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM] {
        send(&judge, signal);
    }
    scratch.write("go", "");
    assert_eq!(judge.wait().unwrap().code(), Some(1));
    assert_eq!(scratch.read("marks.csv").lines().count(), 2);
}

/// A copy on another machine uses only the lock file, and version 0.1.0 locks only the folder.
#[test]
fn a_lesson_waits_for_a_lock_on_the_lock_file_or_on_the_folder() {
    let (line, name, contents, answers) = GAMES[0];
    for locked in [".parlour.lock", ""] {
        let scratch = ScratchFolder::new();
        scratch.write(name, contents).write(".parlour.lock", "");
        let held = fs::File::open(scratch.path(locked)).unwrap();
        held.lock().unwrap();

        let mut game = start(&scratch, ":", line);
        game.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        teach(&mut game, answers, "yak");
        thread::sleep(Duration::from_millis(300));
        assert_eq!(scratch.read(name), contents);

        scratch.write(name, "QFur?\nQLegs?\nAeel\nAfrog\nAcat\n");
        drop(held);
        assert!(game.wait().unwrap().success());
        let tree = scratch.read(name);
        assert!(tree.contains("yak") && tree.contains("frog"), "{tree}");
        assert_eq!(names_in(&scratch), [name]);
    }
}
