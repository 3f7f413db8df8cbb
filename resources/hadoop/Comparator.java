package job;

import java.util.*;
import job.support.*;
import org.apache.hadoop.io.*;

{{#sort}}
/** Orders the records of one reducer. Hadoop promises no order for those that tie. */
{{/sort}}
{{^sort}}
/** Is asked only about neighbours in sorted order. 0 keeps them in one reduce call. */
{{/sort}}
public class {{class}} extends WritableComparator {
    {{members}}

    public {{class}}() {
        super(JobKey.class, true);
    }

    int compare(JobKey a, JobKey b) {
        {{body}}
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
        return compare((JobKey) a, (JobKey) b);
    }
}
