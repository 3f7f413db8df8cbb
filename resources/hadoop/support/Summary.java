package job.support;

import java.math.BigInteger;
import java.util.StringJoiner;

/** Gathers one field over a reduce call. All but first() and last() leave missing values out. */
public final class Summary<T extends Comparable<T>> {
    private final StringJoiner list;
    private boolean started;
    private T first;
    private T last;
    private T min;
    private T max;
    private long count;
    private BigInteger whole = BigInteger.ZERO;
    private double real;

    /** Only a list grows with its group, so it is kept only on request. */
    public Summary(boolean keepsList) {
        list = keepsList ? new StringJoiner(",") : null;
    }

    public void add(T field) {
        first = started ? first : field;
        started = true;
        last = field;
        if (field == null) {
            return;
        }
        count++;
        min = Fields.compare(field, min) < 0 ? field : min;
        max = Fields.compareDescending(field, max) < 0 ? field : max;
        if (field instanceof Double) {
            real += (Double) field;
        } else if (field instanceof Number) {
            whole = whole.add(BigInteger.valueOf(((Number) field).longValue()));
        }
        if (list != null) {
            list.add(Fields.print(field));
        }
    }

    public T first() {
        return first;
    }

    public T last() {
        return last;
    }

    public T min() {
        return min;
    }

    public T max() {
        return max;
    }

    public long count() {
        return count;
    }

    /** Whole numbers are summed exactly, however large. */
    public Number sum() {
        if (count == 0) {
            return null;
        }
        return min instanceof Double ? (Number) real : whole;
    }

    public Double avg() {
        return count == 0 ? null : Double.valueOf(sum().doubleValue() / count);
    }

    public String list() {
        return list.toString();
    }
}
