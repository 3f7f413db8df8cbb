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

/**
 * Compiles and runs every exported project of a folder in this one JVM. Each line of a project's file "runs" is
 * one run on its input/: the name of the output folder, then any options.
 */
public final class Batch {
    private Batch() {}

    public static void main(String[] args) throws Exception {
        for (File project : new File(args[0]).listFiles(file -> new File(file, "pom.xml").exists())) {
            Path root = project.toPath();
            compile(root);
            try (URLClassLoader classes = new URLClassLoader(new URL[] {root.resolve("classes").toUri().toURL()})) {
                Thread.currentThread().setContextClassLoader(classes);
                for (String run : Files.readAllLines(root.resolve("runs"))) {
                    Tool driver = (Tool) classes.loadClass("job.Driver").getConstructor().newInstance();
                    System.out.println("Project " + project.getName());
                    ToolRunner.run(driver, argumentsOf(root, List.of(run.split(" "))));
                }
            }
        }
        System.exit(0);
    }

    private static void compile(Path root) throws Exception {
        String release = Files.readString(root.resolve("pom.xml")).replaceAll("(?s).*?source>(\\d+).*", "$1");
        // From JDK 21 on, "options" warns of release 8 itself.
        List<String> javac = new ArrayList<>(List.of(
                "-Xlint:all,-options", "-Werror", "-proc:none", "--release", release, "-d", root + "/classes"));
        try (Stream<Path> files = Files.walk(root.resolve("src"))) {
            files.filter(Files::isRegularFile).forEach(file -> javac.add(file.toString()));
        }
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)) != 0) {
            System.exit(1);
        }
    }

    private static String[] argumentsOf(Path root, List<String> run) {
        List<String> arguments = new ArrayList<>(List.of(
                "-Dmapreduce.client.progressmonitor.pollinterval=10", "-Dmapreduce.task.io.sort.mb=1",
                "-Dhadoop.tmp.dir=" + root + "/tmp", "-Dmapreduce.jobtracker.staging.root.dir=" + root + "/staging"));
        arguments.addAll(run.subList(1, run.size()));
        arguments.addAll(List.of(root + "/input", root.resolve(run.get(0)).toString()));
        return arguments.toArray(String[]::new);
    }
}
