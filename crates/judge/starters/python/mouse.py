"""A micromouse. README.md has the task, and mms.py the commands."""

import mms


def run() -> None:
    """Drives the mouse. It is judged when this returns."""
    mms.set_color(0, 0, "G")
    mms.set_text(0, 0, "go")

    for _ in range(200):
        if not mms.wall_left():
            mms.turn_left()
        elif mms.wall_front():
            mms.turn_right()
            continue

        mms.move_forward()
        if mms.has_finished_a_run():
            return
    print("I give up")


if __name__ == "__main__":
    run()
