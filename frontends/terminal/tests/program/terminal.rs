//! The program in a real pseudo-terminal.

use rustix::process::Signal;
use vt100::{Color, MouseProtocolMode};

use crate::ScratchFolder;
use crate::pty::Terminal;

const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";

/// Every screen that a command opens.
const SCREENS: [&str; 11] = [
    "",
    "maze",
    "maze watch",
    "navigate",
    "slide",
    "pacman",
    "pacman --difficulty easy",
    "pacman edit",
    "animals",
    "animals --smart",
    "mouse",
];

#[test]
fn the_terminal_is_taken_and_restored_after_quit() {
    let scratch = ScratchFolder::new();
    let mut terminal = Terminal::open(&scratch, "");
    let screen = terminal.wait_for("? help").screen();
    assert!(screen.alternate_screen() && screen.mouse_protocol_mode() != MouseProtocolMode::None);
    assert_ne!(
        format!("{:?}", terminal.master.get_termios()),
        terminal.first_modes
    );

    let row = screen.rows(0, 80).position(|row| row.contains("Slide"));
    let click_on_slide = format!("\x1b[<0;5;{}M", row.unwrap() + 1);
    terminal
        .send(&click_on_slide)
        .wait_for("Rewind")
        .send("qq")
        .assert_restored(0);
}

#[test]
fn ctrl_c_restores_the_terminal_and_keeps_the_game() {
    let scratch = ScratchFolder::new();
    scratch.write("row.lay", "%P.. %\n%%%%.%\n%%%%%%");
    let mut terminal = Terminal::open(&scratch, "pacman play row.lay");
    terminal
        .wait_for("Lives 3")
        .send("d")
        .wait_for("Score 20")
        .send(CTRL_C)
        .assert_restored(130);

    assert_eq!(scratch.json("pacman replay", 0)["score"], 20);
    let mut later = Terminal::open(&scratch, "pacman --load autosave");
    later
        .wait_for("Paused")
        .wait_for("Score 20")
        .send("q")
        .assert_restored(0);
}

#[test]
fn a_game_against_steered_ghosts_is_replayed_and_earns_no_high_score() {
    let scratch = ScratchFolder::new();
    scratch.write("ring.lay", "%%%%%%%\n%P.   %\n% % % %\n%  G .%\n%%%%%%%");
    let mut terminal = Terminal::open(&scratch, "pacman play ring.lay --ghosts best --rung 2");
    terminal
        .wait_for("Lives 1")
        .send("d")
        .wait_for("GAME OVER")
        .send(CTRL_C)
        .assert_restored(130);

    let replay = scratch.json("pacman replay", 0);
    assert!(replay["over"] == true && replay["score"] != 0, "{replay}");
    assert_eq!(scratch.run("pacman scores --json", "", 0).0, "");
}

#[test]
fn the_game_pauses_if_the_ghosts_bot_fails() {
    let scratch = ScratchFolder::new();
    let mut terminal = Terminal::open(&scratch, "pacman --ghosts /usr/bin/false");
    terminal
        .wait_for("ghosts' bot has stopped")
        .send("\r")
        .wait_for("Paused")
        .send("q")
        .assert_restored(0);
}

