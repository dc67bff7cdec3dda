//! The sprites' pictures and colours. Each picture is 7x7.

use parlour_pacman::{Fruit, GhostName};

use crate::ui::palette::{self, Rgb};

pub const FRIGHT_COLOUR: Rgb = Rgb(112, 124, 255);
pub const PUPIL_COLOUR: Rgb = Rgb(16, 20, 70);

pub type Picture = [&'static str; 7];

#[rustfmt::skip]
pub const GHOST: [Picture; 2] = [
    ["..###..", ".#####.", "#######", "#######", "#######", "#######", "#.#.#.#"],
    ["..###..", ".#####.", "#######", "#######", "#######", "#######", "##.#.##"],
];

pub const FRIGHTENED_FACE: Picture = [
    ".......", ".......", "..#.#..", ".......", ".#####.", ".......", ".......",
];

pub const BURST: Picture = [
    "...#...", ".#...#.", ".......", "#.....#", ".......", ".#...#.", "...#...",
];

pub fn ghost_colour(name: GhostName) -> Rgb {
    match name {
        GhostName::Blinky => palette::RED,
        GhostName::Pinky => palette::PINK,
        GhostName::Inky => palette::CYAN,
        GhostName::Clyde => palette::ORANGE,
    }
}

pub fn fruit_colour(fruit: Fruit) -> Rgb {
    match fruit {
        Fruit::Cherry | Fruit::Strawberry | Fruit::Apple => Rgb(240, 40, 70),
        Fruit::Orange => palette::ORANGE,
        Fruit::Melon => Rgb(150, 225, 90),
        Fruit::Star | Fruit::Bell => palette::GOLD,
        Fruit::Key => palette::CYAN,
    }
}

/// `#` is the fruit's colour, `g` a leaf or stalk, and `w` a glint.
#[rustfmt::skip]
pub fn fruit_picture(fruit: Fruit) -> Picture {
    match fruit {
        Fruit::Cherry =>     ["....gg.", "...gg..", "..g.g..", ".g..g..", "###.###", "w##.w##", "###.###"],
        Fruit::Strawberry => ["...g...", ".ggggg.", "###g###", "#w###w#", ".##w##.", ".#####.", "...#..."],
        Fruit::Orange =>     ["...ggg.", "..#g#..", ".#####.", "#w#####", "#######", ".#####.", "..###.."],
        Fruit::Apple =>      ["....g..", ".##g##.", "#######", "#w#####", "#w#####", "#######", ".##.##."],
        Fruit::Melon =>      ["..gg...", "..#g#..", ".g#g#g.", "#g#g#g#", "#g#g#g#", ".g#g#g.", "..#g#.."],
        Fruit::Star =>       ["...#...", "...#...", "###w###", ".#####.", "..###..", ".##.##.", ".#...#."],
        Fruit::Bell =>       ["...#...", "..###..", ".#w###.", ".#w###.", ".#####.", "#######", "...w..."],
        Fruit::Key =>        [".#####.", ".#...#.", ".#####.", "...w...", "...ww..", "...w...", "...ww.."],
    }
}
