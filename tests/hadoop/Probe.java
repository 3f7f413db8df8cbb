package job.support;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.Text;

/**
 * Puts many lines to the exported reader, without a job for each. In the file args[0], "pattern P" and
 * "encoding NAME BYTES CHARACTERS" choose the reader, and "line L" adds its answer to the file args[1].
 * The words are parted by tabs, and all but the first are in hex.
 */
public final class Probe {
    private Probe() {}

    public static void main(String[] args) throws IOException {
        Lines lines = null;
        List<String> answers = new ArrayList<>();
        for (String request : Files.readAllLines(Path.of(args[0]))) {
            String[] words = request.split("\t", -1);
            if (words[0].equals("pattern")) {
                lines = new Lines(Lines.Format.REGEX, text(words[1]));
            } else if (words[0].equals("encoding")) {
                lines = new Lines(Lines.Format.REGEX, "(.*)")
                        .encoding(new Encoding(text(words[1]), text(words[2]), text(words[3])));
            } else {
                answers.add(answer(lines, bytes(words[1])));
            }
        }
        Files.write(Path.of(args[1]), answers);
    }

    private static String answer(Lines lines, byte[] line) throws IOException {
        try {
            return "<" + String.join("><", lines.cut(lines.decode(new Text(line)))) + ">";
        } catch (BadLine bad) {
            return "bad";
        } catch (UnclearLine unclear) {
            return "stop";
        }
    }

    private static byte[] bytes(String hex) {
        byte[] marked = new BigInteger("01" + hex, 16).toByteArray();
        return Arrays.copyOfRange(marked, 1, marked.length);
    }

    private static String text(String hex) {
        return new String(bytes(hex), StandardCharsets.UTF_8);
    }
}
