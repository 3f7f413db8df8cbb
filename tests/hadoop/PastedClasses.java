package pasted;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Compiles each case of a file with javac and runs it on Hadoop, all in this JVM.
 * Its arguments are the cases, the data, and a folder in which it writes the file "results".
 */
public final class PastedClasses {
    private static final String IMPORTS = "import java.io.*; import java.util.*; import pasted.PastedClasses.*;"
        + "import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;"
        + "import org.apache.hadoop.mapreduce.lib.partition.*;\n";

    private PastedClasses() {}

    /** A key of a String and an int, with a hash of its own and Object's toString. */
    public static class Plain implements WritableComparable<Plain> {
        private String city;
        private int year;

        public static int compare(int a, int b) {
            return Integer.compare(a, b);
        }

        public String getCity() {
            return city;
        }

        public int getYear() {
            return year;
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeUTF(city);
            out.writeInt(year);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            city = in.readUTF();
            year = in.readInt();
        }

        @Override
        public int compareTo(Plain other) {
            return year != other.year ? compare(year, other.year) : new Text(city).compareTo(new Text(other.city));
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Plain && compareTo((Plain) other) == 0;
        }

        @Override
        public int hashCode() {
            return year;
        }
    }

    /** A key of a Text and an IntWritable, whose methods do what java.assume stands for. */
    public static class Wrapped implements WritableComparable<Wrapped> {
        private final Text city = new Text();
        private final IntWritable year = new IntWritable();

        public Text getCity() {
            return city;
        }

        public IntWritable getYear() {
            return year;
        }

        @Override
        public void write(DataOutput out) throws IOException {
            city.write(out);
            year.write(out);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            city.readFields(in);
            year.readFields(in);
        }

        @Override
        public int compareTo(Wrapped other) {
            return city.equals(other.city) ? year.compareTo(other.year) : city.compareTo(other.city);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Wrapped && compareTo((Wrapped) other) == 0;
        }

        @Override
        public int hashCode() {
            return 31 * city.hashCode() + year.hashCode();
        }

        @Override
        public String toString() {
            return city + "\t" + year;
        }
    }

