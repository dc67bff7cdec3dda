/** A maze solver. README.md has the task. */
public class Bot extends Parlour {
    /** Returns the moves from `start` to `goal`, as the letters U, D, L and R. */
    static String solve(char[][] rows, Position start, Position goal) {
        int x = start.x;
        int y = start.y;
        StringBuilder moves = new StringBuilder();

        while (x != goal.x || y != goal.y) {
            if (x + 1 < rows[y].length && rows[y][x + 1] != '@') {
                x += 1;
                moves.append('R');
            } else if (y + 1 < rows.length && rows[y + 1][x] != '@') {
                y += 1;
                moves.append('D');
            } else {
                System.out.println("I am stuck at " + x + " " + y);
                break;
            }
        }
        return moves.toString();
    }

    public static void main(String[] args) {
        playMaze(Bot::solve);
    }
}
