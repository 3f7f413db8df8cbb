package job.support;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.Text;

/** How a file is laid out, and how its lines are cut into cells. */
public final class Lines {
    public enum Format { CSV, SPLIT, FIXED, REGEX, LINES }

    private final Format format;
    private final String separator;
    private final Pattern pattern;
    private Charset charset = Charset.forName("UTF-8");
    private long linesAbove;
    private long headerLine;
    private String header;
    private int width;
    private List<String> footer = new ArrayList<>();
    private boolean skipsBadLines;

    /** The rule is the separator, or the regular expression. */
    public Lines(Format format, String rule) {
        this.format = format;
        separator = format == Format.REGEX ? "" : rule;
        String gap = rule.equals(" ") ? "[ \t]+" : rule.equals("  ") ? "  [ \t]*" : Pattern.quote(rule);
        pattern = Pattern.compile(format == Format.REGEX ? rule : gap, Pattern.UNIX_LINES);
    }

    public Lines encoding(String name) {
        charset = Charset.forName(name);
        return this;
    }

    /** Lines to pass over at the top of each file. */
    public Lines skip(long lines) {
        linesAbove = lines;
        return this;
    }

    /** Columns are read by number, so every file must have this header, on this line. */
    public Lines header(long line, String text, int columns) {
        headerLine = line;
        header = text;
        width = columns;
        return this;
    }

    public Lines footer(String... lines) {
        footer = Arrays.asList(lines);
        return this;
    }

    public Lines skipBadLines() {
        skipsBadLines = true;
        return this;
    }

    boolean skipsBadLines() {
        return skipsBadLines;
    }

    String decode(Text text) throws BadLine {
        try {
            return charset.newDecoder().decode(ByteBuffer.wrap(text.getBytes(), 0, text.getLength())).toString();
        } catch (CharacterCodingException e) {
            throw new BadLine("This is not " + charset + " text.");
        }
    }

    boolean isAboveRows(long number, Text text, String file) throws BadLine, IOException {
        if (number == headerLine && !letters(decode(text)).equalsIgnoreCase(letters(header))) {
            throw new IOException(file + ":" + number + ": The header differs from the job's: " + header);
        }
        return number <= linesAbove;
    }

    private static String letters(String line) {
        return line.replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** False for the footer, and for a line of only blanks and empty cells. */
    boolean isRow(String line) {
        int at = 0;
        while (at < line.length()) {
            if (!separator.isEmpty() && line.startsWith(separator, at)) {
                at += separator.length();
            } else if (format == Format.CSV && line.startsWith("\"\"", at) && !line.startsWith("\"\"\"", at)) {
                at += 2;
            } else if (Cells.isBlank(line.charAt(at))) {
                at++;
            } else {
                return !footer.contains(line);
            }
        }
        return format == Format.LINES;
    }

    public List<String> cut(String line) throws BadLine, IOException {
        if (format == Format.REGEX) {
            return groups(line);
        }
        boolean aligned = format == Format.SPLIT && separator.equals("  ");
        boolean blanks = aligned || (format == Format.SPLIT && separator.equals(" "));
        List<String> cells = format == Format.CSV ? cutCsv(line)
                : Arrays.asList(pattern.split(blanks ? Cells.trim(line) : line, -1));
        boolean shifted = aligned && cells.size() < width;
        for (int i = width; width > 0 && (aligned || format == Format.CSV) && i < cells.size(); i++) {
            shifted |= !Cells.trim(cells.get(i)).isEmpty();
        }
        if (shifted) {
            throw new BadLine("There are " + cells.size() + " columns, and the header has " + width + ".");
        }
        return cells;
    }

    private List<String> groups(String line) throws BadLine {
        Matcher match = pattern.matcher(line);
        if (!match.find()) {
            throw new BadLine("The pattern does not match.");
        }
        List<String> cells = new ArrayList<>();
        for (int i = 1; i <= match.groupCount(); i++) {
            cells.add(match.group(i) == null ? "" : match.group(i));
        }
        return cells;
    }

    private List<String> cutCsv(String line) throws BadLine, IOException {
        List<String> cells = new ArrayList<>();
        for (int at = 0; at <= line.length(); at += separator.length()) {
            if (!line.startsWith("\"", at)) {
                int end = line.indexOf(separator, at);
                cells.add(line.substring(at, end < 0 ? line.length() : end));
                at = end < 0 ? line.length() : end;
                continue;
            }
            int close = line.indexOf('"', at + 1);
            while (close >= 0 && line.startsWith("\"\"", close)) {
                close = line.indexOf('"', close + 2);
            }
            if (close < 0) {
                throw new IOException("Hadoop reads line by line, so a CSV cell cannot hold a line break: " + line);
            }
            cells.add(line.substring(at + 1, close).replace("\"\"", "\""));
            for (at = close + 1; at < line.length() && !line.startsWith(separator, at); at++) {
                if (!Cells.isBlank(line.charAt(at))) {
                    throw new BadLine("Text follows a closing quote.");
                }
            }
        }
        return cells;
    }
}
