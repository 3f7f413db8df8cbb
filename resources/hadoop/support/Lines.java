package job.support;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.io.Text;

/** How a file is laid out, and how its lines are cut into cells. */
public final class Lines {
    public enum Format { CSV, SPLIT, FIXED, REGEX, LINES }

    private static final int TOO_MANY_BYTES = 16 << 20;

    private final Format format;
    private final String separator;
    private Pattern pattern;
    private Encoding encoding = Encoding.UTF_8;
    private boolean skipsInitialSpace;
    private long linesAbove;
    private List<String> header = Collections.emptyList();
    private int width;
    private boolean hasFooters;
    private boolean skipsBadLines;

    /** The rule is the separator, or the regular expression. */
    public Lines(Format format, String rule) {
        this.format = format;
        separator = format == Format.REGEX ? "" : rule;
        if (format == Format.REGEX) {
            pattern = Pattern.compile(rule, Pattern.DOTALL | Pattern.UNIX_LINES);
        } else if (cutsAtBlanks()) {
            pattern = Pattern.compile(rule.equals(" ") ? "[ \t]+" : "  [ \t]*");
        } else {
            pattern = Pattern.compile(Pattern.quote(rule));
        }
    }

    private boolean cutsAtBlanks() {
        return format == Format.SPLIT && (separator.equals(" ") || separator.equals("  "));
    }

    public Lines encoding(Encoding other) {
        encoding = other;
        return this;
    }

    /** Spaces straight after a separator are no part of the cell. */
    public Lines skipInitialSpace() {
        skipsInitialSpace = true;
        pattern = Pattern.compile(pattern.pattern() + " *");
        return this;
    }

    /** Lines to pass over at the top of each file. */
    public Lines skip(long lines) {
        linesAbove = lines;
        return this;
    }

    /** Columns are read by number, so in every file these must be the last of the lines that are passed over. */
    public Lines header(int columns, String... lines) {
        width = columns;
        header = Arrays.asList(lines);
        return this;
    }

    /** Each file may end in a total, a rule or a remark. */
    public Lines footers() {
        hasFooters = true;
        return this;
    }

    public Lines skipBadLines() {
        skipsBadLines = true;
        return this;
    }

    boolean skipsBadLines() {
        return skipsBadLines;
    }

    long linesAbove() {
        return linesAbove;
    }

    boolean hasHeader() {
        return !header.isEmpty();
    }

    String headerText() {
        return String.join(" / ", header);
    }

    int width() {
        return width;
    }

    boolean hasFooters() {
        return hasFooters;
    }

    String decode(Text text) throws BadLine, IOException {
        if (text.getLength() >= TOO_MANY_BYTES) {
            throw new BadLine("This line is longer than 16 MB.");
        }
        return encoding.decode(text.getBytes(), text.getLength());
    }

    /** Whether a line above the rows, counted from 1, is what the header has in its place. */
    boolean fitsHeader(long number, Text text) throws IOException {
        long index = number - 1 - linesAbove + header.size();
        if (index < 0) {
            return true;
        }
        try {
            String expected = header.get((int) index);
            String line = decode(text);
            return line.equals(expected) || namesOf(line).equals(namesOf(expected))
                    || (Footer.isRule(cellsOf(line)) && Footer.isRule(cellsOf(expected)));
        } catch (BadLine bad) {
            return false;
        }
    }

    /** Names may differ in case and punctuation, unless that is all that tells two columns apart. */
    private List<String> namesOf(String line) throws BadLine, IOException {
        List<String> cells = cellsOf(line);
        List<String> names = cells.stream().map(Cells::looseName).collect(Collectors.toList());
        return new HashSet<>(names).size() == names.size() ? names : cells;
    }

    /** Whether a file's first rows start with a rule or a row of units, which the job's own header lacks. */
    boolean continuesHeader(List<String> rows) {
        if (width == 0 || rows.isEmpty() || Footer.isRule(cellsOrNone(header.get(header.size() - 1)))) {
            return false;
        }
        List<List<String>> cells = rows.stream().map(this::cellsOrNone).collect(Collectors.toList());
        return Footer.isRule(cells.get(0))
                || (header.size() == 1 && Cells.areUnits(cells.get(0), cells.subList(1, cells.size())));
    }

    /** False for a line of only blanks and empty cells. */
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
                return true;
            }
        }
        return format == Format.LINES;
    }

    public List<String> cut(String line) throws BadLine, IOException {
        if (format == Format.REGEX) {
            return groups(line);
        }
        boolean aligned = format == Format.SPLIT && separator.equals("  ");
        List<String> cells = cellsOf(line);
        boolean shifted = aligned && cells.size() < width;
        for (int i = width; width > 0 && (aligned || format == Format.CSV) && i < cells.size(); i++) {
            shifted |= !Cells.trim(cells.get(i)).isEmpty();
        }
        if (shifted) {
            throw new BadLine("There are " + cells.size() + " columns, and the header has " + width + ".");
        }
        return cells;
    }

    List<String> cellsOrNone(String line) {
        try {
            return cellsOf(line);
        } catch (BadLine | IOException e) {
            return Collections.emptyList();
        }
    }

    private List<String> cellsOf(String line) throws BadLine, IOException {
        return format == Format.CSV ? cutCsv(line)
                : Arrays.asList(pattern.split(cutsAtBlanks() ? Cells.trim(line) : line, -1));
    }

    private List<String> groups(String line) throws BadLine, IOException {
        Matcher match = pattern.matcher(line);
        try {
            if (!match.find()) {
                throw new BadLine("The pattern does not match.");
            }
        } catch (StackOverflowError e) {
            throw new UnclearLine("Java runs out of stack where the pattern repeats a group over so long a line.");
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
            while (skipsInitialSpace && at > 0 && line.startsWith(" ", at)) {
                at++;
            }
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
                throw new UnclearLine("Hadoop reads line by line, so a CSV cell cannot hold a line break: " + line);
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
