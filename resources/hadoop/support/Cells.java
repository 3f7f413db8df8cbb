package job.support;

import java.io.IOException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds cells, and reads numbers as people write them: 1,234.5, 1.234,5, $12 or (15.75). */
public final class Cells {
    /** The decimal mark. With UNKNOWN, a cell whose value depends on it stops the job. */
    public enum Mark { POINT, COMMA, UNKNOWN }

    private static final Pattern MISSING = Pattern.compile("(?i)|NA|#?N/A|NULL|\\\\N|--?|\u2013|\u2014");
    private static final Pattern DIGITS = Pattern.compile("[-+]?\\d+");
    private static final Pattern SPECIAL = Pattern.compile("(?i)([+-]?)(?:nan|(inf)(?:inity)?)");
    private static final String SIGN = "[ \u00A0]?(?:NT\\$|US\\$|HK\\$|R\\$|[$\u20AC\u00A3\u00A5\u20B9\u20A9\u5143%])[ \u00A0]?";
    private static final Pattern CURRENCY = Pattern.compile("(\\D*?)" + SIGN + "(.*)|(.*?)" + SIGN + "(\\D*)");
    private static final Pattern WITH_POINT = number(".", ",");
    private static final Pattern WITH_COMMA = number(",", ".");

    private Cells() {}

    private static Pattern number(String mark, String grouping) {
        String whole = "[1-9]\\d{0,2}(?:[" + grouping + " '\u2019\u00A0\u202F]\\d{3})+|\\d*";
        return Pattern.compile("([-+\u2212]?)(" + whole + ")(?:[" + mark + "](\\d*))?([eE][-+]?\\d+)?");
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

    /** Columns count from 1. */
    public static String column(List<String> cells, int number) throws BadLine {
        if (number > cells.size()) {
            throw new BadLine("There is no column " + number + ".");
        }
        return cells.get(number - 1);
    }

    /** Editors strip the blanks that pad a last text, so the line may be short. */
    public static String paddedChars(String line, int from, int to) {
        return trim(line.substring(Math.min(from, line.length()), Math.min(to, line.length())));
    }

    public static String chars(String line, int from, int to) throws BadLine {
        if (to > line.length()) {
            throw new BadLine("There are no characters " + from + " to " + to + ".");
        }
        return line.substring(from, to);
    }

    public static Integer toInt(String cell, Mark mark) throws BadLine, IOException {
        Long number = toLong(cell, mark);
        if (number != null && number != number.intValue()) {
            throw new BadLine("\"" + cell + "\" is too large for an int.");
        }
        return number == null ? null : Integer.valueOf(number.intValue());
    }

    public static Long toLong(String cell, Mark mark) throws BadLine, IOException {
        String text = trim(cell);
        if (isMissing(text)) {
            return null;
        }
        try {
            String plain = DIGITS.matcher(text).matches() ? text : plain(text, mark, true);
            int point = plain.indexOf('.');
            return Long.parseLong(point > 0 && plain.matches(".*\\.0*") ? plain.substring(0, point) : plain);
        } catch (NumberFormatException e) {
            throw new BadLine("\"" + cell + "\" is not a whole number.");
        }
    }

    public static Double toDouble(String cell, Mark mark) throws BadLine, IOException {
        String text = trim(cell);
        if (isMissing(text)) {
            return null;
        }
        Matcher special = SPECIAL.matcher(text);
        if (special.matches()) {
            return Double.parseDouble(special.group(2) == null ? "NaN" : special.group(1) + "Infinity");
        }
        try {
            return Double.parseDouble(plain(text, mark, false));
        } catch (NumberFormatException e) {
            throw new BadLine("\"" + cell + "\" is not a number.");
        }
    }

    /** The number as Java writes it. Empty if it is none. */
    private static String plain(String cell, Mark mark, boolean whole) throws IOException {
        String bare = bareAmount(cell);
        String plain = plain(bare, mark == Mark.COMMA ? WITH_COMMA : WITH_POINT);
        if (mark != Mark.UNKNOWN) {
            return plain;
        }
        // Unless the file has shown otherwise, 1.234 is a double's decimals and 1,234 a whole number's thousands.
        String other = plain(bare, WITH_COMMA);
        boolean usual = !plain.isEmpty() && whole == bare.contains(",");
        if (other.isEmpty() || usual || (!plain.isEmpty() && new BigDecimal(plain).compareTo(new BigDecimal(other)) == 0)) {
            return plain;
        }
        throw new IOException("In \"" + cell + "\", the mark may start decimals or group thousands. "
                + "Set input.decimal in the job, and export it again.");
    }

    private static String plain(String text, Pattern spelling) {
        Matcher number = spelling.matcher(text);
        if (!number.matches() || (number.group(2).isEmpty() && (number.group(3) == null || number.group(3).isEmpty()))) {
            return "";
        }
        return (number.group(1).isEmpty() || number.group(1).equals("+") ? "" : "-")
                + number.group(2).replaceAll("\\D", "")
                + (number.group(3) == null ? "" : "." + number.group(3))
                + (number.group(4) == null ? "" : number.group(4));
    }

    private static String bareAmount(String cell) {
        boolean wide = cell.chars().anyMatch(c -> c >= 0xF000);
        String text = wide ? Normalizer.normalize(cell, Normalizer.Form.NFKC) : cell;
        Matcher money = CURRENCY.matcher(text);
        boolean isMoney = money.matches();
        if (isMoney) {
            text = money.group(1) != null ? money.group(1) + money.group(2) : money.group(3) + money.group(4);
        }
        isMoney |= text.contains(".") || text.contains(",");
        if (isMoney && text.startsWith("(") && text.endsWith(")")) {
            return "-" + text.substring(1, text.length() - 1);
        }
        return isMoney && text.endsWith("-") ? "-" + text.substring(0, text.length() - 1) : text;
    }
}
