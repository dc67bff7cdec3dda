// Keeps the real output for Parlour. You need not change this file.
#ifndef OUTPUT_H
#define OUTPUT_H

#include <cstdio>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace parlour {

// From the first call on, std::cout and printf go to the side pane.
inline std::FILE* RealOutput() {
    static std::FILE* real = nullptr;
    if (!real) {
        real = fdopen(dup(1), "w");
        dup2(2, 1);
        std::setvbuf(stdout, nullptr, _IONBF, 0);
    }
    return real;
}

inline void Send(const std::string& line) {
    std::fputs((line + "\n").c_str(), RealOutput());
    std::fflush(RealOutput());
}

}  // namespace parlour

#endif