    /** Reads "city,year,temp" into the job's key and value classes. */
    public static class Readings extends Mapper<Object, Text, Writable, Writable> {
        @Override
        protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split(",");
            Plain plain = new Plain();
            plain.city = cells[0];
            plain.year = Integer.parseInt(cells[1]);
            IntWritable temp = new IntWritable(Integer.parseInt(cells[2]));
            Wrapped wrapped = new Wrapped();
            wrapped.city.set(plain.city);
            wrapped.year.set(plain.year);
            for (Writable key : List.<Writable>of(plain, wrapped, wrapped.city, wrapped.year)) {
                if (key.getClass() == context.getMapOutputKeyClass()) {
                    context.write(key, key == wrapped.year ? wrapped.city : temp);
                }
            }
        }
    }

    /** Writes the last key of each group, and the group's size. */
    public static class Count extends Reducer<Object, Object, String, Integer> {
        @Override
        protected void reduce(Object key, Iterable<Object> values, Context context)
                throws IOException, InterruptedException {
            int count = 0;
            for (Object value : values) {
                count++;
            }
            String text = key instanceof Plain ? ((Plain) key).year + "\t" + ((Plain) key).city : key.toString();
            context.write(text, count);
        }
    }

    /** Puts the keys of one city into one group. */
    public static class SameCity extends WritableComparator {
        SameCity() {
            super(Wrapped.class, true);
        }

        @Override
        @SuppressWarnings("rawtypes")
        public int compare(WritableComparable a, WritableComparable b) {
            return ((Wrapped) a).city.compareTo(((Wrapped) b).city);
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> results = new ArrayList<>();
        String[] cases = Files.readString(Path.of(args[0])).split("\n=== ");
        for (int i = 1; i < cases.length; i++) {
            String[] heading = cases[i].lines().findFirst().orElseThrow().split(" ");
            String code = cases[i].lines().skip(1).filter(line -> !line.matches("(says|refused): .*"))
                .collect(Collectors.joining("\n"));
            Path folder = Files.createDirectory(Path.of(args[2], heading[0]));
            List<String> outcomes = heading[1].equals("expressions")
                ? evaluate(code, folder) : List.of(run(heading, code, args[1], folder));
            outcomes.forEach(outcome -> results.add(heading[0] + ": " + outcome.replace('\n', ';')));
        }
        String all = String.join("\n", results) + "\n";
        Files.write(Path.of(args[2], "results"), all.getBytes(StandardCharsets.UTF_8));
        System.exit(0);
    }

    /** Null if javac refuses it. */
    private static URLClassLoader compile(String name, String code, Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), IMPORTS + code);
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, OutputStream.nullOutputStream(),
            "-proc:none", "-encoding", "UTF-8", file.toString());
        return status == 0 ? new URLClassLoader(new URL[] {folder.toUri().toURL()}) : null;
    }

    private static List<String> evaluate(String code, Path folder) throws Exception {
        String suppliers = code.lines().map(line -> "() -> " + line).collect(Collectors.joining(",\n"));
        List<String> outcomes = new ArrayList<>();
        String source = "public class All { public static java.util.function.Supplier[] all = {" + suppliers + "}; }";
        try (URLClassLoader classes = compile("All", source, folder)) {
            for (Supplier<?> expression : (Supplier<?>[]) classes.loadClass("All").getField("all").get(null)) {
                try {
                    outcomes.add(String.valueOf(expression.get()));
                } catch (IllegalArgumentException fault) {
                    outcomes.add("(fails)");
                }
            }
        }
        return outcomes;
    }

    private static String run(String[] heading, String code, String data, Path folder) throws Exception {
        String name = code.replaceFirst("(?s).*?class (\\w+).*", "$1");
        boolean nested = !code.startsWith("public class");
        try (URLClassLoader classes = compile(name, nested ? "class Outer {" + code + "}" : code, folder)) {
            if (classes == null) {
                return "(does not compile)";
            }
            Thread.currentThread().setContextClassLoader(classes);
            Job job = Job.getInstance(settings(heading, nested ? "Outer$" + name : name, data, folder));
            if (!job.waitForCompletion(false)) {
                return "(fails)";
            }
            List<String> parts = new ArrayList<>();
            for (int part = 0; part < job.getNumReduceTasks(); part++) {
                parts.add(Files.readString(folder.resolve("out/part-r-0000" + part)));
            }
            return String.join("|", parts);
        }
    }

    private static Configuration settings(String[] heading, String pasted, String data, Path folder) {
        Configuration settings = new Configuration();
        settings.set("mapreduce.client.completion.pollinterval", "5");
        settings.set("mapreduce.task.io.sort.mb", "1");
        settings.set("hadoop.tmp.dir", folder + "/tmp");
        settings.set("mapreduce.jobtracker.staging.root.dir", folder + "/staging");
        settings.set("mapreduce.input.fileinputformat.inputdir", data);
        settings.set("mapreduce.output.fileoutputformat.outputdir", folder + "/out");
        settings.setBoolean("mapred.mapper.new-api", true);
        settings.set(MRJobConfig.MAP_OUTPUT_KEY_CLASS, className(heading[2]));
        settings.set(MRJobConfig.MAP_OUTPUT_VALUE_CLASS, className(heading[3]));
        settings.set(MRJobConfig.MAP_CLASS_ATTR, heading[1].equals("map") ? pasted : Readings.class.getName());
        settings.set(MRJobConfig.REDUCE_CLASS_ATTR, heading[1].startsWith("reduce") ? pasted : Count.class.getName());
        if (heading[1].equals("partition")) {
            settings.set(MRJobConfig.PARTITIONER_CLASS_ATTR, pasted);
            settings.setInt(MRJobConfig.NUM_REDUCES, 3);
        } else if (heading[1].equals("sort")) {
            settings.set(MRJobConfig.KEY_COMPARATOR, pasted);
        } else if (heading[1].equals("group")) {
            settings.set(MRJobConfig.GROUP_COMPARATOR_CLASS, pasted);
        } else if (heading[1].equals("reduce-cities")) {
            settings.set(MRJobConfig.GROUP_COMPARATOR_CLASS, SameCity.class.getName());
        }
        return settings;
    }

    private static String className(String simpleName) {
        boolean own = simpleName.equals("Plain") || simpleName.equals("Wrapped");
        return (own ? "pasted.PastedClasses$" : "org.apache.hadoop.io.") + simpleName;
    }
}
