package job.support;

import java.io.IOException;

/** Reads the dates of one field, by a pattern or in the usual spellings. */
public final class Dates {
    /**
     * How to read 01/02/2024. With UNKNOWN, such a date stops the job. An order that was only seen in the
     * sample stops it at a date that shows the other order.
     */
    public enum Order { DAY_FIRST, MONTH_FIRST, YEAR_FIRST, SEEN_DAY_FIRST, SEEN_MONTH_FIRST, UNKNOWN }

    private static final String[] SUFFIXES = {"st", "nd", "rd", "th", "\u5E74", "\u6708", "\u65E5"};

    private final String pattern;
    private final Order order;
    private final Moment.Style style;

    /** One of the three pieces of a date, before it is known which it is. A month's name has no digits. */
    private static final class Piece {
        final int digits;
        final int value;

        Piece(int digits, int value) {
            this.digits = digits;
            this.value = value;
        }

        int fullYear() {
            int century = value < 69 ? 2000 : 1900;
            return digits == 2 ? century + value : value;
        }
    }

    public Dates(Order order, Moment.Style style) {
        this.pattern = null;
        this.order = order;
        this.style = style;
    }

    /** The pattern has the letters of DateTimeFormatter, but takes 1 for 01, and any letter case. */
    public Dates(String pattern, Moment.Style style) {
        this.pattern = pattern;
        this.order = Order.UNKNOWN;
        this.style = style;
    }

    public Moment read(String cell) throws BadLine, IOException {
        String text = Cells.trim(cell);
        if (Cells.isMissing(text)) {
            return null;
        }
        Moment moment = pattern == null ? readUsual(text) : readByPattern(text);
        if (moment == null) {
            throw new BadLine("\"" + cell + "\" is not a date.");
        }
        return moment;
    }

    private Moment readUsual(String text) throws IOException {
        DateScanner in = new DateScanner(text);
        if (in.weekday()) {
            in.skip("., ");
        }
        Moment unix = readUnixDate(new DateScanner(in.rest()));
        if (unix != null) {
            return unix;
        }
        Piece[] pieces = readPieces(in);
        if (pieces == null || !in.time()) {
            return null;
        }
        Piece first = pieces[0];
        Piece second = pieces[1];
        if (first.digits == 4 || (order == Order.YEAR_FIRST && first.digits == 2 && pieces[2].digits <= 2)) {
            return moment(in, first, second, pieces[2]);
        }
        Moment dayFirst = moment(in, pieces[2], second, first);
        Moment monthFirst = moment(in, pieces[2], first, second);
        if (first.digits == 0 || second.digits == 0) {
            return first.digits == 0 ? monthFirst : dayFirst;
        }
        return first.value == second.value ? monthFirst : choose(text, dayFirst, monthFirst);
    }

    private Moment choose(String text, Moment dayFirst, Moment monthFirst) throws IOException {
        if (order == Order.DAY_FIRST || order == Order.MONTH_FIRST) {
            return order == Order.DAY_FIRST ? dayFirst : monthFirst;
        }
        boolean open = order == Order.UNKNOWN || order == Order.YEAR_FIRST;
        if (open && (dayFirst == null || monthFirst == null)) {
            return dayFirst == null ? monthFirst : dayFirst;
        }
        Moment seen = order == Order.SEEN_DAY_FIRST ? dayFirst : monthFirst;
        if (!open && (seen != null || (dayFirst == null && monthFirst == null))) {
            return seen;
        }
        throw new UnclearLine("With \"" + text + "\", it is unclear whether the day or the month comes first. "
                + "Set input.date_order in the job, and export it again.");
    }

    private Moment moment(DateScanner time, Piece year, Piece month, Piece day) {
        time.year = year.fullYear();
        time.month = month.value;
        time.day = day.value;
        return (year.digits == 2 || year.digits == 4) && day.digits > 0 ? time.toMoment(style) : null;
    }

    /** Mar 15 10:00:00 UTC 2024: the year comes after the time. */
    private Moment readUnixDate(DateScanner in) {
        if (!in.monthName()) {
            return null;
        }
        Piece month = new Piece(0, in.value);
        in.skip(" ");
        Piece day = new Piece(in.number(2), in.value);
        String rest = in.rest();
        int blank = rest.lastIndexOf(' ');
        if (blank <= 0) {
            return null;
        }
        DateScanner time = new DateScanner(rest.substring(0, blank));
        DateScanner end = new DateScanner(rest.substring(blank + 1));
        Piece year = new Piece(end.number(4), end.value);
        return year.digits == 4 && end.atEnd() && time.time() ? moment(time, year, month, day) : null;
    }

    private static Piece[] readPieces(DateScanner in) {
        Piece[] pieces = new Piece[3];
        for (int i = 0; i < pieces.length; i++) {
            boolean joined = i > 0 && !in.skip("-/., ");
            int digits = in.number(4);
            if (digits == 0 && !in.monthName()) {
                return null;
            }
            pieces[i] = new Piece(digits, in.value);
            if (joined && digits == 4 && pieces[i - 1].digits == 4) { // 20240131
                Piece month = new Piece(2, in.value / 100);
                return i == 1 ? new Piece[] {pieces[0], month, new Piece(2, in.value % 100)} : null;
            }
            for (String suffix : SUFFIXES) {
                in.take(suffix);
            }
        }
        // In Jun 14 15:16:01, the 15 is an hour.
        return pieces[0].digits != 4 && pieces[2].digits == 2 && in.rest().startsWith(":") ? null : pieces;
    }

    private Moment readByPattern(String text) {
        DateScanner in = new DateScanner(text);
        boolean quoted = false;
        int at = 0;
        while (at < pattern.length()) {
            char c = pattern.charAt(at);
            boolean isField = !quoted && c < 128 && Character.isLetter(c);
            int count = 1;
            while (isField && at + count < pattern.length() && pattern.charAt(at + count) == c) {
                count++;
            }
            if (c == '\'') {
                quoted = !quoted;
            } else if (!(isField ? readField(in, c, count) : in.take(c))) {
                return null;
            }
            at += count;
        }
        return in.atEnd() ? in.toMoment(style) : null;
    }

    private static boolean readField(DateScanner in, char letter, int count) {
        boolean found;
        switch (letter) {
            case 'y':
            case 'u':
                int digits = count == 2 ? 2 : 4;
                found = in.number(digits) == digits;
                in.year = new Piece(digits, in.value).fullYear();
                return found;
            case 'M':
                found = count >= 3 ? in.monthName() : in.number(2) > 0;
                in.month = in.value;
                return found;
            case 'd':
                found = in.number(2) > 0;
                in.day = in.value;
                return found;
            case 'H':
            case 'h':
                found = in.number(2) > 0;
                in.hour = in.value;
                return found;
            case 'm':
                found = in.number(2) > 0;
                in.minute = in.value;
                return found;
            case 's':
                found = in.number(2) > 0;
                in.second = in.value;
                return found;
            case 'E':
                return in.weekday();
            case 'S':
                return in.fraction();
            case 'a':
                return in.halfOfDay();
            default:
                return in.zone();
        }
    }
}
