//! The launcher, which lists every game and shows a preview of the chosen one.

use anyhow::Result;
use parlour_maze::Maze;
use parlour_maze::mouse::CONTEST_CELLS;
use parlour_play::animals::classic::ClassicGame;
use parlour_play::animals::guesser::GuesserGame;
use parlour_play::bots::Setup;
use parlour_play::maze::walk::MazeWalk;
use parlour_play::navigate::NavigateGame;
use parlour_play::pacman::editor::LevelEditor;
use parlour_play::pacman::menu::PacmanMenu;
use parlour_play::slide::{Look, SlideGame, Start};
use parlour_slide::{Board, Shuffle};

use super::{
    AnimalsScreen, BotScreen, EditorScreen, Flow, GuesserScreen, MazeScreen, MenuScreen,
    MouseBotView, NavigateScreen, Screen, SlideScreen, pacman,
};
use crate::disk::Folders;
use crate::seed;
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Binding, Hint, Input, Item, Key, KeyTable, Menu, Surface, font, widgets};

const LOGO: &str = "PARLOUR";
const LOGO_COLOURS: [Rgb; 7] = [
    palette::GOLD,
    palette::ORANGE,
    palette::RED,
    palette::PINK,
    palette::VIOLET,
    palette::CYAN,
    palette::GREEN,
];

struct Entry {
    name: &'static str,
    line: &'static str,
    /// The words after `parlour` that start it.
    command: &'static str,
    preview: fn(&mut Surface, Area) -> Result<()>,
    open: fn(&Folders) -> Flow,
}

const ENTRIES: [Entry; 8] = [
    Entry {
        name: "Maze",
        line: "Walk one, or watch it grow",
        command: "maze",
        preview: MazeScreen::preview,
        open: |_| {
            let game = MazeWalk::fresh(seed::source(), Maze::DEFAULT_CELLS, seed::fresh());
            Flow::try_open(game.map(MazeScreen::new))
        },
    },
    Entry {
        name: "Navigate",
        line: "A robot that cannot go left",
        command: "navigate",
        preview: NavigateScreen::preview,
        open: |_| Flow::try_open(NavigateGame::numbered(seed::fresh()).map(NavigateScreen::new)),
    },
    Entry {
        name: "Slide",
        line: "The 15-puzzle, on a picture",
        command: "slide",
        preview: SlideScreen::preview,
        open: |folders| {
            let start = Start::Shuffled {
                shuffle: Shuffle::Classic,
                size: Board::DEFAULT_SIZE,
                seed: seed::fresh(),
            };
            let game = SlideGame::new(&folders.platform(), start, Look::default());
            Flow::try_open(game.map(|game| SlideScreen::new(game, None)))
        },
    },
    Entry {
        name: "Pac-Man",
        line: "Four ghosts, four minds",
        command: "pacman",
        preview: pacman::preview,
        open: |folders| {
            let menu = PacmanMenu::new(&folders.platform(), folders.levels(None).folder(), None);
            Flow::open(MenuScreen::new(menu))
        },
    },
    Entry {
        name: "Animals",
        line: "It guesses, and it learns",
        command: "animals",
        preview: AnimalsScreen::preview,
        open: |folders| Flow::try_open(ClassicGame::open(folders.tree()).map(AnimalsScreen::new)),
    },
    Entry {
        name: "Twenty questions",
        line: "It reads your mind, slips and all",
        command: "animals --smart",
        preview: GuesserScreen::preview,
        open: |folders| {
            Flow::try_open(GuesserGame::open(folders.data().animal_table()).map(GuesserScreen::new))
        },
    },
    Entry {
        name: "Level editor",
        line: "Build a maze for Pac-Man",
        command: "pacman edit",
        preview: EditorScreen::preview,
        open: |folders| {
            let levels = folders.levels(None).folder();
            let editor = LevelEditor::open(&folders.platform(), levels, None, false);
            Flow::try_open(editor.map(EditorScreen::new))
        },
    },
    Entry {
        name: "Micromouse",
        line: "A robot races to the centre",
        command: "mouse",
        preview: MouseBotView::preview,
        open: |_| {
            let setup = Setup::best_mouse(CONTEST_CELLS, seed::fresh());
            Flow::try_open(BotScreen::new(MouseBotView::default(), setup, None))
        },
    },
];

