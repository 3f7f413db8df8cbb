package job.support;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Passes over a file's header and its empty rows, and stops at bad lines or counts them. */
public abstract class RowMapper<K, V> extends Mapper<LongWritable, Text, K, V> {
    private final Lines lines;
    private Context context;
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
    protected void setup(Context context) {
        this.context = context;
        FileSplit split = (FileSplit) context.getInputSplit();
        file = split.getPath().getName();
        startsFile = split.getStart() == 0;
    }

    @Override
    protected void map(LongWritable offset, Text text, Context context) throws IOException, InterruptedException {
        linesRead++;
        try {
            if (startsFile && lines.isAboveRows(linesRead, text, file)) {
                return;
            }
            String line = lines.decode(text);
            if (lines.isRow(line)) {
                mapLine(line, file, offset.get());
            }
        } catch (BadLine bad) {
            if (!lines.skipsBadLines()) {
                String place = startsFile ? ":" + linesRead : ", at byte " + offset;
                throw new IOException(file + place + ": " + bad.getMessage() + " The line is: " + text);
            }
            context.getCounter("Job", "Skipped bad lines").increment(1);
        }
    }
}
