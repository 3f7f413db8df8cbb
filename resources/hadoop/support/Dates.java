package job.support;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the dates of one field, by a pattern or in the usual spellings. */
public final class Dates {
    /** How to read 01/02/2024. With UNKNOWN, such a date stops the job. */
    public enum Order { DAY_FIRST, MONTH_FIRST, UNKNOWN }

    private static final List<String> ZONES =
            Arrays.asList("EST", "EDT", "MST", "MDT", "PST", "PDT", "CET", "CEST", "JST");
    private static final int[] ZONE_HOURS = {-5, -4, -7, -6, -8, -7, 1, 2, 9};
    private static final String ZONE = String.join("|", ZONES) + "|(?:Z|UTC|GMT)?[-+]\\d\\d?:?\\d{0,2}|Z|UTC|GMT";
    private static final String HALF = "[ap]m|[ap]\\.m\\.|[\u4E0A\u4E0B]\u5348";
    private static final String WEEKDAY = "(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*";
    private static final String PIECE = "(\\d{1,4}+|[a-z]{3,}+)(?:st|nd|rd|th|[\u5E74\u6708\u65E5])?";
    private static final String TIME = "[T:, ]*(" + HALF + ")? *(\\d\\d?)(?::(\\d\\d)(?::(\\d\\d)(?:[.,](\\d+))?)?)?"
            + "[ \u202F]*(" + HALF + ")? *(" + ZONE + ")?";
    private static final String START = "(?i)(?:" + WEEKDAY + "[., ]*)?";
    /** Each spelling, with a letter for what each of its groups holds. */
    private static final Pattern[] USUAL = {
        Pattern.compile(START + "(\\d{4})(\\d\\d)(\\d\\d)(?:" + TIME + ")?"),
        Pattern.compile(START + "([a-z]{3,}) *(\\d\\d?+)" + TIME + " (\\d{4})"),
        Pattern.compile(START + PIECE + "[-/., ]*" + PIECE + "[-/., ]*" + PIECE + "(?:" + TIME + ")?"),
    };
    private static final String[] USUAL_LETTERS = {"yMdaHmsSaz", "MdaHmsSazy", "123aHmsSaz"};

    private final List<Pattern> spellings = new ArrayList<>();
    private final List<String> letters = new ArrayList<>();
    private final Order order;
    private final Moment.Style style;

    public Dates(Order order, Moment.Style style) {
        this.order = order;
        this.style = style;
        spellings.addAll(Arrays.asList(USUAL));
        letters.addAll(Arrays.asList(USUAL_LETTERS));
    }

    /** The pattern has the letters of DateTimeFormatter, but takes 1 for 01, and any letter case. */
    public Dates(String pattern, Moment.Style style) {
        this.order = Order.UNKNOWN;
        this.style = style;
        StringBuilder regex = new StringBuilder("(?i)");
        StringBuilder groups = new StringBuilder();
        Matcher piece = Pattern.compile("'([^']*)'?|([A-Za-z])\\2*|.").matcher(pattern);
        while (piece.find()) {
            if (piece.group(2) == null) {
                regex.append(Pattern.quote(piece.group(1) == null ? piece.group() : piece.group(1)));
                continue;
            }
            char letter = piece.group().replace('u', 'y').replace('h', 'H').replaceAll("[XxZ]", "z").charAt(0);
            int count = piece.group().length();
            regex.append('(').append(letter == 'y' ? (count == 2 ? "\\d\\d" : "\\d{4}")
                    : letter == 'M' && count >= 3 ? "[a-z]{3,}+" : letter == 'E' ? WEEKDAY
                    : letter == 'S' ? "\\d++" : letter == 'a' ? HALF : letter == 'z' ? ZONE : "\\d\\d?+").append(')');
            groups.append(letter);
        }
        spellings.add(Pattern.compile(regex.toString()));
        letters.add(groups.toString());
    }

    public Moment read(String cell) throws BadLine, IOException {
        String text = Cells.trim(cell);
        if (Cells.isMissing(text)) {
            return null;
        }
        try {
            for (int i = 0; i < spellings.size(); i++) {
                Matcher match = spellings.get(i).matcher(text);
                if (match.matches()) {
                    return moment(match, letters.get(i).replace("123", letters.get(i).contains("1") ? roles(match) : ""));
                }
            }
        } catch (DateTimeException | NumberFormatException e) {
            throw new BadLine("\"" + cell + "\" is not a date: " + e.getMessage());
        }
        throw new BadLine("\"" + cell + "\" is not a date.");
    }

    /** Which of the first three groups are the year, the month and the day. */
    private String roles(Matcher match) throws IOException {
        String first = match.group(1);
        String second = match.group(2);
        if (first.matches("\\d{4}")) {
            return "yMd";
        }
        if (!first.matches("\\d+") || !second.matches("\\d+")) {
            return first.matches("\\d+") ? "dMy" : "Mdy";
        }
        int a = Integer.parseInt(first);
        int b = Integer.parseInt(second);
        if (order == Order.UNKNOWN && a != b && a <= 12 && b <= 12) {
            throw new IOException("In \"" + match.group() + "\", either the day or the month may come first. "
                    + "Set input.date_order in the job, and export it again.");
        }
        return order == Order.DAY_FIRST || (order == Order.UNKNOWN && a > 12) ? "dMy" : "Mdy";
    }

    private Moment moment(Matcher match, String roles) {
        int[] parts = {1970, 1, 1, 0, 0, 0, 0};
        String half = null;
        String zone = null;
        for (int i = 0; i < roles.length(); i++) {
            String text = match.group(i + 1);
            char role = roles.charAt(i);
            if (text == null || role == 'E') {
                continue;
            } else if (role == 'a') {
                half = text;
            } else if (role == 'z') {
                zone = text.toUpperCase(Locale.ROOT);
            } else {
                parts["yMdHmsS".indexOf(role)] = role == 'y' ? year(text) : role == 'M' ? month(text)
                        : role == 'S' ? Integer.parseInt((text + "00000").substring(0, 6)) : Integer.parseInt(text);
            }
        }
        if (half != null && parts[3] <= 12) {
            parts[3] = parts[3] % 12 + (half.matches("(?i)p.*|\u4E0B.") ? 12 : 0);
        }
        long seconds = LocalDateTime.of(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5])
                .toEpochSecond(zone == null ? ZoneOffset.UTC : offset(zone));
        return new Moment(seconds * 1_000_000 + parts[6], zone == null ? style : Moment.Style.UTC);
    }

    private static int year(String text) {
        int year = Integer.parseInt(text);
        if (text.length() != 2 && text.length() != 4) {
            throw new DateTimeException("a year has two or four digits");
        }
        return text.length() == 4 ? year : year + (year < 69 ? 2000 : 1900);
    }

    private static int month(String text) {
        for (Month month : Month.values()) {
            if (month.name().startsWith(text.toUpperCase(Locale.ROOT))) {
                return month.getValue();
            }
        }
        return Integer.parseInt(text);
    }

    private static ZoneOffset offset(String zone) {
        if (ZONES.contains(zone)) {
            return ZoneOffset.ofHours(ZONE_HOURS[ZONES.indexOf(zone)]);
        }
        Matcher shift = Pattern.compile("([-+])(\\d\\d?):?(\\d*)").matcher(zone);
        int minutes = shift.find() ? 60 * Integer.parseInt(shift.group(2)) + Integer.parseInt("0" + shift.group(3)) : 0;
        return ZoneOffset.ofTotalSeconds(zone.contains("-") ? -60 * minutes : 60 * minutes);
    }
}
