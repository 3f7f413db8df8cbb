import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Compiles and runs every exported project of a folder in this one JVM, each from its input/ to its out/. */
public class Batch {
    public static void main(String[] args) throws Exception {
        File[] projects = new File(args[0]).listFiles(file -> new File(file, "pom.xml").exists());
        for (File project : projects) {
            Path root = project.toPath();
            String release = Files.readString(root.resolve("pom.xml")).replaceAll("(?s).*?source>(\\d+).*", "$1");
            List<String> javac = new ArrayList<>(List.of("-nowarn", "-proc:none", "--release", release, "-d", root + "/classes"));
            try (Stream<Path> files = Files.walk(root.resolve("src"))) {
                files.filter(Files::isRegularFile).forEach(file -> javac.add(file.toString()));
            }
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)) != 0) {
                System.exit(1);
            }
            try (URLClassLoader classes = new URLClassLoader(new URL[] {root.resolve("classes").toUri().toURL()})) {
                Thread.currentThread().setContextClassLoader(classes);
                ToolRunner.run((Tool) classes.loadClass("job.Driver").getConstructor().newInstance(), new String[] {
                    "-Dmapreduce.client.progressmonitor.pollinterval=10", "-Dmapreduce.task.io.sort.mb=1",
                    "-Dhadoop.tmp.dir=" + root + "/tmp", "-Dmapreduce.jobtracker.staging.root.dir=" + root + "/staging",
                    root + "/input", root + "/out"});
            }
        }
        System.exit(0);
    }
}
