/** A micromouse. README.md has the task, and Mms.java the commands. */
public class Bot extends Mms {
    /** Drives the mouse. It is judged when this returns. */
    static void run() {
        setColor(0, 0, 'G');
        setText(0, 0, "go");

        for (int turn = 0; turn < 200; turn++) {
            if (!wallLeft()) {
                turnLeft();
            } else if (wallFront()) {
                turnRight();
                continue;
            }

            moveForward();
            if (hasFinishedARun()) {
                return;
            }
        }
        System.out.println("I give up");
    }

    public static void main(String[] args) {
        run();
    }
}