#[test]
fn a_closed_terminal_ends_the_program_and_keeps_the_game() {
    let scratch = ScratchFolder::new();
    // The power pellet blinks, so the program keeps drawing. The test's reading thread needs that
    // output to wake up and close its end of the terminal.
    scratch.write("row.lay", "%P.. %\n%%%%o%\n%%%%%%");
    let mut terminal = Terminal::open(&scratch, "pacman play row.lay");
    terminal.wait_for("Lives 3").send("d").wait_for("Score 20");

    terminal.hang_up();
    assert_eq!(scratch.json("pacman replay autosave", 0)["score"], 20);
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_map() {
    for (signal, status) in [(Signal::TERM, 143), (Signal::HUP, 129)] {
        let scratch = ScratchFolder::new();
        let mut terminal = Terminal::open(&scratch, "pacman edit");
        terminal
            .wait_for("Map title")
            .send(":n a 1 2\rpls")
            .wait_for("1,0 of 2x1");
        terminal
            .send("h")
            .wait_for("0,0 of 2x1")
            .signal(signal)
            .assert_restored(status);

        // Esc arrives in the same write as the key after it, as a fast typist's does.
        let mut later = Terminal::open(&scratch, "pacman edit --levels .");
        later
            .wait_for("Map title")
            .send(":recover\r:q\x1b:wq\r")
            .assert_restored(0);
        assert_eq!(scratch.read("a.pac"), "\n\n1\n2\nps\n");
    }
}

#[test]
fn an_error_is_shown_on_the_restored_terminal() {
    let scratch = ScratchFolder::new();
    let line = "animals --tree nowhere/animals.tree";
    assert!(scratch.run(line, "", 2).1.contains("no folder nowhere"));

    std::fs::create_dir(scratch.path("nowhere")).unwrap();
    let mut terminal = Terminal::open(&scratch, line);
    terminal.wait_for("Shall we play");
    std::fs::remove_dir(scratch.path("nowhere")).unwrap();
    terminal
        .send("q")
        .assert_restored(2)
        .wait_for("error: cannot write nowhere");
}

#[test]
fn shrinking_the_window_pauses_the_game() {
    let scratch = ScratchFolder::new();
    let mut terminal = Terminal::open(&scratch, "pacman --difficulty easy");
    terminal
        .wait_for("Lives 3")
        .resize(40, 10)
        .wait_for("80x24")
        .resize(100, 30)
        .wait_for("Paused");
    terminal.send("q").assert_restored(0);
}

#[test]
fn the_screen_is_drawn_again_after_being_stopped() {
    let scratch = ScratchFolder::new();
    let mut terminal = Terminal::open(&scratch, "maze");
    terminal.wait_for("? help").signal(Signal::STOP);

    let what_a_shell_might_do = b"\x1b[2J";
    terminal
        .parser
        .lock()
        .unwrap()
        .process(what_a_shell_might_do);
    terminal
        .signal(Signal::CONT)
        .wait_for("Steps 0")
        .send("q")
        .assert_restored(0);
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let scratch = ScratchFolder::new();
    let mut terminal = Terminal::shell(&scratch);
    terminal
        .wait_for("ready>")
        .send("\"$PARLOUR\" maze\n")
        .wait_for("Steps 0");

    terminal.send(CTRL_Z).wait_for("Stopped");
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);

    terminal
        .send("fg; exit\n")
        .wait_for("Steps 0")
        .send("q")
        .assert_restored(0);
}

#[test]
fn every_screen_survives_tiny_and_huge_windows_and_a_signal() {
    for line in SCREENS {
        let scratch = ScratchFolder::new();
        let mut terminal = Terminal::open(&scratch, line);
        terminal
            .wait_for("? help")
            .resize(2, 2)
            .resize(200, 3)
            .wait_for("at 200x3");

        terminal.resize(400, 120).wait_until(|terminal| {
            let last_row = terminal.screen().rows(0, 400).last();
            last_row.is_some_and(|row| row.contains("? help"))
        });
        terminal.signal(Signal::TERM).assert_restored(143);
    }
}

#[test]
fn only_the_colours_that_the_terminal_has_are_sent() {
    /// Returns 0 for no colour, 1 for the 16 colours, 2 for the 256 colours and 3 for true colour.
    fn depth(colour: Color) -> usize {
        match colour {
            Color::Default => 0,
            Color::Idx(0..16) => 1,
            Color::Idx(_) => 2,
            Color::Rgb(..) => 3,
        }
    }

    let environments: [&[_]; 4] = [
        &[("COLORTERM", "truecolor"), ("NO_COLOR", "1")],
        &[("TERM", "xterm")],
        &[("TERM", "xterm-256color")],
        &[("TERM", "xterm"), ("COLORTERM", "truecolor")],
    ];
    for (expected, variables) in environments.into_iter().enumerate() {
        let scratch = ScratchFolder::new();
        let mut terminal = Terminal::open_with(&scratch, "slide", variables);
        let screen = terminal.wait_for("? help").screen();

        let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let cells = cells.filter_map(|(row, column)| screen.cell(row, column));
        let deepest = cells
            .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
            .map(depth)
            .max();
        assert_eq!(deepest, Some(expected), "{variables:?}");
        terminal.send("q").assert_restored(0);
    }
}

