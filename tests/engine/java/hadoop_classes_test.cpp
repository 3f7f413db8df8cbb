#include "engine/base/text.h"
#include "engine/job/hooks.h"
#include "engine/job/job_file.h"
#include "tests/engine/java/printed_cases.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace shufflescope::java {
namespace {

struct ClassCase {
    QStringList heading; ///< The name, the stage, the key class and the value class.
    QString says;
    QString refused;
    QStringList code;
};

QString casesFile(const char* suffix) {
    return toQString(test::readFile(QStringLiteral(JAVA_TEST_FOLDER "/hadoop_classes") + suffix)).trimmed();
}

std::vector<ClassCase> classCases() {
    std::vector<ClassCase> cases;
    for (const QString& text : casesFile(".txt").split("\n=== ").mid(1)) {
        const QStringList lines = text.split(u'\n');
        ClassCase& one = cases.emplace_back(ClassCase{lines[0].split(u' ')});
        for (const QString& line : lines.mid(1)) {
            if (line.startsWith("says: "))
                one.says += line.section(u' ', 1) + u'\n';
            else if (line.startsWith("refused: "))
                one.refused = line.section(u' ', 1);
            else
                one.code += line;
        }
    }
    return cases;
}

/// The job that tests/hadoop/PastedClasses.java builds around the class.
Job jobAround(const ClassCase& one) {
    const std::map<QString, Names> keys{{"Plain", {"year", "city"}},
                                        {"Wrapped", {"city", "year"}},
                                        {"Text", {"city"}},
                                        {"IntWritable", {"year"}}};
    const std::map<QString, Hook> hooks{{"map", Hook::Mapper},     {"partition", Hook::Partitioner},
                                        {"sort", Hook::Sort},      {"group", Hook::Group},
                                        {"reduce", Hook::Reducer}, {"reduce-cities", Hook::Reducer}};
    Job job = parseJob(R"(version = 1
        input = { path = "hadoop_classes.csv", format = "csv", header = false, fields = [
            { name = "city" }, { name = "year", type = "int" }, { name = "temp", type = "int" }] }
        map.key = ["city"]
        reduce.java = "int count = 0; for (Value v : values) count++; write(key, count);"
        [java]
        )" + one.says.toStdString(),
                       JAVA_TEST_FOLDER "/job.toml");
    const QString& stage = one.heading[1];
    job.map = {.key = keys.at(one.heading[2]), .value = {one.heading[3] == "Text" ? "city" : "temp"}};
    job.partition.reducers = stage == "partition" ? 3 : 1;
    if (stage == "reduce-cities")
        job.group = groupBy({"city"});
    const Code code{one.code.join(u'\n').toStdString()};
    setJava(job, hooks.at(stage), code.body);
    if (one.refused.isEmpty())
        keepPrinted(hooks.at(stage), code, signatureOf(job));
    return job;
}

void expectAsRecorded(const ClassCase& one, QStringList& recorded, const std::function<std::string()>& run) {
    std::string result;
    const std::string error = errorFrom([&] { result = run(); });
    std::ranges::replace(result, '\n', ';');
    ASSERT_FALSE(recorded.isEmpty());
    const std::string onHadoop = recorded.takeFirst().toStdString();
    if (one.refused.isEmpty())
        EXPECT_EQ(one.heading[0].toStdString() + ": " + result + error, onHadoop);
    else
        EXPECT_THAT(error, testing::HasSubstr(one.refused.toStdString())) << onHadoop;
}

TEST(HadoopClasses, GiveWhatHadoopGaveOrAreRefusedWithTheReason) {
    QStringList recorded = casesFile(".recorded").split(u'\n');
    for (const ClassCase& one : classCases()) {
        if (one.heading[1] != "expressions") {
            expectAsRecorded(one, recorded, [&] {
                const Trace trace = test::traceOf(jobAround(one));
                trace.throwIfFailed();
                return join(test::partsOf(trace), "|");
            });
            continue;
        }
        for (const QString& expression : one.code) {
            SCOPED_TRACE(expression.toStdString());
            expectAsRecorded(one, recorded, [&] {
                Job job = test::keyJob("0", {{"n", Type::Int}});
                job.reduce.editJava().code = "write(" + expression.toStdString() + ");";
                const Trace trace = test::traceOf(job);
                trace.throwIfFailed();
                const std::string line = test::outputOf(trace);
                return line.substr(0, line.size() - 1);
            });
        }
    }
    EXPECT_THAT(recorded, testing::IsEmpty());
}

} // namespace
} // namespace shufflescope::java
