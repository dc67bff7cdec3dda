/** A Pac-Man player. README.md has the task. */
public class Bot extends Parlour {
    /** Returns one of `view.legal`, or "none" to keep going. */
    static String choose(PacmanView view) {
        for (String way : view.legal) {
            Position next = view.step(view.at, way);
            char cell = view.rows[next.y][next.x];
            if (cell == '.' || cell == 'o') {
                return way;
            }
        }

        if (view.legal.contains(view.heading)) {
            return view.heading;
        }
        return view.legal.get(0);
    }

    public static void main(String[] args) {
        playPacman(Bot::choose);
    }
}
