package job.support;

/** A key or a value. */
public interface Tuple {
    Object[] fields();
}
