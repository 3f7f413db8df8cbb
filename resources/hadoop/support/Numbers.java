package job.support;

import java.io.IOException;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people write them: 1,234.5, 1.234,5, $12 or (15.75). A missing one is null. */
public final class Numbers {
    /**
     * The decimal mark. With UNKNOWN, a cell that may have a decimal comma stops the job. A mark that was only
     * seen in the sample stops it at a cell that shows the other mark.
     */
    public enum Mark { POINT, COMMA, SEEN_POINT, SEEN_COMMA, UNKNOWN }

    private static final Pattern DIGITS = Pattern.compile("[-+]?\\d{1,18}");
    private static final Pattern SPECIAL = Pattern.compile("(?i)([+-]?)(?:nan(?:\\(\\w*\\))?|(inf)(?:inity)?)");
    private static final Pattern WHOLE = Pattern.compile("(-?\\d+)(?:\\.0*)?");
    private static final String[] CURRENCIES =
            {"NT$", "US$", "HK$", "R$", "$", "\u20AC", "\u00A3", "\u00A5", "\u20B9", "\u20A9", "\u5143", "%"};
    private static final Pattern WITH_POINT = spelling(".", ",");
    private static final Pattern WITH_COMMA = spelling(",", ".");

    private Numbers() {}

    private static Pattern spelling(String mark, String grouping) {
        String whole = "[1-9]\\d{0,2}(?:[" + grouping + " '\u2019\u00A0\u202F]\\d{3})+|\\d*";
        return Pattern.compile("([-+\u2212]?)(?=[" + mark + "]?\\d)(" + whole + ")(?:[" + mark + "](\\d*))?"
                + "([eE][-+]?\\d+)?");
    }

    public static Integer toInt(String cell, Mark mark) throws BadLine, IOException {
        Long number = toLong(cell, mark);
        if (number != null && number != number.intValue()) {
            throw new BadLine("\"" + cell + "\" is too large for an int.");
        }
        return number == null ? null : Integer.valueOf(number.intValue());
    }

    public static Long toLong(String cell, Mark mark) throws BadLine, IOException {
        String text = Cells.trim(cell);
        if (Cells.isMissing(text)) {
            return null;
        }
        if (DIGITS.matcher(text).matches()) {
            return Long.valueOf(text);
        }
        String bare = bareAmount(text);
        Long number = choose(bare, mark, whole(plain(bare, WITH_POINT)), whole(plain(bare, WITH_COMMA)));
        if (number == null) {
            throw new BadLine("\"" + cell + "\" is not a whole number.");
        }
        return number;
    }

    public static Double toDouble(String cell, Mark mark) throws BadLine, IOException {
        String text = Cells.trim(cell);
        if (Cells.isMissing(text)) {
            return null;
        }
        Matcher special = SPECIAL.matcher(text);
        if (special.matches()) {
            return Double.valueOf(special.group(2) == null ? "NaN" : special.group(1) + "Infinity");
        }
        String bare = bareAmount(text);
        Double number = choose(bare, mark, real(plain(bare, WITH_POINT)), real(plain(bare, WITH_COMMA)));
        if (number == null) {
            throw new BadLine("\"" + cell + "\" is not a number.");
        }
        return number;
    }

    /** Picks one of a cell's two readings, each of which is null if it is no number. */
    private static <T extends Number> T choose(String cell, Mark mark, T withPoint, T withComma) throws IOException {
        boolean whole = withComma instanceof Long;
        boolean settled;
        switch (mark) {
            case SEEN_COMMA:
                settled = withComma != null || withPoint == null;
                break;
            case SEEN_POINT:
                // In a whole-number field, 1.234 is a bad cell, and no sign of another mark.
                settled = withPoint != null || withComma == null || (whole && cell.matches("[^.,]*\\.[^.,]*"));
                break;
            case UNKNOWN:
                // 1.234 is taken for a double's decimals, and 1,000 for a whole number's thousands.
                settled = withComma == null || withComma.equals(withPoint)
                        || (withPoint != null && whole == cell.contains(","));
                break;
            default:
                settled = true;
        }
        if (!settled) {
            throw new UnclearLine("With \"" + cell + "\", it is unclear which mark starts decimals. "
                    + "Set input.decimal in the job, and export it again.");
        }
        return mark == Mark.COMMA || mark == Mark.SEEN_COMMA ? withComma : withPoint;
    }

    private static Long whole(String plain) {
        Matcher number = WHOLE.matcher(plain);
        try {
            return number.matches() ? Long.valueOf(number.group(1)) : null;
        } catch (NumberFormatException tooLarge) {
            return null;
        }
    }

    private static Double real(String plain) {
        return plain.isEmpty() ? null : Double.valueOf(plain);
    }

    /** The number as Java writes it. Empty if it is none. */
    private static String plain(String text, Pattern spelling) {
        Matcher number = spelling.matcher(text);
        if (!number.matches()) {
            return "";
        }
        StringBuilder plain = new StringBuilder(number.group(1).isEmpty() || text.startsWith("+") ? "" : "-");
        for (char c : number.group(2).toCharArray()) {
            if (Cells.isDigit(c)) {
                plain.append(c);
            }
        }
        return plain + (number.group(3) == null ? "" : "." + number.group(3))
                + (number.group(4) == null ? "" : number.group(4));
    }

    /** An amount of money, or a percentage, as a bare number. */
    private static String bareAmount(String cell) {
        boolean wide = cell.chars().anyMatch(c -> c >= 0xF000);
        String text = wide ? Normalizer.normalize(cell, Normalizer.Form.NFKC) : cell;
        String bare = withoutCurrency(text);
        // Without a mark or a currency, (1990) and 1990- are more likely years.
        boolean isMoney = !bare.equals(text) || text.contains(".") || text.contains(",");
        if (isMoney && bare.startsWith("(") && bare.endsWith(")")) {
            return "-" + bare.substring(1, bare.length() - 1);
        }
        return isMoney && bare.endsWith("-") ? "-" + bare.substring(0, bare.length() - 1) : bare;
    }

    private static String withoutCurrency(String text) {
        for (String currency : CURRENCIES) {
            int at = text.indexOf(currency);
            if (at >= 0 && !(hasDigit(text.substring(0, at)) && hasDigit(text.substring(at)))) {
                return text.substring(0, at).replaceFirst("\u00A0? ?\\z", "")
                        + text.substring(at + currency.length()).replaceFirst("^ ?\u00A0?", "");
            }
        }
        return text;
    }

    private static boolean hasDigit(String text) {
        return text.chars().anyMatch(c -> Cells.isDigit((char) c));
    }
}
