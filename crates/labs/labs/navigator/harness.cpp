// The tests of a navigator. An input is a maze: a line with its number and size, and then its rows.
#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <ctime>
#include <sstream>

#include "lab.h"
#include "maze2.h"

// The student need not have a main.
__attribute__((weak)) int main() { return 0; }

// The clock stands still, so that a navigator which seeds rand() from it gets the same mark each time.
extern "C" time_t time(time_t *into) noexcept(noexcept(time(nullptr))) {
    if (into) *into = 1;
    return 1;
}

namespace {

const int TURNS_PER_TILE = 20;

struct Maze {
    std::string number, size;
    std::vector<std::string> rows;
};

std::vector<Maze> ReadMazes() {
    std::vector<Maze> mazes;
    while (const char *input = lab_next_input()) {
        std::istringstream lines(input);
        Maze maze;
        lines >> maze.number >> maze.size >> std::ws;
        for (std::string row; std::getline(lines, row);) maze.rows.push_back(row);
        mazes.push_back(maze);
    }
    return mazes;
}

// The message that Parlour sends a bot on such a tile.
const parlour::Json &Senses(bool on_target, bool right, bool up, bool down) {
    static parlour::Json known[16];
    parlour::Json &senses = known[8 * on_target + 4 * right + 2 * up + down];
    if (senses.items.empty()) {
        auto word = [](bool truth) { return std::string(truth ? "true" : "false"); };
        const std::string text = "{\"on_target\":" + word(on_target) + ",\"can_move\":{\"right\":" + word(right) +
                                 ",\"up\":" + word(up) + ",\"down\":" + word(down) + "}}";
        const char *next = text.c_str();
        senses = parlour::Json::Parse(next);
    }
    return senses;
}

// One attempt at a maze.
struct Run {
    const Maze &maze;
    std::vector<std::string> tiles;
    int x = 0, y = 0;
    int turns = 0;
    bool has_stopped = false;
    bool has_bumped = false;
    std::string last_way;
    // The first letter of each move that was made.
    std::string moves;

    explicit Run(const Maze &maze) : maze(maze), tiles(maze.rows) {
        while (tiles[y].find('S') == std::string::npos) y++;
        x = static_cast<int>(tiles[y].find('S'));
        srand(1);
        if (!lab_avoids("MazeReset")) MazeReset();
    }

    int TurnLimit() const { return TURNS_PER_TILE * static_cast<int>(tiles.size() * tiles[0].size()); }
    bool IsOver() const { return has_stopped || turns >= TurnLimit(); }
    bool IsOnTarget() const { return tiles[y][x] == 'T'; }
    bool IsOpen(int dx, int dy) const { return tiles[y + dy][x + dx] != '@'; }

    void Step() {
        MazeMove move(Senses(IsOnTarget(), IsOpen(1, 0), IsOpen(0, -1), IsOpen(0, 1)));
        turns++;
        has_stopped = !DoMove(move);
        last_way = has_stopped ? "none" : move.Answer();

        const int dx = last_way == "right", dy = (last_way == "down") - (last_way == "up");
        has_bumped = !IsOpen(dx, dy);
        if (has_bumped || last_way == "none") return;

        x += dx;
        y += dy;
        moves += last_way[0];
        if (tiles[y][x] == ' ') tiles[y][x] = '.';
    }

    void Finish() {
        while (!IsOver()) Step();
    }

