//! What a bot is told in each game. You need not change this file.

// A bot uses only its own game's part.
#![allow(dead_code)]

#[path = "messages.rs"]
mod messages;

use messages::{play, Json};

/// x and y, from the top left.
pub type Position = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

/// What a navigator can do in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Right,
    Up,
    Down,
    None,
    Stop,
}

pub struct Senses<'a>(&'a Json);

impl Senses<'_> {
    pub fn is_on_target(&self) -> bool {
        self.0["on_target"].truth()
    }

    pub fn can_move(&self, way: Move) -> bool {
        matches!(way, Move::None | Move::Stop) || self.0["can_move"][&word(way)].truth()
    }
}

#[derive(Clone, Debug)]
pub struct Ghost {
    pub name: String,
    pub at: Position,
    pub heading: Way,
    pub state: String,
}

#[derive(Clone, Debug)]
pub struct PacmanView<'a> {
    /// The level as it is now.
    pub rows: &'a [Vec<char>],
    pub at: Position,
    pub heading: Way,
    pub legal: Vec<Way>,
    pub ghosts: Vec<Ghost>,
    pub fruit: Option<Position>,
    pub score: usize,
    pub lives: usize,
    /// The sixtieths of a second since the game began.
    pub tick: usize,
    /// The ticks until frightened ghosts recover.
    pub fright_ticks: usize,
}

impl PacmanView<'_> {
    /// The position next to `x` and `y`, through a tunnel if need be.
    pub fn step(&self, (x, y): Position, way: Way) -> Position {
        let (width, height) = (self.rows[0].len(), self.rows.len());
        match way {
            Way::Up => (x, (y + height - 1) % height),
            Way::Down => (x, (y + 1) % height),
            Way::Left => ((x + width - 1) % width, y),
            Way::Right => ((x + 1) % width, y),
        }
    }
}

/// `ghost` must take one of the `legal` ways from the junction `at`.
#[derive(Clone, Debug)]
pub struct GhostView<'a> {
    pub ghost: Ghost,
    pub at: Position,
    pub legal: Vec<Way>,
    pub pacman: Position,
    /// The rest of the game, such as the level's rows and the other ghosts.
    pub game: &'a PacmanView<'a>,
}

impl GhostView<'_> {
    /// The position next to `at`, through a tunnel if need be.
    pub fn step(&self, at: Position, way: Way) -> Position {
        self.game.step(at, way)
    }
}

pub fn play_navigate(mut choose: impl FnMut(&Senses) -> Move) {
    play(|_, turn| word(choose(&Senses(turn))));
}

pub fn play_maze(solve: impl Fn(&[Vec<char>], Position, Position) -> String) {
    play(|start, _| {
        solve(
            &rows(start),
            position(&start["start"]),
            position(&start["goal"]),
        )
    });
}

pub fn play_slide(solve: impl Fn(&[Vec<usize>]) -> String) {
    let numbers = |row: &Json| row.items.iter().map(Json::number).collect();
    play(|start, _| solve(&Vec::from_iter(start["board"].items.iter().map(numbers))));
}

pub fn play_pacman(mut choose: impl FnMut(&PacmanView) -> Option<Way>) {
    play_level(|view, _| choose(view));
}

pub fn play_ghosts(mut choose: impl FnMut(&GhostView) -> Option<Way>) {
    play_level(|game, turn| {
        let mut ghosts = game.ghosts.iter();
        let ghost = ghosts.find(|ghost| ghost.name == turn["ghost"].text)?;
        choose(&GhostView {
            ghost: ghost.clone(),
            at: position(&turn["at"]),
            legal: game.legal.clone(),
            pacman: game.at,
            game,
        })
    });
}

fn play_level(mut choose: impl FnMut(&PacmanView, &Json) -> Option<Way>) {
    let mut level = None;
    play(|start, turn| {
        let level = level.get_or_insert_with(|| rows(start));
        for (x, y) in turn["eaten"].items.iter().map(position) {
            level[y][x] = ' ';
        }

        let view = PacmanView {
            rows: level,
            at: position(&turn["pacman"]["at"]),
            heading: way(&turn["pacman"]["heading"]),
            legal: turn["legal"].items.iter().map(way).collect(),
            ghosts: turn["ghosts"].items.iter().map(ghost).collect(),
            fruit: (turn["fruit"].text != "null").then(|| position(&turn["fruit"])),
            score: turn["score"].number(),
            lives: turn["lives"].number(),
            tick: turn["tick"].number(),
            fright_ticks: turn["fright_ticks"].number(),
        };
        choose(&view, turn).map_or(String::from("none"), word)
    });
}

fn word(answer: impl std::fmt::Debug) -> String {
    format!("{answer:?}").to_lowercase()
}

fn rows(start: &Json) -> Vec<Vec<char>> {
    let rows = start["rows"].items.iter();
    rows.map(|row| row.text.chars().collect()).collect()
}

fn position(pair: &Json) -> Position {
    (pair.items[0].number(), pair.items[1].number())
}

fn way(word: &Json) -> Way {
    match word.text.as_str() {
        "up" => Way::Up,
        "down" => Way::Down,
        "left" => Way::Left,
        _ => Way::Right,
    }
}

fn ghost(ghost: &Json) -> Ghost {
    Ghost {
        name: ghost["name"].text.clone(),
        at: position(&ghost["at"]),
        heading: way(&ghost["heading"]),
        state: ghost["state"].text.clone(),
    }
}
