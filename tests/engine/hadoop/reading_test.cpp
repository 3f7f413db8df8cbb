#include "tests/engine/hadoop/reading_cases.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gtest/gtest.h>

// The Hadoop tests hold the exported reader to the same cases.
namespace shufflescope::test {
namespace {

TEST(EnginesReader, GivesTheRowsOfEachCase) {
    const ScratchFolder folder;
    for (const ReadingCase& each : readingCases())
        EXPECT_EQ(outputOf(each.jobIn(folder.path(each.name.c_str()))), each.rows) << each.name;
}

TEST(EnginesReader, FindsTheGroupsOfEachPattern) {
    for (const PatternCase& each : patternCases())
        EXPECT_EQ(groupsFound(each.pattern, {each.line}), Names{each.groups}) << each.pattern;
}

} // namespace
} // namespace shufflescope::test