    // Draws the maze round the navigator, and ends the test.
    [[noreturn]] void Fail() {
        const int reach = 12, height = static_cast<int>(tiles.size());
        tiles[y][x] = 'N';
        lab_say("\nHere N is your navigator, the dots are its trail, and T is the target.\n");
        for (int row = 0; row < height; row++) {
            const int distance = height <= 2 * reach ? 0 : abs(row - y);
            if (distance < reach) lab_say("    %s\n", tiles[row].c_str());
            if (distance == reach) lab_say("    (more rows)\n");
        }
        lab_fail("To watch it, build your navigator as the handout says, and run:\n"
                 "    parlour navigate --maze %s --size %s --bot ./bot",
                 maze.number.c_str(), maze.size.c_str());
    }
};

// Calls `work` in a copy of this process, where the navigator has seen no maze yet. If the work fails
// the test or crashes, this process ends in the same way.
template <typename Work>
std::string Afresh(Work work) {
    struct Shared {
        bool has_returned;
        char text[1 << 12];
    };
    static Shared *shared =
        static_cast<Shared *>(mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    shared->has_returned = false;

    const pid_t copy = fork();
    if (copy == 0) {
        // A navigator may print as much as it likes, since that is how it is debugged.
        if (!freopen("/dev/null", "w", stdout)) abort();
        setvbuf(stdout, nullptr, _IOFBF, 1 << 16);
        snprintf(shared->text, sizeof shared->text, "%s", work().c_str());
        shared->has_returned = true;
        _exit(0);
    }

    int status = 0;
    if (copy < 0 || waitpid(copy, &status, 0) < 0) abort();
    if (shared->has_returned) return shared->text;
    if (WIFSIGNALED(status)) raise(WTERMSIG(status));
    _exit(WEXITSTATUS(status));
}

void Begin(const Maze &maze) {
    lab_next_case();
    lab_say("The test ran your navigator in maze %s of size %s.\n", maze.number.c_str(), maze.size.c_str());
}

void ExpectSolved(Run &run) {
    run.Finish();
    if (run.has_stopped && run.IsOnTarget()) return;

    if (run.has_stopped) lab_say("DoMove returned false in turn %d, when it was not on the target.", run.turns);
    else if (run.IsOnTarget()) lab_say("It reached the target, but did not stop. DoMove must return false there.");
    else if (run.has_bumped) lab_say("It ran out of turns while trying to go %s into a wall.", run.last_way.c_str());
    else if (run.last_way == "none") lab_say("It ran out of turns while standing still. Does it call MakeMove?");
    else lab_say("It was still moving when its %d turns ran out, so it is probably going to and fro.", run.turns);
    run.Fail();
}

void Solves() {
    for (const Maze &maze : ReadMazes()) {
        Begin(maze);
        Afresh([&] {
            Run run(maze);
            ExpectSolved(run);
            return run.moves;
        });
    }
}

void IsLegal() {
    bool has_moved = false;
    for (const Maze &maze : ReadMazes()) {
        Begin(maze);
        const std::string moves = Afresh([&] {
            Run run(maze);
            while (!run.IsOver() && !run.has_bumped) run.Step();
            if (!run.has_bumped) return run.moves;

            lab_say("In turn %d it asked to go %s, into a wall. Ask CanMove first.", run.turns, run.last_way.c_str());
            run.Fail();
        });
        has_moved |= !moves.empty();
    }
    lab_next_case();
    if (!has_moved) lab_fail("Your navigator never moved at all. It must move to earn these points.");
}

std::string MovesAfter(const Maze *earlier, int turns, const Maze &maze, bool must_solve) {
    return Afresh([&] {
        if (earlier) {
            Run run(*earlier);
            while (run.turns < turns && !run.IsOver()) run.Step();
        }
        Run run(maze);
        if (must_solve) ExpectSolved(run);
        run.Finish();
        return run.moves;
    });
}

void Forgets() {
    const std::vector<Maze> mazes = ReadMazes();
    bool has_moved = false;

    for (size_t n = 0; n < mazes.size(); n++) {
        const Maze &maze = mazes[n], &earlier = mazes[n ^ 1];
        Begin(maze);
        const std::string fresh = MovesAfter(nullptr, 0, maze, false);
        has_moved |= !fresh.empty();
        // The moves of a truly random navigator cannot be compared, so it only has to solve the maze.
        bool is_random = false;

        for (int turns : {1, 2, 3, 5, 8, 13, 21, 1000}) {
            lab_next_case();
            lab_say("The test let your navigator play maze %s of size %s for up to %d turn%s. Then it called "
                    "MazeReset, and started it in maze %s.\n",
                    earlier.number.c_str(), earlier.size.c_str(), turns, turns == 1 ? "" : "s", maze.number.c_str());
            const std::string later = MovesAfter(&earlier, turns, maze, is_random);
            if (later == fresh) continue;

            for (int again = 0; again < 30 && !is_random; again++) {
                is_random = MovesAfter(nullptr, 0, maze, false) != fresh;
            }
            if (is_random) continue;

            size_t same = 0;
            while (same < fresh.size() && fresh[same] == later[same]) same++;
            const size_t from = same > 20 ? same - 20 : 0;
            lab_fail("Its moves differ from those of a program that has just started, from move %zu on. The letters "
                     "stand for right, up and down.\n"
                     "    just started:    %s%.40s\n    after MazeReset: %s%.40s\n"
                     "So something is left over from the last maze. MazeReset must put back every global or static "
                     "variable that DoMove changes.",
                     same + 1, from ? "..." : "", fresh.c_str() + from, from ? "..." : "", later.c_str() + from);
        }
    }
    lab_next_case();
    if (!has_moved) lab_fail("Your navigator never moved at all. It must move to earn these points.");
}

}  // namespace

const lab_test lab_tests[] = {{"solves", Solves}, {"is_legal", IsLegal}, {"forgets", Forgets}, {nullptr, nullptr}};
