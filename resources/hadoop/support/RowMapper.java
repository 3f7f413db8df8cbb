package job.support;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Passes over a file's header, footer and empty rows, and stops at bad lines or counts them. */
public abstract class RowMapper<K, V> extends Mapper<LongWritable, Text, K, V> {
    private final Lines lines;
    private Context context;
    private Margins margins;
    private String file;
    private boolean startsFile;
    private long linesRead;

    protected RowMapper(Lines lines) {
        this.lines = lines;
    }

    protected abstract void mapLine(String line, String file, long offset)
            throws BadLine, IOException, InterruptedException;

    protected void write(K key, V value) throws IOException, InterruptedException {
        context.write(key, value);
    }

    @Override
    protected void setup(Context context) throws IOException {
        this.context = context;
        FileSplit split = (FileSplit) context.getInputSplit();
        file = split.getPath().getName();
        startsFile = split.getStart() == 0;
        margins = new Margins(lines, split, context);
    }

    @Override
    protected void map(LongWritable offset, Text text, Context context) throws IOException, InterruptedException {
        linesRead++;
        if (offset.get() == 0 && isUtf16(text)) {
            throw new IOException(file + ": Hadoop cannot find the line ends of UTF-16 text. Save it as UTF-8.");
        }
        if (margins.isAbove(offset.get())) {
            return;
        }
        try {
            String line = lines.decode(text);
            if (lines.isRow(line) && !margins.isBelow(offset.get(), line)) {
                mapLine(line, file, offset.get());
            }
        } catch (BadLine bad) {
            if (!lines.skipsBadLines()) {
                throw new IOException(placeOf(offset) + bad.getMessage() + " The line is: " + text);
            }
            context.getCounter("Job", "Skipped bad lines").increment(1);
        } catch (UnclearLine unclear) {
            throw new IOException(placeOf(offset) + unclear.getMessage());
        }
    }

    private String placeOf(LongWritable offset) {
        return file + (startsFile ? ":" + linesRead : ", at byte " + offset) + ": ";
    }

    private static boolean isUtf16(Text first) {
        byte[] bytes = first.getBytes();
        int mark = first.getLength() < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        return mark == 0xFEFF || mark == 0xFFFE;
    }
}
