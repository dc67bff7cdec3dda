// A sliding puzzle solver. README.md has the task.
#include "parlour.h"

// Returns the way that each tile goes, as the letters U, D, L and R.
std::string Solve(const parlour::Board& board) {
    const size_t height = board.size();
    const size_t width = board[0].size();

    size_t blank = 0;
    while (board[blank / width][blank % width] != 0) ++blank;
    const size_t x = blank % width;
    const size_t y = blank / width;

    std::cout << "The blank is at " << x << " " << y << "\n";
    return std::string(width - 1 - x, 'L') + std::string(height - 1 - y, 'U');
}

int main() { return parlour::PlaySlide(Solve); }
