package job.support;

import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** A date, with or without a time. It orders by time, and prints as ISO 8601. */
public final class Moment implements Comparable<Moment> {
    /** How much is printed. All the dates of a field have the same style. */
    public enum Style { DAY, LOCAL, UTC }

    final long micros;
    final Style style;

    public Moment(long micros, Style style) {
        this.micros = micros;
        this.style = style == Style.DAY && micros % 86_400_000_000L != 0 ? Style.LOCAL : style;
    }

    public static Moment ofMillis(long millis) {
        return new Moment(millis * 1000, Style.DAY);
    }

    public static Moment styled(Moment moment, Style style) {
        return moment == null ? null : new Moment(moment.micros, style);
    }

    public long millis() {
        return Math.floorDiv(micros, 1000L);
    }

    @Override
    public int compareTo(Moment other) {
        return Long.compare(micros, other.micros);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Moment && micros == ((Moment) other).micros;
    }

    @Override
    public int hashCode() {
        return (int) millis();
    }

    @Override
    public String toString() {
        int nanos = 1000 * (int) Math.floorMod(micros, 1_000_000L);
        LocalDateTime time = LocalDateTime.ofEpochSecond(Math.floorDiv(micros, 1_000_000L), nanos, ZoneOffset.UTC);
        if (style == Style.DAY) {
            return time.toLocalDate().toString();
        }
        return time + (time.getSecond() == 0 && nanos == 0 ? ":00" : "") + (style == Style.UTC ? "Z" : "");
    }
}
