#include "engine/trace/narration.h"
#include "engine/trace/search.h"
#include "engine/trace/why.h"
#include "tests/support/jobs.h"
#include "tests/support/random_job.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

/// How many steps each stage has taken, then how many each reduce call has.
using Tally = std::vector<std::size_t>;

Tally seek(const Trace& trace, StepIndex step) {
    const Timeline timeline(trace);
    Tally tally;
    for (const Stage stage : allStages)
        tally.push_back(timeline.taken(stage, step));
    for (std::size_t call = 0; trace.groups && call < trace.groups->count(); ++call)
        tally.push_back(stepsTakenBy(trace, CallId(call), timeline.taken(Stage::Reduce, step)));
    return tally;
}

/// Takes a step or, with a direction of -1, takes it back.
void walk(const Trace& trace, Step step, int direction, Tally& tally) {
    tally[static_cast<std::size_t>(step.stage)] += direction;
    if (step.stage == Stage::Reduce)
        tally[allStages.size() + callStep(trace, step.index).call] += direction;
}

TEST(Timeline, SeekingEqualsSteppingFromEitherSide) {
    for (unsigned seed = 1; seed < 120; seed += 2) {
        SCOPED_TRACE(seed);
        const Trace trace = traceOf(RandomJob(seed).job);
        const Timeline timeline(trace);
        Tally tally(seek(trace, StepIndex(0)).size());
        std::vector<QString> sentences(1);
        for (std::size_t n = 1; n <= timeline.last(); ++n) {
            const Step step = timeline.at(StepIndex(n));
            ASSERT_EQ(timeline.indexOf(step), n);
            ASSERT_EQ(step.index, tally[static_cast<std::size_t>(step.stage)]);
            walk(trace, step, 1, tally);
            ASSERT_EQ(tally, seek(trace, StepIndex(n)));
            ASSERT_FALSE(sentences.emplace_back(narrate(trace, step)).isEmpty());
        }
        for (std::size_t n = timeline.last(); n > 0; --n) {
            const Step step = timeline.at(StepIndex(n));
            ASSERT_TRUE(narrate(trace, step) == sentences[n]);
            walk(trace, step, -1, tally);
            ASSERT_EQ(tally, seek(trace, StepIndex(n - 1)));
        }
    }
}

TEST(Timeline, AReducerThatReadsNoValuesTakesOneStepACall) {
    Job job = keyJob("1991,18\n1990,5\n1991,-3\n", {{"year", Type::Int}, {"temp", Type::Int}});
    job.group = groupBy({"year"});
    job.reduce.editForm().each = Each::Group;
    const Trace trace = traceOf(job);
    const Timeline timeline(trace);
    EXPECT_EQ(timeline.last(), 4 * 3 + 2U);
    EXPECT_EQ(trace.reduction->valuesRead(CallId(1)), 0U);
    EXPECT_EQ(timeline.nextStageEnd(StepIndex(3)), 6U);
    EXPECT_EQ(timeline.previousStageEnd(StepIndex(6)), 3U);
    EXPECT_THAT(narrate(trace, {Stage::Sort, 2}).toStdString(), testing::HasSubstr("temp decides: -3 < 18"));
}

TEST(Lineage, FindsEveryRecordInEveryStage) {
    Progress progress;
    for (unsigned seed = 1; seed < 120; seed += 2) {
        const Trace trace = traceOf(RandomJob(seed).job);
        const Lineage lineage(trace, progress);
        for (std::size_t index = 0; index < trace.records->size; ++index) {
            const RecordId record(index);
            ASSERT_FALSE(whyHere(trace, lineage, record).empty());
            if (trace.failure)
                continue;
            ASSERT_EQ(trace.recordAt(lineage.sortedPositionOf(record)), record);
            ASSERT_EQ(lineage.arrivedAt(lineage.arrivalOf(record)), record);
        }
    }
}

TEST(Search, WrapsRoundAndIgnoresCase) {
    const Trace trace = traceOf(keyJob("Oslo\nRome\n", {{"city"}}));
    Progress progress;
    EXPECT_EQ(findRow(trace, "oslo", RowId(1), progress), RowId(0));
    EXPECT_FALSE(findRow(trace, "Bern", RowId(0), progress));
}

} // namespace
} // namespace shufflescope::test
