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
        return guessColumns(*loadSource({.text = rowOfColumns(columns)}, progress), {});
    };
    EXPECT_EQ(guess(limits::fields).fields.size(), limits::fields);
    EXPECT_THAT([&] { guess(limits::fields + 1); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("limit of 16,384 columns")));
}

} // namespace
} // namespace shufflescope::test
