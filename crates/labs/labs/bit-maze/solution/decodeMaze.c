#include <stdio.h>

static int bitAt(int row, int x, int dimension) {
    return (unsigned)row >> (dimension - 1 - x) & 1;
}

void printEncodedMaze(int maze[], unsigned char dimension) {
    for (int y = 0; y < dimension; y++) {
        for (int x = 0; x < dimension; x++) {
            putchar(bitAt(maze[y], x, dimension) ? '@' : ' ');
        }
        putchar('\n');
    }
}

void printEncodedMazeWithPath(int maze[], int path[], unsigned char dimension) {
    for (int y = 0; y < dimension; y++) {
        for (int x = 0; x < dimension; x++) {
            char floor = bitAt(path[y], x, dimension) ? '.' : ' ';
            putchar(bitAt(maze[y], x, dimension) ? '@' : floor);
        }
        putchar('\n');
    }
}

void encode8by8Maze(char inputMaze[8][8], int encodedMaze[8]) {
    for (int y = 0; y < 8; y++) {
        int row = 0;
        for (int x = 0; x < 8; x++) {
            row = row << 1 | inputMaze[y][x];
        }
        encodedMaze[y] = row;
    }
}

static int joined(int left, int right) {
    return (left >> 1) << 7 | (right & 0x7f);
}

void merge8by8Mazes(int topLeft[8], int topRight[8], int bottomLeft[8], int bottomRight[8], int finalMaze[14]) {
    for (int y = 0; y < 7; y++) {
        finalMaze[y] = joined(topLeft[y], topRight[y]);
        finalMaze[y + 7] = joined(bottomLeft[y + 1], bottomRight[y + 1]);
    }
}

char isPathInMaze(int maze[], int path[], unsigned char dimension) {
    for (int y = 0; y < dimension; y++) {
        if ((maze[y] & path[y]) != 0) return 0;
    }
    return 1;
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
    puts("\nWith its path:");
    printEncodedMazeWithPath(bigMaze, bigPath, 32);

    int small[4][8];
    for (int n = 0; n < 4; n++) {
        encode8by8Maze(smallMazes[n], small[n]);
        printf("\nMaze %d\n", n + 1);
        printEncodedMaze(small[n], 8);
    }

    for (int n = 0; n < 256; n++) {
        int a = n / 64, b = n / 16 % 4, c = n / 4 % 4, d = n % 4;
        int merged[14];
        merge8by8Mazes(small[a], small[b], small[c], small[d], merged);
        printf("\n%d, %d, %d, %d\n", a + 1, b + 1, c + 1, d + 1);
        printEncodedMaze(merged, 14);
        if (isPathInMaze(merged, mergedPath, 14)) puts("The path fits!");
    }
    return 0;
}
