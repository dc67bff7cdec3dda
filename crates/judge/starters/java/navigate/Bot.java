/** A navigator. README.md has the task. */
public class Bot extends Parlour {
    // Whatever you put here is still there in the next turn.
    static String heading = "up";

    /** Returns "right", "up", "down" or "none", or "stop" to end the run. */
    static String choose(Senses senses) {
        if (senses.onTarget) {
            return "stop";
        }
        if (senses.canMove.get("right")) {
            return "right";
        }
        if (senses.canMove.get(heading)) {
            return heading;
        }

        System.out.println("I am stuck");
        return "stop";
    }

    public static void main(String[] args) {
        playNavigate(Bot::choose);
    }
}
