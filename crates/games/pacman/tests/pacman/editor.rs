//! The editor. Each test gives a map, the keys that are typed, and the map that results.

use std::collections::BTreeMap;

use parlour_core::{Direction, Point, Size};
use parlour_pacman::editor::{Draft, Edit, Editor, Host, Outcome};
use parlour_pacman::{Cell, Level};

use crate::pac;

#[derive(Clone, Debug, Default, PartialEq)]
struct MemoryHost {
    files: BTreeMap<String, Level>,
    kept: Vec<Draft>,
}

impl Host for MemoryHost {
    fn read(&mut self, name: &str) -> Result<Level, String> {
        self.files.get(name).cloned().ok_or(format!("no {name}"))
    }

    fn write(&mut self, name: &str, level: &Level) -> Result<(), String> {
        if name.starts_with("locked") {
            return Err(format!("cannot write {name}"));
        }
        self.files.insert(name.to_owned(), level.clone());
        Ok(())
    }

    fn keep(&mut self, draft: &Draft) -> Result<(), String> {
        self.kept.push(draft.clone());
        Ok(())
    }

    fn recover(&mut self) -> Result<Draft, String> {
        self.kept.last().cloned().ok_or("nothing kept".to_owned())
    }

    fn window(&self) -> Size {
        Size::new(30, 20)
    }

    fn seed(&mut self) -> u64 {
        1
    }
}

fn editing(rows: &[&str]) -> Editor {
    Editor::new(Draft::new(None, pac(rows)))
}

/// Types `keys`, in which `r` is redo and a command runs from `:` to `;`.
fn press(editor: &mut Editor, host: &mut MemoryHost, keys: &str) {
    let mut keys = keys.chars();
    while let Some(key) = keys.next() {
        let edit = match key {
            ':' => {
                let line: String = keys.by_ref().take_while(|&key| key != ';').collect();
                editor.run(&line, host).unwrap();
                continue;
            }
            'h' => Edit::Move(Direction::Left),
            'j' => Edit::Move(Direction::Down),
            'k' => Edit::Move(Direction::Up),
            'l' => Edit::Move(Direction::Right),
            'u' => Edit::Undo,
            'r' => Edit::Redo,
            'm' => Edit::ToggleMirror,
            _ => Edit::Put(Cell::from_char(key).unwrap()),
        };
        editor.apply(edit);
    }
}

#[track_caller]
fn assert_edit(before: &[&str], keys: &str, after: &[&str]) {
    let mut editor = editing(before);
    press(&mut editor, &mut MemoryHost::default(), keys);
    assert_eq!(editor.level().to_string(), pac(after).to_string());
}

#[test]
fn the_cursor_stays_put_and_stops_at_the_edges() {
    assert_edit(&["sss", "sss"], "hkqQllllEjjj ", &["QsE", "ss "]);
}

#[test]
fn undo_and_redo_step_through_real_changes() {
    assert_edit(&["   "], "slSlffuu", &["s  "]);
    assert_edit(&["   "], "slSuuuurr", &["sS "]);
    assert_edit(&["   "], "slSufr", &["sf "]);
    assert_edit(&["p  "], ":auto;:t Title;uu", &["p  "]);
}

#[test]
fn the_mirror_flips_pieces_and_spares_pacman() {
    assert_edit(&["      ", "      "], "mqlAlpjsmhS", &["qAp De", " Sss  "]);
}

#[test]
fn a_drag_leaves_no_gaps_and_is_one_step() {
    let mut editor = editing(&["    ", "    "]);
    editor.apply(Edit::Put(Cell::PELLET));
    editor.apply(Edit::Drag(Point::new(3, 0), Cell::PELLET));
    editor.apply(Edit::Drag(Point::new(3, 1), Cell::PELLET));
    editor.apply(Edit::Drag(Point::new(9, 9), Cell::PELLET));
    assert_eq!(editor.level(), &pac(&["ssss", "   s"]));

    editor.apply(Edit::Undo);
    assert!(!editor.is_modified());
}

#[test]
fn auto_fills_what_the_first_spawn_reaches() {
    assert_edit(&[" pf w P w "], ":auto;", &["spfsw P ws"]);
    assert_edit(&["psSs"], ":autoremove;", &["p S "]);
}

