import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** As much of JSON as Parlour's messages use. You need not change this file. */
final class Json {
    /** A string's contents, or how a number or a word is spelt. */
    private String text = "";
    /** What is in an array. */
    private final List<Json> items = new ArrayList<>();
    /** What is in an object. */
    private final Map<String, Json> fields = new HashMap<>();

    static Json parse(String line) {
        return new Parser(line).readValue();
    }

    Json get(String key) {
        if (!fields.containsKey(key)) {
            throw new IllegalStateException(
                    "the message has no \"" + key + "\"; is this bot for another game?");
        }
        return fields.get(key);
    }

    List<Json> items() {
        return items;
    }

    String text() {
        return text;
    }

    int number() {
        return Integer.parseInt(text);
    }

    boolean isTrue() {
        return text.equals("true");
    }

    private static final class Parser {
        private final String line;
        private int next = 0;

        Parser(String line) {
            this.line = line;
        }

        Json readValue() {
            Json value = new Json();

            if (take('{')) {
                readFields(value.fields);
            } else if (take('[')) {
                readItems(value.items);
            } else if (take('"')) {
                value.text = readString();
            } else {
                value.text = readWord();
            }
            return value;
        }

        private void readFields(Map<String, Json> fields) {
            while (!take('}')) {
                if (!fields.isEmpty()) {
                    expect(',');
                }
                expect('"');
                String key = readString();
                expect(':');
                fields.put(key, readValue());
            }
        }

        private void readItems(List<Json> items) {
            while (!take(']')) {
                if (!items.isEmpty()) {
                    expect(',');
                }
                items.add(readValue());
            }
        }

        /** No text that a bot uses has an escape, so escapes are left as they are. */
        private String readString() {
            int start = next;
            while (next < line.length() && line.charAt(next) != '"') {
                next += line.charAt(next) == '\\' ? 2 : 1;
            }

            int end = next;
            expect('"');
            return line.substring(start, end);
        }

        private String readWord() {
            int start = next;
            while (next < line.length() && ",]} \t".indexOf(line.charAt(next)) == -1) {
                next++;
            }
            return line.substring(start, next);
        }

        /** Skips any spaces, and then reads `symbol` if it is there. */
        private boolean take(char symbol) {
            while (next < line.length() && Character.isWhitespace(line.charAt(next))) {
                next++;
            }
            if (next >= line.length() || line.charAt(next) != symbol) {
                return false;
            }
            next++;
            return true;
        }

        private void expect(char symbol) {
            if (!take(symbol)) {
                throw new IllegalStateException(
                        "the input is not a message from Parlour; README.md says how to run a bot");
            }
        }
    }
}
