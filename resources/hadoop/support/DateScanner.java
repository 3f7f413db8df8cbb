package job.support;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the parts of one date from the front of a text. Each method returns whether it found its part. */
final class DateScanner {
    private static final String[] MONTHS = {"january", "february", "march", "april", "may", "june", "july",
        "august", "september", "october", "november", "december"};
    private static final String[] DAYS =
            {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
    private static final String[] ZONES = {"est", "edt", "mst", "mdt", "pst", "pdt", "cet", "cest", "jst"};
    private static final int[] ZONE_HOURS = {-5, -4, -7, -6, -8, -7, 1, 2, 9};
    private static final Pattern LETTERS = Pattern.compile("[A-Za-z]{3,}");

    int year = 1970;
    int month = 1;
    int day = 1;
    int hour;
    int minute;
    int second;
    /** What the last call of number() or monthName() took. */
    int value;

    private final String text;
    private int at;
    private int micros;
    private Boolean afternoon;
    private Integer zoneMinutes;

    DateScanner(String text) {
        this.text = text;
    }

    String rest() {
        return text.substring(at);
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean take(char c) {
        boolean found = !atEnd() && text.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }

    /** The word is in lower case, and the text may be in any. */
    boolean take(String word) {
        for (int i = 0; i < word.length(); i++) {
            char c = at + i < text.length() ? text.charAt(at + i) : 0;
            if ((c < 128 ? Character.toLowerCase(c) : c) != word.charAt(i)) {
                return false;
            }
        }
        at += word.length();
        return true;
    }

    boolean skip(String anyOf) {
        int before = at;
        while (!atEnd() && anyOf.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at > before;
    }

    /** Returns how many digits it took. */
    int number(int maxDigits) {
        int digits = 0;
        for (value = 0; digits < maxDigits && !atEnd() && Cells.isDigit(text.charAt(at)); digits++) {
            value = 10 * value + text.charAt(at++) - '0';
        }
        return digits;
    }

    boolean monthName() {
        return name(MONTHS);
    }

    boolean weekday() {
        return name(DAYS);
    }

    /** A name, or its first three or more letters. */
    private boolean name(String[] names) {
        Matcher word = LETTERS.matcher(text).region(at, text.length());
        for (int i = 0; i < names.length && word.lookingAt(); i++) {
            if (names[i].startsWith(word.group().toLowerCase(Locale.ROOT))) {
                at = word.end();
                value = i + 1;
                return true;
            }
        }
        return false;
    }

    boolean fraction() {
        int digits = number(6);
        micros = value * (int) Math.pow(10, 6 - digits);
        skip("0123456789");
        return digits > 0;
    }

    boolean halfOfDay() {
        if (take("pm") || take("p.m.")) {
            afternoon = true;
        } else if (take("am") || take("a.m.")) {
            afternoon = false;
        }
        return afternoon != null;
    }

    boolean zone() {
        for (int i = 0; i < ZONES.length; i++) {
            if (take(ZONES[i])) {
                zoneMinutes = 60 * ZONE_HOURS[i];
                return true;
            }
        }
        if (take('Z') || take("utc") || take("gmt")) {
            zoneMinutes = 0;
        }
        boolean ahead = take('+');
        if (!ahead && !take('-')) {
            return zoneMinutes != null;
        }
        boolean hasHours = number(2) > 0;
        int hours = value;
        take(':');
        number(2);
        zoneMinutes = (ahead ? 1 : -1) * (60 * hours + value);
        return hasHours && hours <= 18 && value < 60;
    }

    /** Takes all that is left, which may be nothing. An hour needs its minutes, or am or pm. */
    boolean time() {
        if (atEnd()) {
            return true;
        }
        skip("T:, ");
        boolean chineseAfternoon = take("\u4E0B\u5348");
        if (chineseAfternoon || take("\u4E0A\u5348")) {
            afternoon = chineseAfternoon;
            skip(" ");
        }
        if (number(2) == 0) {
            return false;
        }
        hour = value;
        boolean hasMinutes = false;
        if (take(':')) {
            hasMinutes = number(2) == 2;
            minute = value;
        }
        if (take(':') && !seconds()) {
            return false;
        }
        if (atEnd()) {
            return hasMinutes;
        }
        skip(" \u202F");
        if (!halfOfDay() && !hasMinutes) {
            return false;
        }
        skip(" ");
        return atEnd() || (zone() && atEnd());
    }

    private boolean seconds() {
        boolean found = number(2) == 2;
        second = value;
        return found && (!(take('.') || take(',')) || fraction());
    }

    /** Null if there is no such day or time. */
    Moment toMoment(Moment.Style style) {
        if (hour > (afternoon == null ? 23 : 12) || minute > 59 || second > 59) {
            return null;
        }
        int hours = afternoon == null ? hour : hour % 12 + (afternoon ? 12 : 0);
        long minutes = 60L * hours + minute - (zoneMinutes == null ? 0 : zoneMinutes);
        try {
            long seconds = 86_400 * LocalDate.of(year, month, day).toEpochDay() + 60 * minutes + second;
            return new Moment(1_000_000 * seconds + micros, zoneMinutes == null ? style : Moment.Style.UTC);
        } catch (DateTimeException e) {
            return null;
        }
    }
}