#[test]
fn join_picks_pieces_and_outlines_thick_walls() {
    assert_edit(
        &["wwwww", "w w w", "wwwww", "w w d", "wxwww"],
        ":join;",
        &["qwWwe", "a a a", "AwWwD", "a a d", "zxXwc"],
    );
    assert_edit(&["aaaa d", "aaaa  "], ":join;", &["qwwe d", "zwwc  "]);
}

#[test]
fn saving_adds_the_extension_and_takes_the_name() {
    let (mut editor, mut host) = (editing(&["ps"]), MemoryHost::default());
    press(&mut editor, &mut host, ":w one;S:w;:w two.PAC;");

    assert_eq!(
        host.files.keys().collect::<Vec<_>>(),
        ["one.pac", "two.PAC"]
    );
    assert_eq!(host.files["one.pac"], pac(&["Ss"]));
    assert_eq!(editor.run("wq", &mut host), Ok(Outcome::Quit));
    assert!(host.kept.is_empty());
}

#[test]
fn what_a_layout_cannot_hold_is_kept() {
    let (mut editor, mut host) = (editing(&["ps"]), MemoryHost::default());
    press(&mut editor, &mut host, ":w plain.lay;");
    assert!(host.kept.is_empty());

    press(&mut editor, &mut host, ":t Mine;:wq;");
    assert_eq!(host.kept[0].level.title(), "Mine");
}

#[test]
fn a_quick_drag_paints_a_straight_line() {
    let mut editor = editing(&["      "; 3]);
    editor.apply(Edit::Put(Cell::PELLET));
    editor.apply(Edit::Drag(Point::new(5, 2), Cell::PELLET));
    assert_eq!(editor.level(), &pac(&["ss    ", "  ss  ", "    ss"]));
}

#[test]
fn dropped_work_can_be_recovered() {
    for dropping in [":q;", ":n new 2 2;", ":r old.pac;"] {
        let (mut editor, mut host) = (editing(&["ps"]), MemoryHost::default());
        press(&mut editor, &mut host, ":w old;lS");
        press(&mut editor, &mut host, dropping);

        let mut later = Editor::default();
        press(&mut later, &mut host, ":recover;");
        assert_eq!(
            later.draft(),
            &Draft::new(Some("old.pac".to_owned()), pac(&["pS"]))
        );
        assert!(later.is_modified());
    }
}

#[test]
fn check_marks_problems_until_the_next_change() {
    let (mut editor, mut host) = (editing(&["wpswsw"]), MemoryHost::default());
    press(&mut editor, &mut host, ":check;l");
    assert_eq!(editor.marks(), [Point::new(4, 0)]);
    assert_eq!(editor.run("play", &mut host), Ok(Outcome::Play));

    press(&mut editor, &mut host, "g");
    assert_eq!(editor.marks(), []);
}

#[test]
fn generate_keeps_the_size_and_the_header() {
    let (mut editor, mut host) = (Editor::default(), MemoryHost::default());
    press(&mut editor, &mut host, ":n! big 40 31;:t Mine;:generate;");

    let level = editor.level();
    assert_eq!((level.title(), level.size()), ("Mine", Size::new(31, 40)));
    assert!(level.check().is_playable());
}

#[test]
fn a_failure_says_why_and_changes_nothing() {
    let (mut editor, mut host) = (editing(&["ss"]), MemoryHost::default());
    host.files.insert("example.pac".to_owned(), pac(&["ps"]));
    press(&mut editor, &mut host, "lS");
    let before = (editor.draft().clone(), editor.cursor(), host.clone());

    for (line, cause) in [
        ("w", "no file name"),
        ("wq locked", "cannot write locked.pac"),
        ("w levels/", "does not name a file"),
        ("w .pac", "does not name a file"),
        ("w ..", "does not name a file"),
        ("r example", "no example"),
        ("r", "needs NAME"),
        ("n small", "NAME ROWS COLUMNS"),
        ("n small 3 x", "COLUMNS must be"),
        ("n small 0 5", "ROWS must be"),
        ("n big 21 30", "20 rows and 30 columns"),
        ("n! huge 257 1", "256"),
        ("a Nobody", "name <email>"),
        ("auto", "no Pac-Man spawn"),
        ("play", "no Pac-Man spawn"),
        ("generate", "15x11"),
        ("join now", "no argument"),
        ("recover", "nothing kept"),
        ("frobnicate", "no command"),
    ] {
        let error = editor.run(line, &mut host).unwrap_err().to_string();
        assert!(error.contains(cause), "{line}: {error}");
        assert_eq!(
            (editor.draft().clone(), editor.cursor(), host.clone()),
            before
        );
    }
}

