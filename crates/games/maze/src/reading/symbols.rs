//! What people usually mean by each symbol. These are only clues, and the shape of a grid can
//! overrule them.

/// The [`wall_likeness`] of a symbol that is almost never anything but a wall.
pub(super) const SURE_WALL: i32 = 3;
/// The [`wall_likeness`] of a symbol that is almost never anything but floor.
pub(super) const SURE_FLOOR: i32 = -3;

/// Above 0 for a symbol that tends to be a wall, and below 0 for one that tends to be floor.
pub(super) fn wall_likeness(name: &str) -> i32 {
    match name.to_lowercase().as_str() {
        " " => 2 * SURE_FLOOR,
        "." | "," | "_" | "·" | "∙" | "⬜" | "□" | "◻" | "path" | "floor" | "open" | "empty" => {
            SURE_FLOOR
        }
        "0" | "o" | "-" | "░" => -1,
        "1" | "x" | "w" | "b" | "|" | "[" | "]" => 1,
        "-1" => 2,
        "#" | "@" | "%" | "█" | "▓" | "■" | "⬛" | "◼" | "🧱" | "wall" => SURE_WALL,
        name if name.starts_with(is_box_drawing) => SURE_WALL,
        _ => 0,
    }
}

/// Above 0 for a mark that tends to be the start, and below 0 for one that tends to be the goal.
///
/// Of two marks, the one with the higher number is the start. So `E` is the end when it comes with
/// `S`, but the entrance when it comes with `X`.
pub(super) fn start_likeness(name: &str) -> i32 {
    match name.to_lowercase().as_str() {
        "s" | "start" => 3,
        "a" | "p" | "@" | "2" => 2,
        "m" | "r" | "i" | "o" | "+" | "🐭" => 1,
        "e" | "b" => -1,
        "f" | "g" | "t" | "x" | "z" | "3" | "9" | "." | "$" | "*" | "!" | "🧀" => -2,
        "end" | "exit" | "goal" | "finish" => -2,
        _ => 0,
    }
}

/// A line that runs across the page.
pub(super) fn is_horizontal_stroke(character: char) -> bool {
    matches!(
        character,
        '-' | '_' | '=' | '–' | '—' | '‾' | '¯' | '─' | '━' | '═'
    )
}

/// A line that runs down the page.
pub(super) fn is_vertical_stroke(character: char) -> bool {
    matches!(character, '|' | '¦' | '│' | '┃' | '║')
}

/// A place where lines meet or end.
pub(super) fn is_junction(character: char) -> bool {
    let is_straight = is_horizontal_stroke(character) || is_vertical_stroke(character);
    character == '+' || (is_box_drawing(character) && !is_straight)
}

pub(super) fn is_stroke(character: char) -> bool {
    is_horizontal_stroke(character) || is_vertical_stroke(character) || is_junction(character)
}

pub(super) fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// Whether a box-drawing character has a line to the character below it.
pub(super) fn reaches_down(character: char) -> bool {
    "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻".contains(character)
}

/// Whether a box-drawing character has a line to the character on its right.
pub(super) fn reaches_right(character: char) -> bool {
    "─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺".contains(character)
}

/// Whether a character takes up no space, such as the one that often follows an emoji to choose its
/// style.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}' | '\u{200b}')
}
