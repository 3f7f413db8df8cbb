#include "engine/hadoop/submit.h"

#include "engine/base/text.h"
#include "engine/export/export.h"
#include "engine/hadoop/process.h"
#include "engine/hadoop/project_folder.h"
#include "engine/hadoop/template.h"
#include "engine/input/sources/sample.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUrl>

namespace shufflescope::hadoop {
namespace {

QString findProgram(const QString& name, const char* home) {
    const QString own = qEnvironmentVariableIsEmpty(home)
                            ? QString()
                            : QStandardPaths::findExecutable(name, {qEnvironmentVariable(home) + "/bin"});
    return own.isEmpty() ? QStandardPaths::findExecutable(name) : own;
}

QString jdkTool(const QString& name) {
    const QString path = findProgram(name, "JAVA_HOME");
    if (path.isEmpty())
        throw Error(fill(Tr::tr("This needs a JDK, and %1 was not found. Install one (on Debian or Ubuntu, "
                                "default-jdk-headless), or set JAVA_HOME."),
                         name));
    return path;
}

/// Returns what it printed, and throws that if it fails.
QStringList runTool(const QString& program, const QStringList& arguments, Progress& progress) {
    QStringList said;
    if (!runProgram(
            program, arguments, [&](const QString& line) { said += line; }, progress))
        throw Error(fill(Tr::tr("%1 failed:\n%2"), QFileInfo(program).fileName(), said.mid(0, 20).join(u'\n')));
    return said;
}

QString classPathOf(const QString& hadoop, Progress& progress) {
    const QStringList said = hadoop.isEmpty() ? QStringList{qEnvironmentVariable("HADOOP_CLASSPATH")}
                                              : runTool(hadoop, {"classpath"}, progress);
    if (said.empty() || said.last().isEmpty())
        throw Error(
            Tr::tr("Hadoop was not found. Unpack a release from hadoop.apache.org and put its bin folder on "
                   "PATH, or set HADOOP_CLASSPATH to Hadoop's jars."));
    return said.last(); // Any warnings come first.
}

QString buildJar(const Project& project, const Job& job, const QDir& work, const QString& classPath,
                 Progress& progress) {
    writeProject(project, job, work.path(), Existing::Replace);
    work.mkdir("classes");
    const QString release = toQString(project.release);
    QStringList arguments{"-nowarn", "-proc:none", "-source", release, "-target",
                          release,   "-cp",        classPath, "-d",    work.filePath("classes")};
    for (const auto& file : project.files)
        if (file.first.ends_with(".java"))
            arguments += work.filePath(toQString(file.first));
    runTool(jdkTool("javac"), arguments, progress);
    runTool(jdkTool("jar"), {"cf", work.filePath("job.jar"), "-C", work.filePath("classes"), "."}, progress);
    return work.filePath("job.jar");
}

/// Hadoop takes a path without a scheme for one of the cluster, and an input path for a glob.
QString hadoopPath(const QString& path, bool isInput) {
    static const QRegularExpression globMark(R"(([\\*?\[\]{}]))");
    if (isUri(path))
        return path;
    QString absolute = QFileInfo(withoutFileScheme(path)).absoluteFilePath();
    return "file://" + (isInput ? absolute.replace(globMark, R"(\\1)") : absolute);
}

/// Picks the progress, the counters and the cause of a failure out of what Hadoop prints.
struct LogReader {
    void read(const QString& line, Progress& progress) {
        static const QRegularExpression percentages(R"(map (\d+)% reduce (\d+)%)");
        static const QRegularExpression counter(R"(^([\w :()-]+)=(-?\d+)$)");
        static const QRegularExpression thrown(R"((?:^|: |" )((?:\w+\.)+\w*(?:Exception|Error)\b.*))");
        if (const auto done = percentages.match(line); done.hasMatch() && !progress.cancelled()) {
            const bool mapped = done.captured(1) == "100";
            progress.begin(mapped ? Activity::Reduce : Activity::Map);
            progress.report(done.captured(mapped ? 2 : 1).toUInt(), 100);
        } else if (const auto count = counter.match(line); count.hasMatch()) {
            counters.emplace_back(count.captured(1), count.captured(2).toLongLong());
        } else if (const auto exception = thrown.match(line); exception.hasMatch()) {
            cause = exception.captured(1); // The last exception in a chain is the root cause.
        }
        last = line.isEmpty() ? last : line;
    }

