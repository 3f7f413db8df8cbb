package job.support;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;

/** Cuts the input into a given number of splits, whatever its size. Each file is at least one. */
public class TaskInputFormat extends LineInputFormat {
    public static final String TASKS = "job.map.tasks";

    /** As in FileInputFormat, another split is cut only while this many are left. */
    private static final double SLOP = 1.1;

    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        List<FileStatus> files = filesInOrder(context);
        int wanted = Math.max(1, context.getConfiguration().getInt(TASKS, 1));
        long size = Math.max(1, files.stream().mapToLong(FileStatus::getLen).sum() / wanted);
        int spare = wanted - files.size();
        List<InputSplit> splits = new ArrayList<>();
        for (FileStatus file : files) {
            long start = 0;
            boolean splitable = isSplitable(context, file.getPath());
            while (spare > 0 && splitable && (double) (file.getLen() - start) / size > SLOP) {
                splits.add(splitOf(context, file, start, size));
                start += size;
                spare--;
            }
            splits.add(splitOf(context, file, start, file.getLen() - start));
        }
        return splits;
    }

    /** The paths as they were given, and a folder's files by name. */
    private List<FileStatus> filesInOrder(JobContext context) throws IOException {
        List<FileStatus> files = new ArrayList<>();
        for (Path input : getInputPaths(context)) {
            Job one = Job.getInstance(context.getConfiguration());
            setInputPaths(one, input);
            List<FileStatus> own = new ArrayList<>(listStatus(one));
            own.sort(Comparator.comparing(file -> file.getPath().toString()));
            files.addAll(own);
        }
        return files;
    }

    private InputSplit splitOf(JobContext context, FileStatus file, long start, long length) throws IOException {
        Path path = file.getPath();
        FileSystem system = path.getFileSystem(context.getConfiguration());
        BlockLocation[] blocks = system.getFileBlockLocations(file, start, length);
        return makeSplit(path, start, length, blocks.length == 0 ? new String[0] : blocks[0].getHosts());
    }
}