#[test]
fn a_held_key_is_not_given_a_frame_for_each_repeat() {
    const REPEATS: usize = 400;

    let scratch = ScratchFolder::new();
    let mut terminal = Terminal::open(&scratch, "slide --board 1,2,3,4,0,6,7,5,8");
    terminal
        .wait_for("Moves 0")
        .send(&"\x1b[C\x1b[D".repeat(REPEATS / 2));

    terminal.wait_for(&format!("Moves {REPEATS}"));
    assert!(
        (1..REPEATS / 2).contains(&terminal.frames()),
        "{}",
        terminal.frames()
    );
    terminal.send("q").assert_restored(0);
}

#[test]
fn wide_characters_keep_their_frame_straight() {
    let scratch = ScratchFolder::new();
    let mut terminal = Terminal::open(&scratch, "animals");
    terminal
        .wait_for("Shall we play")
        .send("yn象と麒麟\r")
        .wait_for("象と麒麟 from");

    let screen = terminal.screen();
    let row = screen
        .rows(0, 80)
        .position(|row| row.contains('象'))
        .unwrap() as u16;
    let edges = |row| {
        Vec::from_iter(
            (0..80).filter(|&column| screen.cell(row, column).unwrap().contents() == "│"),
        )
    };
    assert_eq!(edges(row), edges(row - 1));
    terminal.send(CTRL_C).assert_restored(130);
}

/// This counts context switches and not processor time. A sleeping thread has none, however slow or
/// busy the machine is.
#[cfg(target_os = "linux")]
#[test]
fn a_still_screen_is_never_woken() {
    let switches = |terminal: &Terminal| -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.process_id())).unwrap();
        let status =
            |thread: std::fs::DirEntry| std::fs::read_to_string(thread.path().join("status"));
        let all: String = threads.flatten().flat_map(status).collect();
        let telling = all
            .lines()
            .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"));
        telling.map(String::from).collect()
    };

    for line in ["", "pacman edit", "animals", "animals --smart"] {
        let scratch = ScratchFolder::new();
        let mut terminal = Terminal::open(&scratch, line);
        terminal.wait_for("? help").wait_until(|terminal| {
            let before = switches(terminal);
            std::thread::sleep(std::time::Duration::from_millis(1100));
            switches(terminal) == before && !before.concat().contains("running")
        });
        terminal.send(CTRL_C).assert_restored(130);
    }
}

/// Keys that the program has no use for, and sequences that never end.
const STRANGE_KEYS: [&str; 7] = [
    "\x1b[E",
    "\x1b[",
    "\x1bO",
    "\x1b[1;",
    "\x1b[?",
    "\x1b[<0;",
    "\x1b[200~",
];

#[test]
fn an_unknown_key_stalls_neither_resizing_nor_ctrl_c_nor_signals() {
    for key in STRANGE_KEYS {
        let scratch = ScratchFolder::new();
        let mut terminal = Terminal::open(&scratch, "slide --board 123406758");
        terminal
            .wait_for("Moves 0")
            .send(&format!("\x1b[C{key}"))
            .wait_for("Moves 1");
        terminal.resize(40, 10).wait_for("at 40x10");

        terminal
            .send(&format!("{key}{CTRL_C}"))
            .assert_restored(130);

        let mut terminal = Terminal::open(&scratch, "");
        terminal
            .wait_for("? help")
            .send(key)
            .signal(Signal::TERM)
            .assert_restored(143);
    }
}

#[test]
fn a_closed_terminal_ends_the_program_even_where_hang_ups_are_ignored() {
    let scratch = ScratchFolder::new();
    scratch.write("row.lay", "%P.. %\n%%%%o%\n%%%%%%");
    let mut terminal = Terminal::shell(&scratch);
    terminal
        .wait_for("ready>")
        .send("trap '' HUP; exec \"$PARLOUR\" pacman play row.lay\n");

    terminal
        .wait_for("Lives 3")
        .signal(Signal::HUP)
        .send("d")
        .wait_for("Score 20");
    terminal.hang_up();
    assert_eq!(scratch.json("pacman replay autosave", 0)["score"], 20);
}
