package job;

import java.io.IOException;
import java.util.*;
import job.support.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Reducer;

public class JobReducer extends Reducer<JobKey, JobValue, Text, NullWritable> {
    private Context taskContext;
    {{members}}

    /** The key is one object, which Hadoop overwrites as each value is fetched. */
    void reduce(JobKey key, Iterable<JobValue> values) throws IOException, InterruptedException {
        {{body}}
    }
{{#cleanup}}

    void cleanup() throws IOException, InterruptedException {
        {{cleanup}}
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        cleanup();
    }
{{/cleanup}}

    @Override
    protected void setup(Context context) {
        taskContext = context;
    }

    @Override
    protected void reduce(JobKey key, Iterable<JobValue> values, Context context)
            throws IOException, InterruptedException {
        reduce(key, values);
    }

    void write(Object... cells) throws IOException, InterruptedException {
        taskContext.write(new Text(Fields.join({{separator}}, cells)), NullWritable.get());
    }
}
