// Steers Pac-Man's ghosts. README.md has the task.
#include "parlour.h"

int Distance(const parlour::GhostView& view, const std::string& way) {
    const parlour::Position next = view.Step(view.at, way);
    return std::abs(next.x - view.pacman.x) + std::abs(next.y - view.pacman.y);
}

// Returns one of `view.legal`, or "none" to let the ghost follow its own rule.
std::string Choose(const parlour::GhostView& view) {
    const int sign = view.ghost.state == "frightened" ? -1 : 1;

    std::string best = view.legal[0];
    for (const std::string& way : view.legal) {
        if (sign * Distance(view, way) < sign * Distance(view, best)) best = way;
    }
    return best;
}

int main() { return parlour::PlayGhosts(Choose); }
