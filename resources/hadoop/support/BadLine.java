package job.support;

/** A line that lacks a field, or has a cell that is not of its type. */
public class BadLine extends Exception {
    private static final long serialVersionUID = 1L;

    BadLine(String cause) {
        super(cause, null, false, false);
    }
}