#[derive(Clone, Copy)]
enum Command {
    Start(usize),
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Command>] = &[
    Binding::new(&[], ["↑↓", "choose", "Choose a game"]),
    Binding::new(&[], ["Enter", "start", "Start it, or click it"]),
    Binding::new(
        &[
            (Key::Char('1'), Command::Start(0)), (Key::Char('2'), Command::Start(1)), (Key::Char('3'), Command::Start(2)),
            (Key::Char('4'), Command::Start(3)), (Key::Char('5'), Command::Start(4)), (Key::Char('6'), Command::Start(5)),
            (Key::Char('7'), Command::Start(6)), (Key::Char('8'), Command::Start(7)),
        ],
        ["1-8", "", "Start one by its place"],
    ),
    Binding::new(&[(Key::Char('q'), Command::Quit)], ["q", "quit", "Quit"]),
];

pub struct Launcher {
    folders: Folders,
    menu: Menu,
    preview: Area,
}

impl Launcher {
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            menu: Menu::default(),
            preview: Area::default(),
        }
    }
}

impl Screen for Launcher {
    fn title(&self) -> String {
        "Five classics of programming courses".to_owned()
    }

    fn status(&self) -> String {
        format!("v{}", env!("CARGO_PKG_VERSION"))
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let body = surface.area();
        let (width, height, scale, list_width) = if body.is_large() {
            (132, 42, 2, 38)
        } else {
            (78, 22, 1, 21)
        };
        let mut page = body.centred(width, height);

        let banner = page.take_top(3 * scale + 1);
        let logo = banner.centred(font::width(LOGO) * scale, banner.height);
        font::draw(
            surface,
            logo.corner().to_pixel().moved(0, 1),
            LOGO,
            scale,
            &LOGO_COLOURS,
        );

        // If the list has no room for the games' descriptions, the chosen game's description
        // becomes the heading of its preview.
        let list = page.take_left(list_width);
        let gaps = ENTRIES.len() as i32 - 1;
        let spacing = ((list.height - 2) / gaps).min(4);
        let has_lines = spacing >= 3;
        let items = ENTRIES
            .each_ref()
            .map(|entry| Item::new(entry.name, if has_lines { entry.line } else { "" }));
        let list = list.centred(list.width, spacing * gaps + 2);
        self.menu.draw(surface, list, &items, spacing);

        let entry = &ENTRIES[self.menu.chosen()];
        let heading = if has_lines { "" } else { entry.line };
        page.take_left(scale);
        self.preview = widgets::frame(surface, page, heading, palette::LINE);
        surface.right(
            page.take_bottom(1).inset(2, 0),
            &format!(" parlour {} ", entry.command),
            palette::MUTED,
        );

        if let Err(error) = (entry.preview)(&mut surface.within(self.preview), self.preview) {
            surface.centre(self.preview, &error.to_string(), palette::RED);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let picked = match input {
            Input::Click(place, _) if self.preview.contains(place) => Some(self.menu.chosen()),
            Input::Key(key) if let Some(command) = KEYS.command(key) => match command {
                Command::Start(index) => Some(index),
                Command::Quit => return Flow::Leave,
            },
            _ => self.menu.handle(input, ENTRIES.len()),
        };
        picked.map_or(Flow::Stay, |index| (ENTRIES[index].open)(&self.folders))
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;

    use super::*;
    use crate::ui::ColourDepth;

    #[test]
    fn every_preview_draws_at_both_sizes() {
        for (entry, (width, height)) in ENTRIES
            .iter()
            .flat_map(|entry| [(entry, (54, 16)), (entry, (90, 33))])
        {
            let (mut buffer, mut cursor) = (Buffer::empty(Rect::new(0, 0, width, height)), None);
            let mut surface = Surface::new(&mut buffer, &mut cursor, ColourDepth::True);
            let area = surface.area();
            (entry.preview)(&mut surface, area).unwrap();

            let drawn = buffer.content.iter().filter(|cell| cell.symbol() != " ");
            assert!(drawn.count() > 100, "{}", entry.name);
        }
    }
}
