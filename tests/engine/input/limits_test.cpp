#include "engine/base/limits.h"
#include "engine/input/guessing/guess.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

std::string rowOfColumns(std::size_t columns) {
    std::string row = "1";
    for (std::size_t column = 1; column < columns; ++column)
        row += ",1";
    return row + "\n";
}

TEST(Limits, TheLongestLineIsKeptWhole) {
    const std::string line(limits::lineBytes, 'x');
    EXPECT_TRUE(outputOf(keyJob(line + "\na\n", {{"s"}})) == "a\n" + line + "\n");
}

TEST(Limits, ALongerLineIsABadLine) {
    Job job = keyJob("b\n" + std::string(limits::lineBytes + 1, 'x') + "\na\n", {{"s"}});
    const std::string message = outputOf(job);
    ASSERT_LT(message.size(), 300U);
    EXPECT_THAT(message, testing::HasSubstr("input.text:2: This line is longer than the limit of 16 MB"));
    job.badRecords = BadRecords::Skip;
    EXPECT_EQ(outputOf(job), "a\nb\n");
}

TEST(Limits, ColumnsAreReadUpToTheLimitAndRefusedPastIt) {
    Progress progress;
    const auto guess = [&](std::size_t columns) {
        return guessColumns(*loadSource({.text = rowOfColumns(columns)}, progress), {}, progress).input;
    };
    EXPECT_EQ(guess(limits::fields).fields.size(), limits::fields);
    EXPECT_THAT([&] { guess(limits::fields + 1); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("limit of 16,384 columns")));
}

// The next tests take hours if the work grows with the square of the size.

TEST(Limits, QuotesThatNeverCloseCostOneBadLineEach) {
    constexpr std::size_t rows = 200'000;
    std::string data;
    for (std::size_t row = 0; row < rows; ++row)
        data += "5\",1,\"b\n";
    Job job = keyJob(data + "a,2,c\n", {{"a"}, {"b"}, {"c"}});
    job.badRecords = BadRecords::Skip;
    const Trace trace = traceOf(job);
    EXPECT_EQ(outputOf(trace), "a|2|c\n");
    EXPECT_EQ(trace.table->badRows().size(), rows);
}

TEST(Limits, EqualHeadingsAreNumbered) {
    std::string header = "a,a_3";
    for (std::size_t column = 2; column < limits::fields; ++column)
        header += ",a";
    Progress progress;
    const SourcePtr source = loadSource({.text = header + "\n" + rowOfColumns(limits::fields)}, progress);
    const Names names = namesOf(guessColumns(*source, {}, progress).input.fields);
    EXPECT_EQ(Names(names.begin(), names.begin() + 4), (Names{"a", "a_3", "a_2", "a_4"}));
    EXPECT_EQ(names.back(), "a_16384");
}

TEST(Limits, AGuessCanBeCancelled) {
    Progress progress;
    const SourcePtr source = loadSource({.text = "5\",1,\"b\n5\",1,\"b\n"}, progress);
    progress.cancel();
    EXPECT_THROW(guessJob(*source, {}, progress), Cancelled);
}

} // namespace
} // namespace shufflescope::test
