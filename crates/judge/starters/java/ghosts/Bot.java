/** Steers Pac-Man's ghosts. README.md has the task. */
public class Bot extends Parlour {
    static int distance(GhostView view, String way) {
        Position next = view.step(view.at, way);
        return Math.abs(next.x - view.pacman.x) + Math.abs(next.y - view.pacman.y);
    }

    /** Returns one of `view.legal`, or "none" to let the ghost follow its own rule. */
    static String choose(GhostView view) {
        int sign = view.ghost.state.equals("frightened") ? -1 : 1;

        String best = view.legal.get(0);
        for (String way : view.legal) {
            if (sign * distance(view, way) < sign * distance(view, best)) {
                best = way;
            }
        }
        return best;
    }

    public static void main(String[] args) {
        playGhosts(Bot::choose);
    }
}
