package job.support;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;

/** Finds what stands above and below the rows of a file. A map task sees one split, so this opens the file. */
final class Margins {
    private final Lines lines;
    private final FileSplit split;
    private final TaskAttemptContext task;
    private long lastOffsetAbove = -1;
    private Long footerOffset;

    Margins(Lines lines, FileSplit split, TaskAttemptContext task) throws IOException {
        this.lines = lines;
        this.split = split;
        this.task = task;
        if (lines.linesAbove() > 0) {
            readTop();
        }
    }

    boolean isAbove(long offset) {
        return offset <= lastOffsetAbove;
    }

    boolean isBelow(long offset, String line) throws IOException {
        if (footerOffset == null && lines.hasFooters() && Footer.mayHold(line, lines)) {
            footerOffset = endsWithinFooter() ? findFooter() : Long.MAX_VALUE;
        }
        return footerOffset != null && offset >= footerOffset;
    }

    private LineRecordReader readFrom(long start) throws IOException {
        Path path = split.getPath();
        long length = path.getFileSystem(task.getConfiguration()).getFileStatus(path).getLen();
        LineRecordReader reader = new LineRecordReader();
        reader.initialize(new FileSplit(path, start, length - start, null), task);
        return reader;
    }

    /** Null if the line is empty, and a placeholder if it cannot be decoded. */
    private String rowOf(Text text) throws IOException {
        try {
            String line = lines.decode(text);
            return lines.isRow(line) ? line : null;
        } catch (BadLine undecodable) {
            return "\uFFFD";
        }
    }

    private void readTop() throws IOException {
        try (LineRecordReader reader = readFrom(0)) {
            long number = 0;
            boolean empty = true;
            while (number < lines.linesAbove() && reader.nextKeyValue()) {
                number++;
                lastOffsetAbove = reader.getCurrentKey().get();
                empty &= reader.getCurrentValue().getLength() == 0;
                if (!empty && !lines.fitsHeader(number, reader.getCurrentValue())) {
                    throw otherHeader(number);
                }
            }
            boolean hasMore = number == lines.linesAbove() && reader.nextKeyValue();
            String first = hasMore ? rowOf(reader.getCurrentValue()) : null;
            boolean cutShort = !empty && number < lines.linesAbove();
            boolean goesOn = (empty && hasMore) || (first != null && lines.continuesHeader(first));
            if (lines.hasHeader() && (cutShort || goesOn)) {
                throw otherHeader(number);
            }
        }
    }

    private IOException otherHeader(long number) {
        return new IOException(split.getPath().getName() + ":" + number + ": The header differs from the job's: "
                + lines.headerText());
    }

    /** Whether so few rows follow this split that its last ones may belong to the footer. */
    private boolean endsWithinFooter() throws IOException {
        long end = split.getStart() + split.getLength();
        if (end >= split.getPath().getFileSystem(task.getConfiguration()).getFileStatus(split.getPath()).getLen()) {
            return true;
        }
        int rows = 0;
        try (LineRecordReader reader = readFrom(end)) {
            while (rows < Footer.MOST_ROWS && reader.nextKeyValue()) {
                rows += rowOf(reader.getCurrentValue()) == null ? 0 : 1;
            }
        }
        return rows < Footer.MOST_ROWS;
    }

    private long findFooter() throws IOException {
        Footer footer = new Footer(lines);
        try (LineRecordReader reader = readFrom(0)) {
            while (reader.nextKeyValue()) {
                long offset = reader.getCurrentKey().get();
                String row = isAbove(offset) ? null : rowOf(reader.getCurrentValue());
                if (row != null) {
                    footer.add(offset, row);
                }
            }
        }
        return footer.offset();
    }
}
