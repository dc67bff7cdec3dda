/** Steers Pac-Man's ghosts. README.md has the task. */
public class Bot extends Parlour {
    /** Returns the way that `view.ghost` should go, which is one of `view.legal`. */
    static String choose(GhostView view) {
        return "none";
    }

    public static void main(String[] args) {
        playGhosts(Bot::choose);
    }
}
