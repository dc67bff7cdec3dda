"""A navigator. README.md has the task."""

from parlour import Senses, play_navigate

# Whatever you put here is still there in the next turn.
memory = {"heading": "up"}


def choose(senses: Senses) -> str:
    """Returns "right", "up", "down" or "none", or "stop" to end the run."""
    if senses.on_target:
        return "stop"
    if senses.can_move["right"]:
        return "right"
    if senses.can_move[memory["heading"]]:
        return memory["heading"]

    print("I am stuck")
    return "stop"


if __name__ == "__main__":
    play_navigate(choose)
