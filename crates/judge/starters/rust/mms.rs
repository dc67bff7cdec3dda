//! The commands of the mms simulator. You need not change this file.

// A mouse need not use them all.
#![allow(dead_code)]

/// Gives any command that has no reply.
pub fn tell(command: &str) {
    println!("{command}");
}

/// Gives any command that has a reply.
pub fn ask(command: &str) -> String {
    tell(command);
    match std::io::stdin().lines().next() {
        Some(Ok(reply)) => reply,
        _ => std::process::exit(0),
    }
}

pub fn maze_width() -> usize {
    ask("mazeWidth").parse().expect("a number")
}

pub fn maze_height() -> usize {
    ask("mazeHeight").parse().expect("a number")
}

pub fn wall_front() -> bool {
    ask("wallFront") == "true"
}

pub fn wall_left() -> bool {
    ask("wallLeft") == "true"
}

pub fn wall_right() -> bool {
    ask("wallRight") == "true"
}

/// Returns false if it met a wall.
pub fn move_forward(cells: usize) -> bool {
    ask(&format!("moveForward {cells}")) == "ack"
}

pub fn turn_left() {
    ask("turnLeft");
}

pub fn turn_right() {
    ask("turnRight");
}

pub fn has_finished_a_run() -> bool {
    ask("getStat best-run-turns") != "-1"
}

/// `side` is one of the letters nesw.
pub fn set_wall(x: usize, y: usize, side: char) {
    tell(&format!("setWall {x} {y} {side}"));
}

/// `color` is one of the letters kbacgorwyBCAGRYOV.
pub fn set_color(x: usize, y: usize, color: char) {
    tell(&format!("setColor {x} {y} {color}"));
}

pub fn set_text(x: usize, y: usize, text: &str) {
    tell(&format!("setText {x} {y} {text}"));
}
