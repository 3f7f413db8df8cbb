package job;

import java.util.*;
import job.support.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Partitioner;

/** Chooses a record's reducer. With one reducer, Hadoop never calls it. */
public class JobPartitioner extends Partitioner<JobKey, JobValue> {
    {{members}}
{{#ranges}}
    /** Where the range of each reducer after the first starts. */
    private static final Object[][] SPLITS = {
        {{splits}}
    };
{{/ranges}}

    @Override
    public int getPartition(JobKey key, JobValue value, int numPartitions) {
{{^ranges}}
        {{body}}
{{/ranges}}
{{#ranges}}
        int low = 0;
        int high = SPLITS.length;
        while (low < high) {
            int middle = (low + high) / 2;
            if (compare(key, SPLITS[middle]) < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private int compare(JobKey key, Object[] split) {
        {{body}}
{{/ranges}}
    }
}
