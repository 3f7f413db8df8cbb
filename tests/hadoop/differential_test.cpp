#include "engine/base/text.h"
#include "engine/hadoop/verify.h"
#include "engine/job/edits.h"
#include "engine/run/words/run_text.h"
#include "engine/teach/lesson.h"
#include "tests/hadoop/jvm.h"
#include "tests/hadoop/varied_job.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

using testing::HasSubstr;

/// Whether the sort comparator calls two neighbours equal.
bool hasTies(const Trace& trace) {
    Job ungrouped = withoutCombiner(trace.job);
    ungrouped.group = {};
    const GroupsPtr runs = traceOf(ungrouped, trace).groups;
    return runs && runs->count() < trace.records->size;
}

/// Hadoop's merge of several runs does not keep ties in order, whatever its sort does.
bool mergesTies(const Trace& trace) {
    return hasTies(trace) && (viewOf(trace).mapTasks() > 1 || trace.job.shuffle.spill);
}

bool writesEveryRecord(const Job& job) {
    return !job.combine.isSet() && !job.reduce.isJava() && job.reduce.form().each == Each::Record &&
           !job.reduce.form().limit;
}

QStringList sortedLines(const std::string& text) {
    QStringList lines = toQString(text).split(u'\n');
    lines.sort();
    return lines;
}

/// Runs jobs in the engine and on Hadoop, all in one JVM. They must write the same bytes, or fail in both
/// places. No finding excuses a difference. There are three exceptions:
/// - Hadoop's quicksort may put tied keys in another order. Such a job runs again with a stable sort in its
/// place,
///   and must then write the same bytes.
/// - Its merge may do the same to ties from several map tasks or spills.
/// - An inconsistent comparator gives each sort its own junk. Those jobs are listed by name.
/// In each, Verify must name a finding, and a reducer that writes every record must write the same lines.
class Differential : public testing::Test {
protected:
    void add(const std::string& name, Job job) {
        job.sort.ties = 0;
        const Trace trace = traceOf(job);
        ASSERT_TRUE(trace.records) << name << ": " << outputOf(trace);
        Names runs{"out"};
        if (!inconsistent.contains(name) && hasTies(trace) && !mergesTies(trace))
            runs.emplace_back("stable -Dmap.sort.class=StableSort -Dmapreduce.task.io.sort.mb=16");
        batch.add(name, hadoop::projectOf(trace, progress), runs);
        traces.emplace_back(name, trace);
    }

    /// Returns the names of those that fail. The only cause that these jobs have is a negative partition.
    Names runAll() {
        batch.run();
        Names failed;
        for (const auto& [name, trace] : traces) {
            SCOPED_TRACE(name + ": " + batch.errorsOf(name));
            const bool exact = !inconsistent.contains(name) && !mergesTies(trace);
            const QString output = exact && hasTies(trace) ? "stable" : "out";
            EXPECT_EQ(batch.succeeded(name, output), !trace.failure) << outputOf(trace).substr(0, 300);
            if (trace.failure) {
                EXPECT_THAT((Names{outputOf(trace), batch.errorsOf(name)}),
                            testing::Each(HasSubstr("Illegal partition")));
                failed.push_back(name);
                continue;
            }
            if (exact && batch.succeeded(name, output))
                expectIdentical(trace, batch.path(name, output));
            if (!exact || output == "stable")
                expectOnlyAnotherOrder(name, trace);
        }
        return failed;
    }

    void expectIdentical(const Trace& trace, const QString& output) {
        const hadoop::Verification result = hadoop::compareParts(trace, output, progress);
        EXPECT_TRUE(result.identical) << result.sentences.join(u'\n').toStdString();
    }

    void expectOnlyAnotherOrder(const std::string& name, const Trace& trace) {
        ASSERT_TRUE(batch.succeeded(name));
        const hadoop::Verification result = hadoop::compareParts(trace, batch.path(name, "out"), progress);
        if (!result.identical) {
            const char* cause = inconsistent.contains(name)
                                    ? "inconsistent-comparator"
                                    : "order-dependent|scattered-group|combiner-changes-result";
            EXPECT_THAT(result.sentences.last().toStdString(),
                        testing::ContainsRegex(std::string("^The finding (") + cause + ')'));
        }
        const Names parts = writesEveryRecord(trace.job) ? partsOf(trace) : Names();
        for (std::size_t part = 0; part < parts.size(); ++part)
            EXPECT_EQ(sortedLines(readFile(batch.path(name, "out/" + partName(PartitionId(part))))),
                      sortedLines(parts[part]));
    }

    std::set<std::string> inconsistent;
    Batch batch;
    Progress progress;
    std::vector<std::pair<std::string, Trace>> traces;
};

TEST_F(Differential, RandomJobs) {
    const unsigned count = qEnvironmentVariable("HADOOP_TEST_JOBS", "260").toUInt();
    for (unsigned seed = 0; seed < count; ++seed)
        add("seed-" + std::to_string(seed), variedJob(seed));
    EXPECT_LE(runAll().size(), count / 8);
}

TEST_F(Differential, EveryJobOfEveryLesson) {
    inconsistent = {"bug-subtraction-0"};
    for (const Lesson& lesson : shippedLessons()) {
        std::vector<Job> jobs;
        for (const LessonScene& scene : lesson.scenes)
            for (const Job& job : {scene.job, scene.task ? scene.task->solution : scene.job})
                if (std::ranges::count(jobs, job) == 0) {
                    const std::string name = lesson.id + "-" + std::to_string(jobs.size());
                    add(name, jobs.emplace_back(job));
                }
    }
    EXPECT_THAT(runAll(), testing::ElementsAre("bug-negative-hash-0"));
}

TEST_F(Differential, UsersTextIsOnlyText) {
    const std::string hostile = "\"); System.exit(3); // */ \\u0022 {{body}} <b>";
    Job job = keyJob("b,2,x,y\na,1,x,y\n", {{"class"}, {"名前", Type::Int}, {"a-b"}, {"aB"}});
    job.title = job.outputSeparator = hostile;
    job.map.key = {"class", "名前"};
    job.map.value = {"a-b", "aB", "line"};
    job.partition = {.reducers = 2,
                     .rule = PartitionByFields{.method = PartitionMethod::Range, .splits = {{"a" + hostile}}}};
    add("hostile", job);
    EXPECT_THAT(runAll(), testing::IsEmpty());
}

} // namespace
} // namespace shufflescope::test
