/**
 * The commands of the mms simulator. You need not change this file.
 *
 * <p>Bot extends this class, so it can say just turnLeft(). Your other classes say Mms.turnLeft().
 */
public class Mms {
    // Java runs this before any code in Bot, so even the first thing that Bot prints is safe.
    static {
        Lines.keepOutput();
    }

    /** Gives any command that has no reply. */
    public static void tell(String command) {
        Lines.write(command);
    }

    /** Gives any command that has a reply. */
    public static String ask(String command) {
        tell(command);
        String reply = Lines.read();
        if (reply == null) {
            System.exit(0);
        }
        return reply.trim();
    }

    public static int mazeWidth() {
        return Integer.parseInt(ask("mazeWidth"));
    }

    public static int mazeHeight() {
        return Integer.parseInt(ask("mazeHeight"));
    }

    public static boolean wallFront() {
        return ask("wallFront").equals("true");
    }

    public static boolean wallLeft() {
        return ask("wallLeft").equals("true");
    }

    public static boolean wallRight() {
        return ask("wallRight").equals("true");
    }

    /** Moves one cell. Returns false if it met a wall. */
    public static boolean moveForward() {
        return moveForward(1);
    }

    /** Returns false if it met a wall. */
    public static boolean moveForward(int cells) {
        return ask("moveForward " + cells).equals("ack");
    }

    public static void turnLeft() {
        ask("turnLeft");
    }

    public static void turnRight() {
        ask("turnRight");
    }

    public static boolean hasFinishedARun() {
        return !ask("getStat best-run-turns").equals("-1");
    }

    /** `side` is one of the letters nesw. */
    public static void setWall(int x, int y, char side) {
        tell("setWall " + x + " " + y + " " + side);
    }

    /** `color` is one of the letters kbacgorwyBCAGRYOV. */
    public static void setColor(int x, int y, char color) {
        tell("setColor " + x + " " + y + " " + color);
    }

    public static void setText(int x, int y, String text) {
        tell("setText " + x + " " + y + " " + text);
    }
}
