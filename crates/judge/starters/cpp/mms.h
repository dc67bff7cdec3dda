// The commands of the mms simulator. You need not change this file.
#ifndef MMS_H
#define MMS_H

#include <cstdlib>
#include <iostream>
#include <string>

#include "output.h"

namespace mms {

// Gives any command that has no reply.
inline void Tell(const std::string& command) { parlour::Send(command); }

// Gives any command that has a reply.
inline std::string Ask(const std::string& command) {
    Tell(command);
    std::string reply;
    if (!(std::cin >> reply)) std::exit(0);
    return reply;
}

inline int MazeWidth() { return std::stoi(Ask("mazeWidth")); }
inline int MazeHeight() { return std::stoi(Ask("mazeHeight")); }

inline bool WallFront() { return Ask("wallFront") == "true"; }
inline bool WallLeft() { return Ask("wallLeft") == "true"; }
inline bool WallRight() { return Ask("wallRight") == "true"; }

// Returns false if it met a wall.
inline bool MoveForward(int cells = 1) { return Ask("moveForward " + std::to_string(cells)) == "ack"; }
inline void TurnLeft() { Ask("turnLeft"); }
inline void TurnRight() { Ask("turnRight"); }

inline bool HasFinishedARun() { return Ask("getStat best-run-turns") != "-1"; }

inline std::string Cell(int x, int y) { return " " + std::to_string(x) + " " + std::to_string(y) + " "; }

// `side` is one of the letters nesw, and `color` one of kbacgorwyBCAGRYOV.
inline void SetWall(int x, int y, char side) { Tell("setWall" + Cell(x, y) + side); }
inline void SetColor(int x, int y, char color) { Tell("setColor" + Cell(x, y) + color); }
inline void SetText(int x, int y, const std::string& text) { Tell("setText" + Cell(x, y) + text); }

inline int Play(void (*run)()) {
    parlour::RealOutput();
    run();
    return 0;
}

}  // namespace mms

#endif
