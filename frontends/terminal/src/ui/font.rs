//! Large letters, five pixels high: just those that the logos and the scores need.

use super::palette::Rgb;
use super::{Place, Surface};

fn glyph(letter: char) -> [&'static str; 5] {
    match letter {
        'A' => [".###.", "##.##", "#####", "##.##", "##.##"],
        'C' => [".####", "##...", "##...", "##...", ".####"],
        'L' => ["##...", "##...", "##...", "##...", "#####"],
        'M' => ["##...##", "###.###", "#######", "##.#.##", "##...##"],
        'N' => ["##..##", "###.##", "######", "##.###", "##..##"],
        'O' => [".###.", "##.##", "##.##", "##.##", ".###."],
        'P' => ["####.", "##.##", "####.", "##...", "##..."],
        'R' => ["####.", "##.##", "####.", "##.##", "##.##"],
        'U' => ["##.##", "##.##", "##.##", "##.##", ".###."],
        '-' => ["..", "..", "##", "..", ".."],
        '0' => ["###", "#.#", "#.#", "#.#", "###"],
        '1' => [".#.", "##.", ".#.", ".#.", "###"],
        '2' => ["###", "..#", "###", "#..", "###"],
        '3' => ["###", "..#", ".##", "..#", "###"],
        '4' => ["#.#", "#.#", "###", "..#", "..#"],
        '5' => ["###", "#..", "###", "..#", "###"],
        '6' => ["###", "#..", "###", "#.#", "###"],
        '7' => ["###", "..#", "..#", ".#.", ".#."],
        '8' => ["###", "#.#", "###", "#.#", "###"],
        '9' => ["###", "#.#", "###", "..#", "###"],
        _ => [".."; 5],
    }
}

/// The width of `text` in pixels, at a scale of 1.
pub fn width(text: &str) -> i32 {
    text.chars()
        .map(|letter| glyph(letter)[0].len() as i32 + 1)
        .sum::<i32>()
        - 1
}

/// Draws `text` from the pixel `corner`. Its letters take `colours` in turn.
pub fn draw(surface: &mut Surface, mut corner: Place, text: &str, scale: i32, colours: &[Rgb]) {
    for (letter, &colour) in text.chars().zip(colours.iter().cycle()) {
        let rows = glyph(letter);
        let colour = if surface.has_colour() {
            colour
        } else {
            super::palette::WHITE
        };
        surface.bitmap(corner, &rows, scale, |dot| (dot == '#').then_some(colour));
        corner.x += (rows[0].len() as i32 + 1) * scale;
    }
}