    HadoopCounters counters;
    QString cause;
    QString last;
};

/// A job that fails or is stopped leaves some parts in its new folder, which would also bar the next try.
void removeUnfinished(const QDir& output) {
    if (output.exists("_SUCCESS"))
        return;
    QDir(output.filePath("_temporary")).removeRecursively();
    for (const QFileInfo& part :
         output.entryInfoList({"part-[mr]-*", ".part-[mr]-*.crc"}, QDir::Files | QDir::Hidden))
        QFile::remove(part.filePath());
    QDir().rmdir(output.path());
}

QStringList launchArguments(bool throughHadoop, const QString& jar, const QString& classPath,
                            const QDir& work) {
    if (throughHadoop)
        return {"jar", jar, "job.Driver"};
    const QString logging = work.filePath("log4j.properties");
    writeFile(logging, [](const Sink& sink) { sink(fillTemplate("log4j.properties")); });
    return {"-Dlog4j.configuration=" + QUrl::fromLocalFile(logging).toString(QUrl::FullyEncoded), "-cp",
            jar + QDir::listSeparator() + classPath, "job.Driver"};
}

} // namespace

HadoopCounters submit(const Project& project, const Job& job, const Submission& submission,
                      const std::function<void(const QString&)>& log, Progress& progress) {
    const bool localOutput = !isUri(submission.output);
    // Cleaned as Hadoop cleans it, so that both mean the same folder.
    const QString output = localOutput
                               ? QDir::cleanPath(QDir::current().filePath(withoutFileScheme(submission.output)))
                               : submission.output;
    if (localOutput) {
        for (const QString& input : submission.inputs)
            protectInputs({.source = {.paths = {withoutFileScheme(input)}}}, output);
        protectInputs(job, output);
        if (QFileInfo::exists(output) && (QDir(output) == QDir::current() || !QDir().rmdir(output)))
            throw Error(Tr::tr("This already exists, and Hadoop writes only to a new folder."),
                        {.file = output});
    }
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Error(fill(Tr::tr("Cannot write: %1"), scratch.errorString()), {.file = QDir::tempPath()});
    const QDir work(scratch.path());
    progress.begin(Activity::Write);
    const QString hadoop = findProgram("hadoop", "HADOOP_HOME");
    const QString classPath = classPathOf(hadoop, progress);
    const QString jar = buildJar(project, job, work, classPath, progress);

    QStringList options{"mapreduce.client.progressmonitor.pollinterval=200"};
    if (submission.localMode || hadoop.isEmpty())
        options << "mapreduce.framework.name=local"
                << "fs.defaultFS=file:///"
                << "hadoop.tmp.dir=" + work.filePath("tmp")
                << "mapreduce.jobtracker.staging.root.dir=" + work.filePath("staging");
    QStringList arguments = launchArguments(!hadoop.isEmpty(), jar, classPath, work);
    for (const QString& option : options + submission.options)
        arguments << "-D" << option;
    const QStringList own = job.source.text ? QStringList{work.filePath(ownInput)}
                                            : QStringList(job.source.paths.begin(), job.source.paths.end());
    for (const QString& input : submission.inputs.empty() ? own : submission.inputs)
        arguments += hadoopPath(input, true);
    arguments += hadoopPath(output, false);

    auto tidy = qScopeGuard([&] {
        if (localOutput)
            removeUnfinished(output);
    });
    LogReader reader;
    const auto read = [&](const QString& line) {
        reader.read(line, progress);
        log(line);
    };
    progress.begin(Activity::Map);
    if (!runProgram(hadoop.isEmpty() ? jdkTool("java") : hadoop, arguments, read, progress))
        throw JobFailed(
            fill(Tr::tr("The job failed on Hadoop: %1"), reader.cause.isEmpty() ? reader.last : reader.cause));
    tidy.dismiss();
    // Tasks in local mode print counters of their own, before those of the whole job.
    const auto whole = std::find_if(reader.counters.rbegin(), reader.counters.rend(), [&](const auto& counter) {
        return counter.first == reader.counters.front().first;
    });
    return {whole == reader.counters.rend() ? reader.counters.begin() : std::prev(whole.base()),
            reader.counters.end()};
}

} // namespace shufflescope::hadoop
