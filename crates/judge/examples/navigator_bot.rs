//! Any `Navigator` as a bot. Build it, and then watch it:
//!
//! `parlour navigate --bot target/debug/examples/navigator_bot`

use parlour_navigate::Sweep;

fn main() -> std::io::Result<()> {
    parlour_judge::serve_navigator(Sweep::default())
}
