import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * What a bot is told in each game. You need not change this file.
 *
 * <p>Compare words such as "up", and positions, with equals and not with ==.
 *
 * <p>Bot extends this class, so it can say just Position. Your other classes say Parlour.Position.
 */
public class Parlour {
    // Java runs this before any code in Bot, so even the first thing that Bot prints is safe.
    static {
        Lines.keepOutput();
    }

    /** x and y, from the top left. It can go in a HashSet, or be a key in a HashMap. */
    public static final class Position {
        public final int x;
        public final int y;

        public Position(int x, int y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof Position)) {
                return false;
            }
            Position position = (Position) other;
            return x == position.x && y == position.y;
        }

        @Override
        public int hashCode() {
            // A large factor keeps the rows of a wide maze from sharing their codes.
            return y * 65599 + x;
        }

        @Override
        public String toString() {
            return "(" + x + ", " + y + ")";
        }
    }

    public static final class Senses {
        public boolean onTarget;
        /** For each of "right", "up" and "down". */
        public Map<String, Boolean> canMove = new HashMap<>();
    }

    public static final class Ghost {
        public String name;
        public Position at;
        public String heading;
        public String state;
    }

    /** What Pac-Man and the ghosts are both told. */
    public static class LevelView {
        /** The level as it is now. */
        public char[][] rows;
        public Position at;
        public List<String> legal = new ArrayList<>();
        public List<Ghost> ghosts = new ArrayList<>();
        /** It is null if there is no fruit. */
        public Position fruit;
        public int score;
        public int lives;
        /** The sixtieths of a second since the game began. */
        public int tick;
        /** The ticks until frightened ghosts recover. */
        public int frightTicks;

        /** The position next to `from`, through a tunnel if need be. */
        public Position step(Position from, String way) {
            int width = rows[0].length;
            int height = rows.length;

            switch (way) {
                case "right":
                    return new Position((from.x + 1) % width, from.y);
                case "left":
                    return new Position((from.x - 1 + width) % width, from.y);
                case "down":
                    return new Position(from.x, (from.y + 1) % height);
                case "up":
                    return new Position(from.x, (from.y - 1 + height) % height);
                default:
                    return from;
            }
        }
    }

    public static final class PacmanView extends LevelView {
        public String heading;
    }

    /** `ghost` must take one of the `legal` ways from the junction `at`. */
    public static final class GhostView extends LevelView {
        public Ghost ghost;
        public Position pacman;
        public String pacmanHeading;
    }

    public interface MazeSolver {
        String solve(char[][] rows, Position start, Position goal);
    }

    // The rest of this file turns Parlour's messages into calls of your method.

    /** Pac-Man's level, which is kept from turn to turn so that eaten pellets stay eaten. */
    private static char[][] level;

    public static void playNavigate(Function<Senses, String> choose) {
        play((start, turn) -> {
            Senses senses = new Senses();
            senses.onTarget = turn.get("on_target").isTrue();
            for (String way : List.of("right", "up", "down")) {
                senses.canMove.put(way, turn.get("can_move").get(way).isTrue());
            }
            return choose.apply(senses);
        });
    }

    public static void playMaze(MazeSolver solver) {
        play((start, turn) -> {
            char[][] rows = rowsOf(start.get("rows"));
            Position from = positionOf(start.get("start"));
            Position goal = positionOf(start.get("goal"));
            return solver.solve(rows, from, goal);
        });
    }

    public static void playSlide(Function<int[][], String> solve) {
        play((start, turn) -> solve.apply(boardOf(start.get("board"))));
    }

    public static void playPacman(Function<PacmanView, String> choose) {
        play((start, turn) -> {
            PacmanView view = new PacmanView();
            fillView(view, start, turn);
            view.at = positionOf(turn.get("pacman").get("at"));
            view.heading = turn.get("pacman").get("heading").text();
            return choose.apply(view);
        });
    }

    public static void playGhosts(Function<GhostView, String> choose) {
        play((start, turn) -> {
            GhostView view = new GhostView();
            fillView(view, start, turn);
            for (Ghost ghost : view.ghosts) {
                if (ghost.name.equals(turn.get("ghost").text())) {
                    view.ghost = ghost;
                }
            }
            view.at = positionOf(turn.get("at"));
            view.pacman = positionOf(turn.get("pacman").get("at"));
            view.pacmanHeading = turn.get("pacman").get("heading").text();
            return choose.apply(view);
        });
    }

    /** Answers each turn with what `decide` makes of the start message and that turn's message. */
    private static void play(BiFunction<Json, Json, String> decide) {
        Json start = null;

        for (String line = Lines.read(); line != null; line = Lines.read()) {
            Json message = Json.parse(line);
            String type = message.get("type").text();
            if (type.equals("start")) {
                start = message;
            } else if (type.equals("turn")) {
                answer(decide.apply(start, message));
            }
        }
    }

    private static void answer(String text) {
        if (text == null) {
            throw new IllegalStateException(
                    "your method returned null, but every path must return a string");
        }
        Lines.write(text);
    }

    private static void fillView(LevelView view, Json start, Json turn) {
        if (level == null) {
            level = rowsOf(start.get("rows"));
        }
        for (Json eaten : turn.get("eaten").items()) {
            Position pellet = positionOf(eaten);
            level[pellet.y][pellet.x] = ' ';
        }
        view.rows = level;

        for (Json way : turn.get("legal").items()) {
            view.legal.add(way.text());
        }
        for (Json ghost : turn.get("ghosts").items()) {
            view.ghosts.add(ghostOf(ghost));
        }
        if (!turn.get("fruit").items().isEmpty()) {
            view.fruit = positionOf(turn.get("fruit"));
        }

        view.score = turn.get("score").number();
        view.lives = turn.get("lives").number();
        view.tick = turn.get("tick").number();
        view.frightTicks = turn.get("fright_ticks").number();
    }

    private static Position positionOf(Json pair) {
        return new Position(pair.items().get(0).number(), pair.items().get(1).number());
    }

    private static Ghost ghostOf(Json fields) {
        Ghost ghost = new Ghost();
        ghost.name = fields.get("name").text();
        ghost.at = positionOf(fields.get("at"));
        ghost.heading = fields.get("heading").text();
        ghost.state = fields.get("state").text();
        return ghost;
    }

    private static char[][] rowsOf(Json array) {
        char[][] rows = new char[array.items().size()][];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = array.items().get(y).text().toCharArray();
        }
        return rows;
    }

    private static int[][] boardOf(Json array) {
        int[][] board = new int[array.items().size()][];
        for (int y = 0; y < board.length; y++) {
            List<Json> tiles = array.items().get(y).items();
            board[y] = new int[tiles.size()];
            for (int x = 0; x < tiles.size(); x++) {
                board[y][x] = tiles.get(x).number();
            }
        }
        return board;
    }
}
