// A maze solver. README.md has the task.
#include "parlour.h"

using parlour::Position;
using parlour::Rows;

// Returns the moves from `start` to `goal`, as the letters U, D, L and R.
std::string Solve(const Rows& rows, Position start, Position goal) {
    const int width = static_cast<int>(rows[0].size());
    const int height = static_cast<int>(rows.size());
    Position at = start;
    std::string moves;

    while (at != goal) {
        if (at.x + 1 < width && rows[at.y][at.x + 1] != '@') {
            at.x += 1;
            moves += 'R';
        } else if (at.y + 1 < height && rows[at.y + 1][at.x] != '@') {
            at.y += 1;
            moves += 'D';
        } else {
            std::cout << "I am stuck at " << at.x << " " << at.y << "\n";
            break;
        }
    }
    return moves;
}

int main() { return parlour::PlayMaze(Solve); }
