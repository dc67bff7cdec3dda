// Steers Pac-Man's ghosts. README.md has the task.
#include "parlour.h"

// Returns the way that `view.ghost` should go, which is one of `view.legal`.
std::string Choose(const parlour::GhostView& view) {
    return "none";
}

int main() { return parlour::PlayGhosts(Choose); }