#[test]
fn joining_mends_only_the_walls_beside_a_change_and_is_undone_with_it() {
    let start = ["    w", "    w", "    w"];
    let mut editor = editing(&start);
    let host = &mut MemoryHost::default();
    editor.set_joining(true);

    editor.apply(Edit::Put(Cell::WALL));
    editor.apply(Edit::Drag(Point::new(0, 2), Cell::WALL));
    editor.apply(Edit::Drag(Point::new(2, 2), Cell::WALL));
    assert_eq!(*editor.level(), pac(&["a   w", "a   w", "zww w"]));

    press(&mut editor, host, "h ");
    assert_eq!(*editor.level(), pac(&["a   w", "a   w", "a w w"]));

    press(&mut editor, host, "uu");
    assert_eq!(*editor.level(), pac(&start));
    assert_eq!(
        (editor.undo_steps().count(), editor.redo_steps().count()),
        (0, 2)
    );
}

/// Applies `edit` with the cursor at `x`, `y`.
fn apply_at(editor: &mut Editor, (x, y): (usize, usize), edit: Edit) {
    editor.apply(Edit::MoveTo(Point::new(x, y)));
    editor.apply(edit);
}

#[test]
fn each_shape_is_one_step_of_the_history() {
    let (corner, start) = (Point::new(3, 0), ["     ", " w   ", "  w  "]);
    let cases = [
        (
            Edit::Line(corner, Cell::PELLET),
            ["   s ", " ws  ", " sw  "],
        ),
        (
            Edit::Rectangle(corner, Cell::PELLET),
            [" sss ", " s s ", " sss "],
        ),
        (
            Edit::Block(corner, Cell::PELLET),
            [" sss ", " sss ", " sss "],
        ),
        (Edit::Fill(Cell::PELLET), ["sssss", "swsss", "sswss"]),
    ];
    for (edit, rows) in cases {
        let mut editor = editing(&start);
        apply_at(&mut editor, (1, 2), edit);
        assert_eq!(editor.level(), &pac(&rows), "{edit:?}");

        editor.apply(Edit::Undo);
        assert_eq!(editor.level(), &pac(&start), "{edit:?}");
    }
}

#[test]
fn a_fill_does_not_leak_between_walls_that_touch_at_a_corner() {
    let mut editor = editing(&[" w ", "w  "]);
    editor.apply(Edit::Fill(Cell::PELLET));
    assert_eq!(editor.level(), &pac(&["sw ", "w  "]));
}

#[test]
fn a_copy_is_pasted_as_far_as_it_fits_and_into_another_map() {
    let mut editor = editing(&["qe  ", "sS  ", "    "]);
    apply_at(&mut editor, (0, 0), Edit::Copy(Point::new(1, 1)));
    apply_at(&mut editor, (3, 1), Edit::Paste);
    assert_eq!(editor.level(), &pac(&["qe  ", "sS q", "   s"]));

    editor
        .run("n other 2 2", &mut MemoryHost::default())
        .unwrap();
    editor.apply(Edit::Paste);
    assert_eq!(editor.level(), &pac(&["qe", "sS"]));
}

#[test]
fn resizing_keeps_the_top_left_and_can_be_undone() {
    let (mut editor, host) = (editing(&["ps", "sS"]), &mut MemoryHost::default());
    let Ok(Outcome::Done(message)) = editor.run("resize 1 3", host) else {
        panic!("it was refused");
    };
    assert!(message.contains("cut off"));
    assert_eq!(editor.level(), &pac(&["ps "]));
    assert!(editor.run("resize 0 3", host).is_err() && editor.run("resize 3", host).is_err());

    editor.apply(Edit::Undo);
    assert_eq!(editor.level(), &pac(&["ps", "sS"]));
}
