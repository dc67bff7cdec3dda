// The navigator lab's interface. You need not change this file.
//
// It supplies main(), and any number of source files may include it. On Windows, all but one of them
// must first say: #define MAZE2_NO_MAIN
#ifndef MAZE2_H
#define MAZE2_H

#include "messages.h"

// All that a navigator knows in one turn, and the place where it asks for its move.
class MazeMove {
public:
    enum MoveType { move_none, move_right, move_up, move_down };

    explicit MazeMove(const parlour::Json& turn) : turn_(turn), move_(move_none) {}

    bool IsOnTarget() const { return turn_["on_target"].truth(); }

    bool CanMove(MoveType move) const {
        return move == move_none || turn_["can_move"][Word(move)].truth();
    }

    // Asks for a move, legal or not. The last request of a turn counts.
    void MakeMove(MoveType move) { move_ = move; }

    const char* Answer() const { return Word(move_); }

private:
    static const char* Word(MoveType move) {
        return move == move_right ? "right" : move == move_up ? "up" : move == move_down ? "down" : "none";
    }

    const parlour::Json& turn_;
    MoveType move_;
};

// You write these two. The first is called when a maze begins. The second is called every turn, and
// returns true to make the requested move, or false when the navigator is done.
void MazeReset();
bool DoMove(MazeMove& move);

#ifndef MAZE2_NO_MAIN
#ifndef _WIN32
__attribute__((weak))  // The linker keeps one copy, however many files have it.
#endif
int main() {
    bool has_begun = false;
    return parlour::Play([&](const parlour::Json&, const parlour::Json& turn) -> const char* {
        if (!has_begun) MazeReset();
        has_begun = true;

        MazeMove move(turn);
        return DoMove(move) ? move.Answer() : "stop";
    });
}
#endif

#endif
