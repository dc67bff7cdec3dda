// A Pac-Man player. README.md has the task.
#include "parlour.h"

// Returns one of `view.legal`, or "none" to keep going.
std::string Choose(const parlour::PacmanView& view) {
    for (const std::string& way : view.legal) {
        const parlour::Position next = view.Step(view.at, way);
        const char cell = view.rows[next.y][next.x];
        if (cell == '.' || cell == 'o') return way;
    }

    for (const std::string& way : view.legal) {
        if (way == view.heading) return way;
    }
    return view.legal[0];
}

int main() { return parlour::PlayPacman(Choose); }
