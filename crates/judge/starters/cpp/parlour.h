// What a bot is told in each game. You need not change this file.
#ifndef PARLOUR_H
#define PARLOUR_H

#include "messages.h"

namespace parlour {

typedef std::vector<std::string> Rows;
typedef std::vector<std::vector<int>> Board;

struct Position {
    int x, y;

    bool operator==(Position other) const { return x == other.x && y == other.y; }
    bool operator!=(Position other) const { return !(*this == other); }
};

struct Ghost {
    std::string name;
    Position at;
    std::string heading;
    std::string state;
};

// What Pac-Man and the ghosts are both told.
struct LevelView {
    Rows rows;  // The level as it is now.
    Position at;
    std::vector<std::string> legal;
    std::vector<Ghost> ghosts;
    bool has_fruit;
    Position fruit;
    int score;
    int lives;
    int tick;          // The sixtieths of a second since the game began.
    int fright_ticks;  // The ticks until frightened ghosts recover.

    // The position next to `from`, through a tunnel if need be.
    Position Step(Position from, const std::string& way) const {
        const int width = static_cast<int>(rows[0].size());
        const int height = static_cast<int>(rows.size());
        const int x = from.x + (way == "right") - (way == "left");
        const int y = from.y + (way == "down") - (way == "up");
        return {(x + width) % width, (y + height) % height};
    }
};

struct PacmanView : LevelView {
    std::string heading;
};

// `ghost` must take one of the `legal` ways from the junction `at`.
struct GhostView : LevelView {
    Ghost ghost;
    Position pacman;
    std::string pacman_heading;
};

inline Position PositionOf(const Json& pair) {
    return {pair.items[0].number(), pair.items[1].number()};
}

inline int PlayMaze(std::string (*solve)(const Rows&, Position, Position)) {
    return Play([&](const Json& start, const Json&) {
        return solve(start["rows"].texts(), PositionOf(start["start"]), PositionOf(start["goal"]));
    });
}

inline int PlaySlide(std::string (*solve)(const Board&)) {
    return Play([&](const Json& start, const Json&) -> std::string {
        Board board;
        for (const Json& row : start["board"].items) {
            board.emplace_back();
            for (const Json& tile : row.items) board.back().push_back(tile.number());
        }
        return solve(board);
    });
}

inline void Update(LevelView& view, const Json& start, const Json& turn) {
    if (view.rows.empty()) view.rows = start["rows"].texts();
    for (const Json& eaten : turn["eaten"].items) {
        view.rows[PositionOf(eaten).y][PositionOf(eaten).x] = ' ';
    }

    view.ghosts.clear();
    for (const Json& ghost : turn["ghosts"].items) {
        view.ghosts.push_back(
            {ghost["name"].text, PositionOf(ghost["at"]), ghost["heading"].text, ghost["state"].text});
    }

    view.legal = turn["legal"].texts();
    view.has_fruit = !turn["fruit"].items.empty();
    if (view.has_fruit) view.fruit = PositionOf(turn["fruit"]);
    view.score = turn["score"].number();
    view.lives = turn["lives"].number();
    view.tick = turn["tick"].number();
    view.fright_ticks = turn["fright_ticks"].number();
}

inline int PlayPacman(std::string (*choose)(const PacmanView&)) {
    PacmanView view = PacmanView();
    return Play([&](const Json& start, const Json& turn) -> std::string {
        Update(view, start, turn);
        view.at = PositionOf(turn["pacman"]["at"]);
        view.heading = turn["pacman"]["heading"].text;
        return choose(view);
    });
}

inline int PlayGhosts(std::string (*choose)(const GhostView&)) {
    GhostView view = GhostView();
    return Play([&](const Json& start, const Json& turn) -> std::string {
        Update(view, start, turn);
        for (const Ghost& ghost : view.ghosts) {
            if (ghost.name == turn["ghost"].text) view.ghost = ghost;
        }
        view.at = PositionOf(turn["at"]);
        view.pacman = PositionOf(turn["pacman"]["at"]);
        view.pacman_heading = turn["pacman"]["heading"].text;
        return choose(view);
    });
}

}  // namespace parlour

#endif
