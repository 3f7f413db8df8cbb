package job.support;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds the cells of a line. */
public final class Cells {
    private static final int LONGEST_UNIT = 12;
    private static final Pattern MISSING = Pattern.compile("(?i)|NA|#?N/A|NULL|\\\\N|--?|\u2013|\u2014");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}\\p{Z}\\s]");

    private Cells() {}

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }

    static String trim(String text) {
        int begin = 0;
        int end = text.length();
        while (begin < end && isBlank(text.charAt(begin))) {
            begin++;
        }
        while (begin < end && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(begin, end);
    }

    static boolean isMissing(String cell) {
        return cell.length() <= 4 && MISSING.matcher(cell).matches();
    }

    /** Whether a row has only short words, each above a column that mostly holds numbers or dates. */
    static boolean areUnits(List<String> row, List<List<String>> below) {
        boolean found = false;
        for (int i = 0; i < row.size(); i++) {
            int column = i;
            String cell = trim(row.get(i));
            if (isMissing(cell)) {
                continue;
            }
            if (cell.length() > LONGEST_UNIT || isDigit(cell.charAt(0)) || cell.matches("#.+")
                    || isNumberOrDate(cell)) {
                return false;
            }
            if (2 * below.stream().filter(r -> column < r.size() && isNumberOrDate(r.get(column))).count()
                    <= below.size()) {
                return false;
            }
            found = true;
        }
        return found && row.size() > 1;
    }

    private static boolean isNumberOrDate(String cell) {
        try {
            try {
                return Numbers.toDouble(cell, Numbers.Mark.UNKNOWN) != null;
            } catch (BadLine noNumber) {
                return new Dates(Dates.Order.UNKNOWN, Moment.Style.DAY).read(cell) != null;
            }
        } catch (BadLine neither) {
            return false;
        } catch (IOException twoReadings) {
            return true;
        }
    }

    /** Columns count from 1. */
    public static String column(List<String> cells, int number) throws BadLine {
        if (number > cells.size()) {
            throw new BadLine("There is no column " + number + ".");
        }
        return cells.get(number - 1);
    }

    /** Editors strip the blanks that pad a last text, so the line may be short. */
    public static String paddedChars(String line, int from, int to) {
        return trim(line.substring(boundary(line, from), boundary(line, to)));
    }

    public static String chars(String line, int from, int to) throws BadLine {
        if (to > line.length()) {
            throw new BadLine("There are no characters " + from + " to " + to + ".");
        }
        return paddedChars(line, from, to);
    }

    /** A character that takes two positions belongs to the field in which it starts. */
    private static int boundary(String line, int position) {
        if (position >= line.length()) {
            return line.length();
        }
        return Character.isLowSurrogate(line.charAt(position)) ? position + 1 : position;
    }

    /** In lower case, without blanks and punctuation: "Order ID" and "order_id" are the same name. */
    static String looseName(String cell) {
        String name = PUNCTUATION.matcher(Normalizer.normalize(cell, Normalizer.Form.NFC)).replaceAll("");
        return name.isEmpty() ? trim(cell) : name.toLowerCase(Locale.ROOT);
    }
}
