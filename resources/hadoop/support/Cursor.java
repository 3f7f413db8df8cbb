package job.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Iterator;

/** Hands out what a combiner writes, field by field, in the types that the mapper emits. */
public final class Cursor {
    private final Iterator<Object> fields;

    public Cursor(Object[] cells) {
        fields = Fields.flatten(cells).iterator();
    }

    public Integer nextInteger() {
        BigInteger whole = nextWhole("int", Integer.SIZE);
        return whole == null ? null : Integer.valueOf(whole.intValue());
    }

    public Long nextLong() {
        BigInteger whole = nextWhole("long", Long.SIZE);
        return whole == null ? null : Long.valueOf(whole.longValue());
    }

    public Double nextDouble() {
        Number number = (Number) fields.next();
        return number == null ? null : Double.valueOf(number.doubleValue());
    }

    public String nextString() {
        Object text = fields.next();
        if (text == null) {
            throw cannotHold("null", "text");
        }
        return text.toString();
    }

    public Moment nextMoment() {
        return (Moment) fields.next();
    }

    /** An average loses its fraction. */
    private BigInteger nextWhole(String type, int bits) {
        Object number = fields.next();
        if (number == null) {
            return null;
        }
        BigInteger whole = number instanceof Double
                ? new BigDecimal((Double) number).toBigInteger()
                : new BigInteger(number.toString());
        if (whole.bitLength() >= bits) {
            throw cannotHold(number, type);
        }
        return whole;
    }

    private static IllegalArgumentException cannotHold(Object field, String type) {
        return new IllegalArgumentException(
                "The combiner writes " + field + " as a field whose type " + type + " cannot hold it.");
    }
}
