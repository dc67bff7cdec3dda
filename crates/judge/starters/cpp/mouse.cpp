// A micromouse. README.md has the task, and mms.h the commands.
#include "mms.h"

// Drives the mouse. It is judged when this returns.
void Run() {
    mms::SetColor(0, 0, 'G');
    mms::SetText(0, 0, "go");

    for (int turn = 0; turn < 200; ++turn) {
        if (!mms::WallLeft()) {
            mms::TurnLeft();
        } else if (mms::WallFront()) {
            mms::TurnRight();
            continue;
        }

        mms::MoveForward();
        if (mms::HasFinishedARun()) return;
    }
    std::cout << "I give up\n";
}

int main() { return mms::Play(Run); }
