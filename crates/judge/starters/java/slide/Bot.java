/** A sliding puzzle solver. README.md has the task. */
public class Bot extends Parlour {
    static Position findBlank(int[][] board) {
        for (int y = 0; y < board.length; y++) {
            for (int x = 0; x < board[y].length; x++) {
                if (board[y][x] == 0) {
                    return new Position(x, y);
                }
            }
        }
        throw new IllegalArgumentException("the board has no blank");
    }

    /** Returns the way that each tile goes, as the letters U, D, L and R. */
    static String solve(int[][] board) {
        int height = board.length;
        int width = board[0].length;
        Position blank = findBlank(board);

        System.out.println("The blank is at " + blank.x + " " + blank.y);
        return "L".repeat(width - 1 - blank.x) + "U".repeat(height - 1 - blank.y);
    }

    public static void main(String[] args) {
        playSlide(Bot::solve);
    }
}
