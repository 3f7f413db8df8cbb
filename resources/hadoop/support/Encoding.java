package job.support;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;

/** Turns a line into text. Where Java's table and Shufflescope's part, it stops the job. */
public final class Encoding {
    static final Encoding UTF_8 = new Encoding("UTF-8", "", "");

    private final Charset charset;
    private final Pattern disputedBytes;
    private final Pattern disputedCharacters;

    /**
     * The bytes, a regular expression in hex, are those that only Java may fail at.
     * The characters, the inside of a set, are those that Shufflescope may read as others.
     */
    public Encoding(String name, String bytes, String characters) {
        charset = Charset.forName(name);
        disputedBytes = Pattern.compile(bytes);
        disputedCharacters = characters.isEmpty() ? null : Pattern.compile("[" + characters + "]");
    }

    String decode(byte[] line, int length) throws BadLine, IOException {
        ByteBuffer bytes = ByteBuffer.wrap(line, 0, length);
        try {
            String text = charset.newDecoder().decode(bytes).toString();
            if (disputedCharacters != null && disputedCharacters.matcher(text).find()) {
                throw disputed();
            }
            return text;
        } catch (CharacterCodingException e) {
            if (disputedBytes.matcher(String.format("%02X", bytes.get())).matches()) {
                throw disputed();
            }
            throw new BadLine("This is not " + charset + " text.");
        }
    }

    private UnclearLine disputed() {
        return new UnclearLine("Java's " + charset + " may read this line in another way than Shufflescope. "
                + "Save the input as UTF-8, and export the job again.");
    }
}
