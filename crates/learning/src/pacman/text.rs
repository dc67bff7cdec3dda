//! A game as lines of text.

use parlour_pacman::{CellKind, Game, GhostState};

/// The level, and then a line with the score. Pac-Man is `@`, and a ghost is its initial, which is
/// in lower case while it is frightened.
pub fn text(game: &Game) -> String {
    let (level, size) = (game.level(), game.level().size());
    let symbol = |cell| match level.cell(cell).kind() {
        CellKind::Wall => '%',
        CellKind::Pellet if game.has_pellet(cell) => '.',
        CellKind::Power if game.has_pellet(cell) => 'o',
        _ => ' ',
    };
    let mut symbols: Vec<char> = size.points().map(symbol).collect();

    if let Some((_, cell)) = game.fruit() {
        symbols[size.index_of(cell)] = 'F';
    }
    for ghost in game.ghosts().rev() {
        let initial = ghost.name.name().chars().next().unwrap_or('G');
        symbols[size.index_of(ghost.actor.cell)] = match ghost.state {
            GhostState::Eyes => '"',
            GhostState::Frightened => initial.to_ascii_lowercase(),
            _ => initial,
        };
    }
    symbols[size.index_of(game.pacman().cell)] = '@';

    let rows = symbols.chunks(size.width).map(String::from_iter);
    let (score, lives, left) = (game.score(), game.lives(), game.pellets_left());
    let status = format!("Score {score}  Lives {lives}  Pellets {left}");
    Vec::from_iter(rows.chain([status])).join("\n")
}
