package job;

import java.io.IOException;
{{^plainInput}}
import job.support.{{inputFormat}};
{{/plainInput}}
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
{{#plainInput}}
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
{{/plainInput}}
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

public class Driver extends Configured implements Tool {

    /** What is set here is a default, which a -D option overrides. */
    public Driver() {
        super(new Configuration());
        getConf().setInt(Job.NUM_REDUCES, {{reducers}});
{{#tasks}}
        getConf().setInt(TaskInputFormat.TASKS, {{tasks}});
{{/tasks}}
{{#spill}}
        // Hadoop spills by bytes, and these are about those of {{spill}} records.
        getConf().setInt(Job.IO_SORT_MB, {{bufferMegabytes}});
        getConf().setFloat(Job.MAP_SORT_SPILL_PERCENT, {{spillBytes}}f / ({{bufferMegabytes}} << 20));
{{/spill}}
    }

    @Override
    public int run(String[] args) throws Exception {
        if (args.length < 2) {
            System.err.println("usage: job.Driver [-D name=value]... INPUT... OUTPUT");
            return 2;
        }
        Job job = Job.getInstance(getConf(), {{title}});
        job.setJarByClass(Driver.class);

        job.setInputFormatClass({{inputFormat}}.class);
        job.setMapperClass(JobMapper.class);
{{#reduces}}
        job.setMapOutputKeyClass(JobKey.class);
        job.setMapOutputValueClass(JobValue.class);
        job.setPartitionerClass(JobPartitioner.class);
        job.setSortComparatorClass(SortComparator.class);
        {{combinerLine}}
        {{groupingLine}}
        job.setReducerClass(JobReducer.class);
{{/reduces}}
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);

        for (int i = 0; i < args.length - 1; i++) {
            FileInputFormat.addInputPath(job, new Path(args[i]));
        }
        FileOutputFormat.setOutputPath(job, new Path(args[args.length - 1]));

        job.submit();
        // A cluster would carry on with the job after Ctrl-C.
        Runnable kill = () -> kill(job);
        ShutdownHookManager.get().addShutdownHook(kill, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
        boolean succeeded = job.waitForCompletion(true);
        if (!ShutdownHookManager.get().isShutdownInProgress()) {
            ShutdownHookManager.get().removeShutdownHook(kill);
        }
        return succeeded ? 0 : 1;
    }

    private static void kill(Job job) {
        try {
            job.killJob();
        } catch (IOException e) {
            System.err.println("The job could not be stopped: " + e);
        }
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new Driver(), args));
    }
}
