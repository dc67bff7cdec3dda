//! A micromouse. README.md has the task, and mms.rs the commands.

mod mms;

/// Drives the mouse. It is judged when this returns.
fn main() {
    mms::set_color(0, 0, 'G');
    mms::set_text(0, 0, "go");

    for _ in 0..200 {
        if !mms::wall_left() {
            mms::turn_left();
        } else if mms::wall_front() {
            mms::turn_right();
            continue;
        }

        mms::move_forward(1);
        if mms::has_finished_a_run() {
            return;
        }
    }
    eprintln!("I give up");
}
