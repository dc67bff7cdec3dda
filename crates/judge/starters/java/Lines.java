import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The lines that pass between a bot and Parlour. You need not change this file. */
final class Lines {
    private static final BufferedReader INPUT =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static final PrintWriter OUTPUT =
            new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);

    private Lines() {}

    /** Only answers may go to the real output, so System.out is sent to the side pane. */
    static void keepOutput() {
        System.setOut(System.err);
    }

    /** The next line from Parlour, or null if there are no more. */
    static String read() {
        try {
            return INPUT.readLine();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void write(String line) {
        OUTPUT.println(line);
    }
}
