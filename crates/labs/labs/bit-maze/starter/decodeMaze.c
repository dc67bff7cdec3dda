// Bit mazes. README.md has the task.
#include <stdio.h>

void printEncodedMaze(int maze[], unsigned char dimension) {
    // Print each row, with @ for a wall and a space for floor.
}

void printEncodedMazeWithPath(int maze[], int path[], unsigned char dimension) {
    // Print the maze in the same way, with . on the path.
}

void encode8by8Maze(char inputMaze[8][8], int encodedMaze[8]) {
    // Turn each row of eight numbers into one int.
}

void merge8by8Mazes(int topLeft[8], int topRight[8], int bottomLeft[8], int bottomRight[8], int finalMaze[14]) {
    // Join the four mazes, without the rows and columns that face the middle.
}

char isPathInMaze(int maze[], int path[], unsigned char dimension) {
    // Return 1 if the path touches no wall, and 0 if it does.
    return 0;
}

int bigMaze[32] = {
    -1, -2146430423, -1109928277, -1525661045, -1602496045, -1358950569, -1451509759, -1927115297,
    -1578180479, -1354977603, -1476294999, -2084818261, -1163749757, -1964319689, -1341614619,
    -1750141691, -1256060947, -1515522751, -1204136611, -1955867371, -1190652827, -1553272339,
    -1100839163, -1999963019, -631368865, -1882138047, -1172944163, -1412279803, -1567107339,
    -164346691, -2138762879, -1,
};

int bigPath[32] = {
    0, 0, 0, 0, 12, 8, 56, 32, 8032, 4416, 134115648, 67354944, 67109184, 67109312, 133169152,
    1048576, 1835008, 262144, 262144, 262144, 458752, 65536, 65536, 65536, 65536, 983040, 67633152,
    67633152, 201850880, 164102144, 259522560, 0,
};

char smallMazes[4][8][8] = {
    {
        {1, 1, 1, 1, 1, 1, 1, 1},
        {1, 0, 0, 0, 1, 0, 0, 1},
        {1, 0, 1, 0, 1, 1, 0, 1},
        {1, 0, 1, 0, 0, 0, 0, 1},
        {1, 0, 1, 1, 1, 1, 0, 1},
        {1, 0, 0, 0, 0, 0, 0, 1},
        {1, 0, 1, 0, 1, 0, 1, 1},
        {1, 1, 1, 1, 1, 1, 1, 1},
    },
    {
        {1, 1, 1, 1, 1, 1, 1, 1},
        {1, 0, 0, 0, 0, 1, 0, 1},
        {1, 1, 1, 1, 0, 1, 0, 1},
        {1, 0, 0, 1, 0, 1, 1, 1},
        {1, 1, 0, 0, 0, 0, 0, 1},
        {1, 1, 1, 1, 0, 1, 1, 1},
        {1, 0, 0, 0, 0, 1, 0, 1},
        {1, 1, 1, 1, 1, 1, 1, 1},
    },
    {
        {1, 1, 1, 1, 1, 1, 1, 1},
        {1, 0, 1, 0, 0, 0, 1, 1},
        {1, 0, 1, 0, 1, 0, 0, 1},
        {1, 0, 1, 0, 1, 0, 1, 1},
        {1, 0, 1, 0, 1, 0, 1, 1},
        {1, 0, 1, 0, 1, 0, 1, 1},
        {1, 0, 0, 0, 1, 0, 0, 1},
        {1, 1, 1, 1, 1, 1, 1, 1},
    },
    {
        {1, 1, 1, 1, 1, 1, 1, 1},
        {1, 0, 1, 0, 1, 0, 1, 1},
        {1, 0, 1, 0, 0, 0, 0, 1},
        {1, 0, 0, 0, 1, 1, 1, 1},
        {1, 1, 1, 0, 1, 0, 0, 1},
        {1, 0, 0, 0, 0, 0, 1, 1},
        {1, 1, 0, 1, 1, 0, 0, 1},
        {1, 1, 1, 1, 1, 1, 1, 1},
    },
};

int mergedPath[14] = {0, 4096, 4096, 4096, 4096, 7936, 256, 256, 448, 112, 16, 28, 6, 0};

int main(void) {
    printEncodedMaze(bigMaze, 32);
    // Go on to show the path, the small mazes and their merges.
    return 0;
}
