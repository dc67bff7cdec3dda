//! The page `#/editor`.

mod choices;
mod view;

use anyhow::Context;
use parlour_core::{Point, Size, text};
use parlour_pacman::editor::Edit;
use parlour_pacman::{Cell, Level, Playlist};
use parlour_play::Next;
use parlour_play::keys::KeyTable;
use parlour_play::pacman::editor::{Command, KEYS, LevelEditor, NEW_SIZES, Tool, command_line};
use parlour_play::pacman::game::PacmanGame;
use parlour_play::pacman::level_link;
use parlour_play::stored::LevelFolder;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::choices::{EditorChoices, EditorLevels};
use self::view::EditorView;
use crate::address::Options;
use crate::host::platform;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::pacman::{PacmanSession, levels};
use crate::shared::{Flow, Result, duration, from_js, milliseconds, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TOOL_TYPE: &str = r#"
export type Tool = "brush" | "line" | "rectangle" | "fill" | "select" | "paste";
"#;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum EditorCommand {
    Paint {
        at: Point,
        is_erasing: bool,
        is_drag: bool,
    },
    /// A cell, as its character in a `.pac` file.
    PickBrush(char),
    PickJoiningWall,
    PickTool(Tool),
    Copy,
    Erase,
    Undo,
    Redo,
    Mirror,
    OpenCommandLine,
    CloseCommandLine,
    StartBlank(Size),
    /// The title of a built-in level.
    OpenCopy(String),
}

/// What the page should do after a `:` command.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum EditorOutcome {
    Done = "done",
    Failed = "failed",
    Leave = "leave",
    Help = "help",
    Play = "play",
}

#[derive(Serialize, Tsify)]
pub struct EditorFile {
    name: String,
    text: String,
}

#[wasm_bindgen]
pub struct Editor {
    editor: LevelEditor,
    /// The level that came in the address, and its word there.
    link: Option<(Level, String)>,
}

#[wasm_bindgen]
impl Editor {
    /// On a small screen, a blank map is the smallest that is offered.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>, is_screen_small: bool) -> Result<Self> {
        let options = from_js(options)?;
        let (name, word) = (options.text("name"), options.text("level"));
        let name = name.filter(|name| !name.is_empty() && word.is_none());

