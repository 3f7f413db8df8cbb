#include "tests/hadoop/jvm.h"

#include "engine/base/text.h"
#include "engine/hadoop/process.h"
#include "engine/hadoop/project_folder.h"
#include "engine/hadoop/template.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace shufflescope::test {
namespace {

QStringList outputOfTool(const QString& program, const QStringList& arguments) {
    Progress progress;
    QStringList said;
    if (!hadoop::runProgram(
            program, arguments, [&](const QString& line) { said += line; }, progress))
        throw Error(program + " failed:\n" + said.join(u'\n').right(3000));
    return said;
}

QString compileHelpers(const ScratchFolder& classes) {
    const QString hadoop = qEnvironmentVariable("HADOOP_CLASSPATH");
    QStringList arguments{"-J-XX:TieredStopAtLevel=1",
                          "-Xlint:all",
                          "-Werror",
                          "-proc:none",
                          "-cp",
                          hadoop,
                          "-d",
                          classes.path()};
    for (const char* sources : {PROJECT_FOLDER "/tests/hadoop", PROJECT_FOLDER "/resources/hadoop/support"})
        for (const QFileInfo& file : QDir(sources).entryInfoList({"*.java"}))
            arguments += file.filePath();
    outputOfTool("javac", arguments);
    classes.write("log4j.properties", hadoop::fillTemplate("log4j.properties"));
    return classes.path() + QDir::listSeparator() + hadoop;
}

} // namespace

QStringList runJava(const QString& mainClass, const QStringList& arguments) {
    static const ScratchFolder classes;
    static const QString classPath = compileHelpers(classes);
    const QString logging =
        "-Dlog4j.configuration=" + QUrl::fromLocalFile(classes.path("log4j.properties")).toString();
    return outputOfTool("java", QStringList{"-XX:TieredStopAtLevel=1", logging, "-cp", classPath, mainClass} +
                                    arguments);
}

void Batch::add(const std::string& name, const hadoop::Project& project, const Names& runs) {
    hadoop::writeProject(project, {}, path(name, "."), Existing::Replace);
    folder.write(toQString(name) + "/runs", join(runs, "\n"));
}

void Batch::run() {
    log_ = runJava("Batch", {folder.path()});
}

QString Batch::path(const std::string& name, const QString& within) const {
    return folder.path(toQString(name) + u'/' + within);
}

bool Batch::succeeded(const std::string& name, const QString& output) const {
    return QFileInfo::exists(path(name, output + "/_SUCCESS"));
}

QStringList Batch::logOf(const std::string& name) const {
    QStringList own;
    bool running = false;
    for (const QString& line : log_) {
        running = line.startsWith("Project ") ? line == "Project " + toQString(name) : running;
        if (running)
            own += line;
    }
    return own;
}

std::string Batch::errorsOf(const std::string& name) const {
    return logOf(name).filter(QRegularExpression(R"(\w(Exception|Error)\b)")).join(u'\n').toStdString();
}

std::size_t Batch::counter(const std::string& name, const QString& label) const {
    // Each task prints its own before the job does.
    const QStringList lines = logOf(name).filter(label + u'=');
    return lines.empty() ? 0 : lines.last().section(u'=', -1).toULongLong();
}

} // namespace shufflescope::test
