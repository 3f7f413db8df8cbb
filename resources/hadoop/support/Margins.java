package job.support;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;

/** Finds what stands above and below the rows of a file. A map task sees one split, so this opens the file. */
final class Margins {
    private static final int FIRST_ROWS = 199;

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

    private List<String> nextRows(LineRecordReader reader, int count) throws IOException {
        List<String> rows = new ArrayList<>();
        while (rows.size() < count && reader.nextKeyValue()) {
            String row = rowOf(reader.getCurrentValue());
            if (row != null) {
                rows.add(row);
            }
        }
        return rows;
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
            List<String> rows = nextRows(reader, FIRST_ROWS);
            boolean lacksHeader = empty ? !rows.isEmpty() : number < lines.linesAbove();
            if (lines.hasHeader() && (lacksHeader || lines.continuesHeader(rows))) {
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
        try (LineRecordReader reader = readFrom(end)) {
            return nextRows(reader, Footer.MOST_ROWS).size() < Footer.MOST_ROWS;
        }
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
