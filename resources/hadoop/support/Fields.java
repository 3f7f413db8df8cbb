package job.support;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.io.Text;

/**
 * Orders, hashes, prints and serialises a field as its Writable does. A String counts as a Text.
 * Null is a missing value: it sorts last, hashes to 0 and prints as nothing.
 */
public final class Fields {
    private Fields() {}

    public static <T extends Comparable<T>> int compare(T a, T b) {
        if (a == null || b == null) {
            return Boolean.compare(a == null, b == null);
        }
        return a instanceof String ? compareAsText((String) a, (String) b) : a.compareTo(b);
    }

    public static <T extends Comparable<T>> int compareDescending(T a, T b) {
        return a == null || b == null ? compare(a, b) : compare(b, a);
    }

    /** UTF-8 bytes are in the order of code points, and String's UTF-16 units are not. */
    private static int compareAsText(String a, String b) {
        for (int i = 0; i < a.length() && i < b.length(); i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return Integer.compare(a.codePointAt(i), b.codePointAt(i));
            }
        }
        return Integer.compare(a.length(), b.length());
    }

    public static int hash(Object field) {
        if (field instanceof String) {
            return new Text((String) field).hashCode();
        } else if (field instanceof Long) {
            return ((Long) field).intValue();
        } else if (field instanceof Double) {
            return (int) Double.doubleToLongBits((Double) field);
        }
        return field == null ? 0 : field.hashCode();
    }

    public static int hashAll(Object... fields) {
        int hash = 0;
        for (Object field : fields) {
            hash = 31 * hash + hash(field);
        }
        return hash;
    }

    public static String print(Object field) {
        if (field == null) {
            return "";
        }
        return field instanceof Double ? shortest((Double) field) : field.toString();
    }

    /** Double.toString as it is from JDK 19 on. Earlier ones now and then print more digits than are needed. */
    private static String shortest(double number) {
        String text = Double.toString(number);
        boolean tiny = number != 0 && Math.abs(number) < Double.MIN_NORMAL;
        if (text.length() <= 16 && !tiny) {
            return text;
        }
        BigDecimal exact = new BigDecimal(number);
        BigDecimal rounded = null;
        for (int digits = tiny ? 2 : 15; rounded == null || Double.valueOf(rounded.toString()) != number; digits++) {
            rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN)).stripTrailingZeros();
        }
        int exponent = text.contains("E") ? rounded.precision() - rounded.scale() - 1 : 0;
        String plain = rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString();
        return plain + (plain.contains(".") ? "" : ".0") + (exponent == 0 ? "" : "E" + exponent);
    }

    /** A key or a value among the cells stands for all its fields. */
    static List<Object> flatten(Object[] cells) {
        List<Object> fields = new ArrayList<>();
        for (Object cell : cells) {
            if (cell instanceof Tuple) {
                fields.addAll(Arrays.asList(((Tuple) cell).fields()));
            } else {
                fields.add(cell);
            }
        }
        return fields;
    }

    public static String join(String separator, Object[] cells) {
        StringJoiner line = new StringJoiner(separator);
        for (Object field : flatten(cells)) {
            line.add(print(field));
        }
        return line.toString();
    }

    public static void write(DataOutput out, Object field) throws IOException {
        out.writeBoolean(field != null);
        if (field instanceof Integer) {
            out.writeInt((Integer) field);
        } else if (field instanceof Long) {
            out.writeLong((Long) field);
        } else if (field instanceof Double) {
            out.writeDouble((Double) field);
        } else if (field instanceof String) {
            Text.writeString(out, (String) field);
        } else if (field instanceof Moment) {
            out.writeLong(((Moment) field).micros);
            out.writeByte(((Moment) field).style.ordinal());
        }
    }

    public static Integer readInteger(DataInput in) throws IOException {
        return in.readBoolean() ? in.readInt() : null;
    }

    public static Long readLong(DataInput in) throws IOException {
        return in.readBoolean() ? in.readLong() : null;
    }

    public static Double readDouble(DataInput in) throws IOException {
        return in.readBoolean() ? in.readDouble() : null;
    }

    public static String readString(DataInput in) throws IOException {
        return in.readBoolean() ? Text.readString(in) : "";
    }

    public static Moment readMoment(DataInput in) throws IOException {
        return in.readBoolean() ? new Moment(in.readLong(), Moment.Style.values()[in.readByte()]) : null;
    }
}
