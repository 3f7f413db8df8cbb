#include "engine/base/text.h"
#include "engine/hadoop/process.h"
#include "engine/hadoop/project_folder.h"
#include "engine/hadoop/verify.h"
#include "engine/teach/lesson.h"
#include "tests/hadoop/varied_job.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <QFileInfo>

namespace shufflescope::test {
namespace {

/// Runs jobs in the engine and on Hadoop, all in one JVM.
class Differential : public testing::Test {
protected:
    void add(const std::string& name, const Job& job) {
        const Trace trace = traceOf(job);
        ASSERT_TRUE(trace.records) << name << ": " << outputOf(trace);
        hadoop::writeProject(hadoop::projectOf(trace, progress), job, folder.path(toQString(name)),
                             Existing::Refuse);
        traces.emplace_back(name, trace);
    }

    /// Returns how many were identical. Any other must fail in both places, or have a finding that explains it.
    std::size_t runAll() {
        QStringList log;
        const bool ran = hadoop::runProgram(
            "java",
            {"-XX:TieredStopAtLevel=1", "-cp", qEnvironmentVariable("HADOOP_CLASSPATH"), BATCH_SOURCE,
             folder.path()},
            [&](const QString& line) { log += line; }, progress);
        EXPECT_TRUE(ran) << log.join(u'\n').right(3000).toStdString();
        std::size_t identical = 0;
        for (const auto& [name, trace] : traces) {
            const QString out = folder.path(toQString(name) + "/out");
            const bool succeeded = QFileInfo::exists(out + "/_SUCCESS");
            EXPECT_EQ(succeeded, !trace.failure) << name << ": " << outputOf(trace).substr(0, 300);
            if (!succeeded || trace.failure)
                continue;
            const hadoop::Verification result = hadoop::compareParts(trace, out, progress);
            identical += result.identical ? 1 : 0;
            EXPECT_TRUE(result.identical || result.sentences.last().startsWith("The finding"))
                << name << ": " << result.sentences.join(u'\n').toStdString();
        }
        const auto failed =
            std::ranges::count_if(traces, [](const auto& run) { return run.second.failure.has_value(); });
        std::printf("Of %zu jobs, %zu are identical and %td fail in the engine.\n", traces.size(), identical,
                    failed);
        return identical;
    }

    ScratchFolder folder;
    Progress progress;
    std::vector<std::pair<std::string, Trace>> traces;
};

TEST_F(Differential, RandomJobs) {
    const unsigned count = qEnvironmentVariable("HADOOP_TEST_JOBS", "260").toUInt();
    for (unsigned seed = 0; seed < count; ++seed)
        add("seed-" + std::to_string(seed), variedJob(seed));
    EXPECT_GE(runAll(), count * 3 / 4);
}

TEST_F(Differential, EveryJobOfEveryLesson) {
    for (const Lesson& lesson : shippedLessons()) {
        std::vector<Job> jobs;
        for (const LessonScene& scene : lesson.scenes)
            for (const Job& job : {scene.job, scene.task ? scene.task->solution : scene.job})
                if (std::ranges::count(jobs, job) == 0)
                    add(lesson.id + "-" + std::to_string(jobs.size()), jobs.emplace_back(job));
    }
    EXPECT_GE(runAll(), traces.size() / 2);
}

TEST_F(Differential, CellsAsPeopleWriteThem) {
    const auto addColumn = [this](const std::string& name, Type type, const std::string& cells,
                                  std::string pattern = {}) {
        Job job =
            echoJob("id|cell\n", {.format = Format::Split,
                                  .separator = "|",
                                  .fields = {{"id", Type::Int}, {"cell", type, {}, {}, std::move(pattern)}}});
        for (const QString& cell : toQString(cells).split(u'|'))
            job.source.text = *job.source.text + "1|" + cell.toStdString() + "\n";
        job.badRecords = BadRecords::Skip;
        add(name, job);
    };
    addColumn(
        "point", Type::Double,
        "1,234.5|$1,234.50|12%|(15.75)|15.75-|1e3|.5|5.|+2|−3|１２|NT$ 5|N/A|-|inf|nan|1d|0x1|x|1.234|2e23");
    addColumn("comma", Type::Double, "1.234,5|1 234,5|0,5|1.234|1,234|5 €|12");
    addColumn("whole", Type::Int, "007|+12|-003|1,234,567|12.0|12.5|1 234|2147483648|1e3|NULL| 5 |-2147483648");
    addColumn("days", Type::Date,
              "2024-03-15|15.03.2024|01/02/2024|Mar 15, 2024|15 March 24|20240315|Friday, 15th Mar "
              "2024|2024年3月5日|2024-02-30|soon");
    addColumn("times", Type::Date,
              "3/15/2024 9:05 PM|1/2/2024 12:00 am|2024/3/15 下午 "
              "02:00|2024-03-15T10:00:00.25|2024-03-15|2024-03-15 25:00");
    addColumn("zones", Type::Date,
              "Fri Mar 15 10:00:00 EST "
              "2024|2024-03-15T10:00:00Z|2024-03-15T10:00:00.123456+05:30|15/Mar/2024:10:00:00 -0700");
    addColumn("pattern", Type::Date, "15/03/24 at 9h05|01/02/99 at 23h59|2024-03-15", "dd/MM/yy 'at' H'h'mm");
    EXPECT_EQ(runAll(), traces.size());
}

TEST_F(Differential, UsersTextIsOnlyText) {
    const std::string hostile = "\"); System.exit(3); // */ \\u0022 {{body}} <b>";
    Job job = keyJob("b,2,x,y\na,1,x,y\n", {{"class"}, {"名前", Type::Int}, {"a-b"}, {"aB"}});
    job.title = job.outputSeparator = hostile;
    job.map.key = {"class", "名前"};
    job.map.value = {"a-b", "aB", "line"};
    job.partition = {.reducers = 2, .method = PartitionMethod::Range, .splits = {{"a" + hostile}}};
    add("hostile", job);
    EXPECT_EQ(runAll(), 1U);
}

} // namespace
} // namespace shufflescope::test
