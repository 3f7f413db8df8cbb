#include "engine/run/queries/counters.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Job readingsJob(std::string data) {
    return keyJob(std::move(data), {{"city"}, {"temp", Type::Int}});
}

TEST(BadLines, TheFirstStopsTheJobAndIsNamed) {
    const Trace trace = traceOf(readingsJob("\"a\nb\",1\n\nc,warm\nd,cold\n"));
    EXPECT_THAT(outputOf(trace),
                AllOf(HasSubstr("input.text:4:"), HasSubstr("\"temp\""), HasSubstr("\"warm\"")));
    EXPECT_EQ(trace.failure->row, RowId(1));
    EXPECT_EQ(trace.records->size, 1U);
}

TEST(BadLines, EachCauseHasItsMessage) {
    EXPECT_THAT(outputOf(readingsJob("a\n")), HasSubstr("needs column 2"));
    EXPECT_THAT(outputOf(readingsJob("a,2147483648\n")), HasSubstr("too large for an int"));
    EXPECT_THAT(outputOf(readingsJob("a,1.5\n")), HasSubstr("not a whole number"));
    EXPECT_THAT(outputOf(readingsJob("\"a,1\n")), HasSubstr("not closed"));
    EXPECT_THAT(outputOf(readingsJob("K\xF6ln,1\n")), HasSubstr("input.encoding"));
    EXPECT_THAT(outputOf(keyJob("2023-02-29\n", {{"day", Type::Date}})), HasSubstr("not a date"));
}

TEST(BadLines, AnUnquotedSeparatorDoesNotShiftCellsUnnoticed) {
    Job job = readingsJob("city,temp\nOslo,1,5\n");
    job.input.header = true;
    EXPECT_THAT(outputOf(job), HasSubstr("has 3 columns, and the header has 2"));
}

TEST(BadLines, SkippedLinesAreCountedAndAStrayQuoteCostsOne) {
    Job job = readingsJob("b,2\n\"open,1\nc,warm\na,3\n");
    job.badRecords = BadRecords::Skip;
    const Trace trace = traceOf(job);
    EXPECT_EQ(outputOf(trace), "a|3\nb|2\n");
    ASSERT_EQ(viewOf(trace).input().skippedRows().size(), 2U);
    EXPECT_EQ(trace.table->whyBad(viewOf(trace).input().skippedRows()[1]).place().line, 3U);
}

} // namespace
} // namespace shufflescope::test
