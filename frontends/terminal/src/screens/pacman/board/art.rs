//! The sprites' pictures and colours.

use parlour_pacman::{Fruit, GhostName};

use crate::ui::palette::{self, Rgb};

pub const FRIGHT_COLOUR: Rgb = Rgb(112, 124, 255);
pub const PUPIL_COLOUR: Rgb = Rgb(16, 20, 70);

pub type Picture = &'static [&'static str];

/// The pictures for one size of cell.
pub struct Art {
    /// The pixels from one cell to the next.
    pub spacing: i32,
    /// The pixels from the middle of a sprite to its edge.
    pub radius: i32,
    pub ghost: [Picture; 2],
    /// Both eyes, as they look in each direction. `w` is white, and `p` is a pupil.
    pub eyes: [Picture; 4],
    pub frightened_face: Picture,
    pub burst: Picture,
    /// `#` is the fruit's colour, `g` a leaf or stalk, and `w` a glint.
    pub fruit: fn(Fruit) -> Picture,
    pub power: Picture,
    pub door: Picture,
    pub target: Picture,
    pub cursor: Picture,
}

#[rustfmt::skip]
pub const LARGE: Art = Art {
    spacing: 4,
    radius: 3,
    ghost: [
        &["..###..", ".#####.", "#######", "#######", "#######", "#######", "#.#.#.#"],
        &["..###..", ".#####.", "#######", "#######", "#######", "#######", "##.#.##"],
    ],
    eyes: [&["pp.pp", "ww.ww", "....."], &["ww.ww", "pw.pw", "....."], &[".....", "ww.ww", "pp.pp"], &["ww.ww", "wp.wp", "....."]],
    frightened_face: &[".#.#.", ".....", "#####"],
    burst: &["...#...", ".#...#.", ".......", "#.....#", ".......", ".#...#.", "...#..."],
    fruit: large_fruit,
    power: &[".###.", "#####", "#####", "#####", ".###."],
    door: &["#####"],
    target: &["#...#", ".#.#.", "..#..", ".#.#.", "#...#"],
    cursor: &["##...##", "#.....#", ".......", ".......", ".......", "#.....#", "##...##"],
};

#[rustfmt::skip]
pub const SMALL: Art = Art {
    spacing: 3,
    radius: 2,
    ghost: [&[".###.", "#####", "#####", "#####", "#.#.#"], &[".###.", "#####", "#####", "#####", "##.##"]],
    eyes: [&[".p.p.", ".w.w.", "....."], &["pw.pw", ".....", "....."], &[".w.w.", ".p.p.", "....."], &["wp.wp", ".....", "....."]],
    frightened_face: &["#.#", "...", "###"],
    burst: &["#.#.#", ".....", "#...#", ".....", "#.#.#"],
    fruit: small_fruit,
    power: &["###", "###", "###"],
    door: &["###"],
    target: &["#.#", ".#.", "#.#"],
    cursor: &["##.##", "#...#", ".....", "#...#", "##.##"],
};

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

#[rustfmt::skip]
fn large_fruit(fruit: Fruit) -> Picture {
    match fruit {
        Fruit::Cherry =>     &["....gg.", "...gg..", "..g.g..", ".g..g..", "###.###", "w##.w##", "###.###"],
        Fruit::Strawberry => &["...g...", ".ggggg.", "###g###", "#w###w#", ".##w##.", ".#####.", "...#..."],
        Fruit::Orange =>     &["...ggg.", "..#g#..", ".#####.", "#w#####", "#######", ".#####.", "..###.."],
        Fruit::Apple =>      &["....g..", ".##g##.", "#######", "#w#####", "#w#####", "#######", ".##.##."],
        Fruit::Melon =>      &["..gg...", "..#g#..", ".g#g#g.", "#g#g#g#", "#g#g#g#", ".g#g#g.", "..#g#.."],
        Fruit::Star =>       &["...#...", "...#...", "###w###", ".#####.", "..###..", ".##.##.", ".#...#."],
        Fruit::Bell =>       &["...#...", "..###..", ".#w###.", ".#w###.", ".#####.", "#######", "...w..."],
        Fruit::Key =>        &[".#####.", ".#...#.", ".#####.", "...w...", "...ww..", "...w...", "...ww.."],
    }
}

#[rustfmt::skip]
fn small_fruit(fruit: Fruit) -> Picture {
    match fruit {
        Fruit::Cherry =>     &["...g.", "..gg.", ".g.g.", "##.##", "##.##"],
        Fruit::Strawberry => &[".ggg.", "#w###", "###w#", ".###.", "..#.."],
        Fruit::Orange =>     &["..gg.", ".###.", "#w###", "#####", ".###."],
        Fruit::Apple =>      &["..g..", "#####", "#w###", "#####", ".#.#."],
        Fruit::Melon =>      &["..g..", ".#g#.", "#g#g#", "#g#g#", ".#g#."],
        Fruit::Star =>       &["..#..", "##w##", ".###.", ".###.", ".#.#."],
        Fruit::Bell =>       &["..#..", ".w##.", ".###.", "#####", "..w.."],
        Fruit::Key =>        &[".###.", ".#.#.", ".###.", "..w..", "..ww."],
    }
}
