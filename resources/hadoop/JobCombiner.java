package job;

import java.io.IOException;
import java.util.*;
import job.support.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Reducer;

/** Runs in a map task, any number of times. What it writes is neither partitioned nor sorted again. */
public class JobCombiner extends Reducer<JobKey, JobValue, JobKey, JobValue> {
    private Context taskContext;
    {{members}}

    /** The sort comparator makes these groups, and never the grouping comparator. */
    void combine(JobKey key, Iterable<JobValue> values) throws IOException, InterruptedException {
        {{body}}
    }

    @Override
    protected void setup(Context context) {
        taskContext = context;
    }

    @Override
    protected void reduce(JobKey key, Iterable<JobValue> values, Context context)
            throws IOException, InterruptedException {
        combine(key, values);
    }

    void write(Object... cells) throws IOException, InterruptedException {
        Cursor fields = new Cursor(cells);
        JobKey key = new JobKey();
        JobValue value = new JobValue();
        {{assign}}
        taskContext.write(key, value);
    }
}
