// Reads Parlour's messages, and sends answers. You need not change this file.
#ifndef PARLOUR_MESSAGES_H
#define PARLOUR_MESSAGES_H

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "output.h"

namespace parlour {

// As much of JSON as the messages use.
struct Json {
    std::string key;          // Its name, if it is in an object.
    std::string text;         // A string's contents, or how a number or a word is spelt.
    std::vector<Json> items;  // What is in an array or an object.

    const Json& operator[](const std::string& wanted) const {
        static const Json missing;
        for (const Json& item : items) {
            if (item.key == wanted) return item;
        }
        return missing;
    }

    int number() const { return std::atoi(text.c_str()); }

    bool truth() const { return text == "true"; }

    std::vector<std::string> texts() const {
        std::vector<std::string> all;
        for (const Json& item : items) all.push_back(item.text);
        return all;
    }

    // Reads the value at `next`, and moves past it.
    static Json Parse(const char*& next) {
        Json value;
        if (*next == '[' || *next == '{') {
            const bool has_keys = *next++ == '{';
            while (*next && *next != ']' && *next != '}') {
                const std::string key = has_keys ? Parse(next).text : "";
                if (has_keys && *next) ++next;
                value.items.push_back(Parse(next));
                value.items.back().key = key;
                if (*next == ',') ++next;
            }
            if (*next) ++next;
        } else if (*next == '"') {
            for (++next; *next && *next != '"'; ++next) {
                if (*next == '\\' && next[1]) ++next;
                value.text += *next;
            }
            if (*next) ++next;
        } else {
            while (*next && *next != ',' && *next != ']' && *next != '}') value.text += *next++;
        }
        return value;
    }
};

// Plays a game. `answer` is given the start message and a turn's, and returns the line to send.
template <typename Answer>
int Play(Answer answer) {
    RealOutput();

    Json start;
    for (std::string line; std::getline(std::cin, line);) {
        const char* next = line.c_str();
        const Json message = Json::Parse(next);
        if (message["type"].text == "start") start = message;
        if (message["type"].text == "turn") Send(answer(start, message));
    }
    return 0;
}

}  // namespace parlour

#endif
