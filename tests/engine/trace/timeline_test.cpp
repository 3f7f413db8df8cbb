#include "engine/run/queries/calls.h"
#include "engine/run/queries/search.h"
#include "engine/run/words/narration.h"
#include "engine/run/words/run_text.h"
#include "tests/support/jobs.h"
#include "tests/support/random_job.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

/// How many steps each stage has taken, then how many each reduce call has.
using Tally = std::vector<std::size_t>;

Tally seek(const Run& run, StepIndex step) {
    const Timeline& timeline = run.timeline();
    Tally tally;
    for (const Stage stage : allStages)
        tally.push_back(timeline.taken(stage, step));
    for (std::size_t call = 0; call < run.calls().count(); ++call)
        tally.push_back(stepsTakenBy(run, CallId(call), timeline.taken(Stage::Reduce, step)));
    return tally;
}

/// Takes a step or, with a direction of -1, takes it back.
void walk(const Run& run, Step step, int direction, Tally& tally) {
    tally[static_cast<std::size_t>(step.stage)] += direction;
    if (step.stage == Stage::Reduce)
        tally[allStages.size() + callStep(run, step.index).call] += direction;
}

TEST(Timeline, SeekingEqualsSteppingFromEitherSide) {
    for (unsigned seed = 1; seed < 120; seed += 2) {
        SCOPED_TRACE(seed);
        const auto run = runOf(RandomJob(seed).job);
        const Timeline& timeline = run.timeline();
        Tally tally(seek(run, StepIndex(0)).size());
        std::vector<QString> sentences(1);
        for (std::size_t n = 1; n <= timeline.last(); ++n) {
            const Step step = timeline.at(StepIndex(n));
            ASSERT_EQ(timeline.indexOf(step), n);
            ASSERT_EQ(step.index, tally[static_cast<std::size_t>(step.stage)]);
            walk(run, step, 1, tally);
            ASSERT_EQ(tally, seek(run, StepIndex(n)));
            ASSERT_FALSE(sentences.emplace_back(narrate(run, step)).isEmpty());
        }
        for (std::size_t n = timeline.last(); n > 0; --n) {
            const Step step = timeline.at(StepIndex(n));
            ASSERT_TRUE(narrate(run, step) == sentences[n]);
            walk(run, step, -1, tally);
            ASSERT_EQ(tally, seek(run, StepIndex(n - 1)));
        }
    }
}

TEST(Timeline, AReducerThatReadsNoValuesTakesOneStepACall) {
    Job job = keyJob("1991,18\n1990,5\n1991,-3\n", {{"year", Type::Int}, {"temp", Type::Int}});
    job.group = groupBy({"year"});
    job.reduce.editForm().each = Each::Group;
    const auto run = runOf(job);
    const Timeline& timeline = run.timeline();
    EXPECT_EQ(timeline.last(), 4 * 3 + 2U);
    EXPECT_EQ(run.output().valuesRead(CallId(1)), 0U);
    EXPECT_EQ(timeline.nextStageEnd(StepIndex(3)), 6U);
    EXPECT_EQ(timeline.previousStageEnd(StepIndex(6)), 3U);
    EXPECT_THAT(narrate(run, {Stage::Sort, 2}).toStdString(), testing::HasSubstr("temp decides: -3 < 18"));
}

TEST(Lineage, FindsEveryRecordInEveryStageAndLeadsBackToItsRow) {
    for (unsigned seed = 1; seed < 120; seed += 2) {
        const auto run = runOf(RandomJob(seed).job);
        for (std::size_t index = 0; index < run.records().size; ++index) {
            const Selection selection = run.selectionOf(RecordId(index));
            ASSERT_FALSE(whyHere(run, selection).empty());
            if (run.failure())
                continue;
            Position position = run.positionIn(Stage::Reduce, selection).value();
            for (const StageView* stage = &run.stages().back(); run.before(stage->kind); --stage) {
                ASSERT_EQ(stage->recordAt(position), index);
                const Range parents = run.parentsOf(stage->kind, position);
                ASSERT_EQ(parents.size(), 1U);
                position = Position(parents.begin);
            }
            ASSERT_EQ(position, index) << "a random job maps each row to one record";
        }
    }
}

TEST(Search, WrapsRoundAndIgnoresCase) {
    const auto run = runOf(keyJob("Oslo\nRome\n", {{"city"}}));
    Progress progress;
    EXPECT_EQ(findRow(run, "oslo", RowId(1), progress), RowId(0));
    EXPECT_FALSE(findRow(run, "Bern", RowId(0), progress));
}

} // namespace
} // namespace shufflescope::test
