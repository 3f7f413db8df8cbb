package job.support;

import java.io.IOException;

/** A line that Shufflescope may read in another way. It stops even a job that skips bad lines. */
final class UnclearLine extends IOException {
    private static final long serialVersionUID = 1L;

    UnclearLine(String cause) {
        super(cause);
    }
}