        let mut editor = open(name, &options)?;
        editor.apply(Command::PickJoiningWall);
        match (name, word) {
            (_, Some(word)) => editor.open_link(word)?,
            (Some(_), _) => {}
            (None, None) => {
                if is_screen_small {
                    editor.start_blank(NEW_SIZES[0].1)?;
                }
                editor.clear_message();
            }
        }
        Self::of(editor, &options)
    }

    pub fn restore(snapshot: &str, options: &Ts<Options>) -> Result<Self> {
        let options = from_js(options)?;
        let mut editor = open(None, &options)?;
        editor.restore(snapshot)?;
        Self::of(editor, &options)
    }

    pub fn snapshot(&self) -> Result<String> {
        Ok(self.editor.snapshot()?)
    }

    /// Starts a trial of the level in a link's word.
    pub fn trial(word: &str) -> Result<PacmanSession> {
        let playlist = Playlist::new([level_link::decode(word)?])?;
        let game = PacmanGame::trial(&platform(), &playlist);
        Ok(PacmanSession::of_game(game))
    }

    pub fn choices(&self) -> Result<Ts<EditorChoices>> {
        to_js(EditorChoices::all(self.editor.view().swaps_bars))
    }

    pub fn levels() -> Result<Ts<EditorLevels>> {
        to_js(EditorLevels::of(&levels()))
    }

    /// The saved level that `name` means, if there is one.
    pub fn find(name: &str) -> Option<String> {
        levels().resolve(name)
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        to_js([KEYS.hints(), command_line::KEYS.hints()].concat().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        let is_taken = key_of(key)?.is_some_and(|key| self.editor.press(key));
        Ok(if is_taken { Flow::Stay } else { Flow::Ignored })
    }

    /// Takes a key in the command line, and returns the text that should replace `line`, if any.
    #[wasm_bindgen(js_name = pressInLine)]
    pub fn press_in_line(&mut self, key: &Ts<KeyPress>, line: &str) -> Result<Option<String>> {
        let command = key_of(key)?.and_then(|key| command_line::KEYS.command(key));
        Ok(command.and_then(|command| self.editor.command_line().apply(command, line)))
    }

    #[wasm_bindgen(js_name = forgetCompletions)]
    pub fn forget_completions(&mut self) {
        self.editor.command_line().forget_completions();
    }

    pub fn apply(&mut self, command: &Ts<EditorCommand>) -> Result<()> {
        let editor = &mut self.editor;
        editor.clear_message();

        match from_js(command)? {
            EditorCommand::Paint {
                at,
                is_erasing,
                is_drag,
            } => editor.apply(Command::Paint {
                at,
                is_erasing,
                is_drag,
            }),
            EditorCommand::PickBrush(symbol) => {
                let cell = Cell::from_char(symbol).context("there is no such brush")?;
                editor.apply(Command::PickBrush(cell));
            }
            EditorCommand::PickJoiningWall => editor.apply(Command::PickJoiningWall),
            EditorCommand::PickTool(tool) => editor.apply(Command::PickTool(tool)),
            EditorCommand::Copy => editor.apply(Command::Copy),
            EditorCommand::Erase => editor.apply(Command::Erase),
            EditorCommand::Undo => editor.apply(Command::Edit(Edit::Undo)),
            EditorCommand::Redo => editor.apply(Command::Edit(Edit::Redo)),
            EditorCommand::Mirror => editor.apply(Command::Edit(Edit::ToggleMirror)),
            EditorCommand::OpenCommandLine => editor.apply(Command::OpenCommandLine),
            EditorCommand::CloseCommandLine => editor.command_line().cancel(),
            EditorCommand::StartBlank(size) => editor.start_blank(size)?,
            EditorCommand::OpenCopy(title) => {
                let level = LevelFolder::built_in(&title).context("there is no such level")?;
                editor.open_copy(&level);
            }
        }
        Ok(())
    }

    /// Runs a line such as `w mine`.
    pub fn run(&mut self, line: &str) -> Result<EditorOutcome> {
        Ok(match self.editor.run(line)? {
            Next::Leave => EditorOutcome::Leave,
            Next::Help => EditorOutcome::Help,
            // The trial has an address of its own, from which it is started.
            Next::Open(_) | Next::Replace(_) => EditorOutcome::Play,
            Next::Stay if self.editor.view().message.is_err() => EditorOutcome::Failed,
            Next::Stay => EditorOutcome::Done,
        })
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        Ok(self.editor.open_file(name, bytes)?)
    }

    /// The map as a file in the format `pac` or `lay`.
    pub fn file(&self, format: &str) -> Result<Ts<EditorFile>> {
        let (name, bytes) = self.editor.export(format.parse()?)?;
        let text = text::decode(bytes);
        to_js(EditorFile { name, text })
    }

    /// The map as one word for a link.
    pub fn word(&self) -> Result<String> {
        Ok(level_link::encode(self.editor.view().editor.level())?)
    }

    #[wasm_bindgen(js_name = suggestedName)]
    pub fn suggested_name(&self) -> String {
        self.editor.suggested_name()
    }

    #[wasm_bindgen(js_name = canRecover)]
    pub fn can_recover(&self) -> bool {
        self.editor.can_recover()
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.editor.advance(duration(elapsed));
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.editor.wake_after().map(milliseconds)
    }

    pub fn pause(&mut self) {
        self.editor.pause();
    }

    pub fn view(&self) -> Result<Ts<EditorView>> {
        let view = self.editor.view();
        let draft = view.editor.draft();
        let link = self
            .link
            .as_ref()
            .filter(|(level, _)| *level == draft.level);

        let options = match (&draft.name, link) {
            (Some(name), _) => Options::default().with("name", name),
            (None, Some((_, word))) => Options::default().with("level", word),
            (None, None) => Options::default(),
        };
        to_js(EditorView::of(
            &view,
            options.with_flag("swap-bars", view.swaps_bars),
        ))
    }

    pub fn close(&mut self) -> Result<()> {
        Ok(self.editor.close()?)
    }
}

impl Editor {
    fn of(editor: LevelEditor, options: &Options) -> Result<Self> {
        let read = |word: &str| level_link::decode(word).map(|level| (level, word.to_owned()));
        let link = options.text("level").map(read).transpose()?;
        Ok(Self { editor, link })
    }
}

fn open(name: Option<&str>, options: &Options) -> anyhow::Result<LevelEditor> {
    LevelEditor::open(&platform(), levels(), name, options.flag("swap-bars")?)
}
