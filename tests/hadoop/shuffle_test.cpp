#include "engine/base/text.h"
#include "engine/hadoop/verify.h"
#include "engine/job/hooks.h"
#include "engine/run/queries/counters.h"
#include "tests/hadoop/jvm.h"
#include "tests/hadoop/varied_job.h"
#include "tests/support/jobs.h"

#include <QRegularExpression>
#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

/// Jobs with map tasks and combiners must write the same parts on Hadoop, and count the same. Its sort is made
/// stable, so that a combiner gets its values in the same order.
class WholeShuffle : public testing::Test {
protected:
    void add(const std::string& name, const Job& job) {
        const Trace trace = traceOf(job);
        ASSERT_TRUE(trace.records) << name << ": " << outputOf(trace);
        batch.add(name, hadoop::projectOf(trace, progress), {"out -Dmap.sort.class=StableSort"});
        traces.emplace(name, trace);
    }

    /// Gives the job these files, which are named in this order, in place of its own text.
    Job withFiles(const std::string& name, Job job, const Names& texts) {
        for (std::size_t i = 0; i < texts.size(); ++i)
            batch.folder.write(toQString(name + "/input/" + std::to_string(i)), texts[i]);
        job.source = {.paths = {batch.path(name, "input")}};
        return job;
    }

    void expectSameParts(const std::string& name) {
        ASSERT_FALSE(traces.at(name).failure) << outputOf(traces.at(name));
        ASSERT_TRUE(batch.succeeded(name)) << batch.errorsOf(name);
        const auto result = hadoop::compareParts(traces.at(name), batch.path(name, "out"), progress);
        EXPECT_TRUE(result.identical) << result.sentences.join(u'\n').toStdString();
    }

    void expectSameCounters(const std::string& name) {
        const Trace& trace = traces.at(name);
        const auto run = viewOf(trace);
        for (const Counter& counter : counters(run)) {
            if (counter.label.contains(QRegularExpression("^(Map|Combine|Reduce) (in|out)put "))) {
                EXPECT_EQ(batch.counter(name, counter.label), counter.value) << counter.id;
            }
        }
        // Each exported field has one byte more than its Writable, which says that it is not missing.
        if (trace.job.map.key == Names{"word"} && run.reducers() > 0) {
            const Copied copied = copiedIn(run);
            EXPECT_EQ(batch.counter(name, "Reduce shuffle bytes"), copied.bytes + 2 * copied.records);
        }
    }

    void runAndCompare() {
        batch.run();
        for (const auto& [name, trace] : traces) {
            SCOPED_TRACE(name);
            if (name == "overflow")
                continue;
            expectSameParts(name);
            if (!trace.job.shuffle.spill)
                expectSameCounters(name);
        }
    }

    Batch batch;
    Progress progress;
    std::map<std::string, Trace> traces;
};

Job wordCount(const std::string& text) {
    Job job{.source = {.text = text}};
    job.map = {.key = {"word"}, .value = {"n"}, .rule = MapByWords{"line"}};
    job.combine.rule = CombineByColumns{{{Aggregate::Sum, "n"}}};
    job.partition.reducers = 2;
    job.reduce.rule =
        ReduceByColumns{.each = Each::Group, .columns = {{.field = "word"}, {Aggregate::Sum, "n"}}};
    return job;
}

TEST_F(WholeShuffle, JobsWriteAndCountTheSame) {
    const unsigned count = qEnvironmentVariable("HADOOP_TEST_JOBS", "260").toUInt() / 4;
    for (unsigned seed = 0; seed < count; ++seed)
        add("seed-" + std::to_string(seed), shufflingJob(seed));

    const Names texts{"a b\n", "", "b a a\nc c\na b c\nb b\nc a\na a\n", "c d\n", "d d a\nb\na c d\nd\n"};
    Job job = wordCount("");
    job.shuffle.tasks = 7;
    add("cut-files", withFiles("cut-files", job, texts));
    job.shuffle.tasks.reset();
    // It writes twice, and under a key that would be sorted and partitioned elsewhere.
    setJava(job, java::Hook::Combiner,
            "int sum = 0; for (Value v : values) sum += v.n;"
            "context.write(key, new IntWritable(sum)); write(key.word + '!', (long) sum * 2);");
    add("other-keys", withFiles("other-keys", job, texts));
    job.partition.reducers = 0;
    job.outputSeparator = ";";
    add("map-only-files", withFiles("map-only-files", job, texts));

    std::string text;
    for (int i = 0; i < 3000; ++i)
        text += "w" + std::to_string(i % 7) + "\n";
    job = wordCount(text);
    job.shuffle.spill = 10;
    add("spills", job);

    job = keyJob("a,2147483647\na,1\n", {{"k"}, {"n", Type::Int}});
    job.map = {.key = {"k"}, .value = {"n"}};
    job.combine.rule = CombineByColumns{{{Aggregate::Sum, "n"}}};
    add("overflow", job);

    runAndCompare();
    EXPECT_GT(batch.counter("spills", "Combine output records"), 7U) << "One spill would give each word once.";
    EXPECT_THAT((Names{outputOf(traces.at("overflow")), batch.errorsOf("overflow")}),
                testing::Each(testing::HasSubstr("type int cannot hold it")));
}

} // namespace
} // namespace shufflescope::test
