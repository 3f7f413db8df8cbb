#include "engine/job/job_file.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    while (times-- > 0)
        result += text;
    return result;
}

constexpr std::string_view linesJob = "version = 1\ninput.format = 'lines'\nmap.key = ['line']\n";

TEST(TomlLimits, AKeyOfManyPartsIsRefusedAtItsLine) {
    for (const char* part : {"a.", "\"a=\" . ", "'#'."}) {
        const std::string key = repeated(part, 100'000) + "z";
        for (const std::string& line :
             {key + " = 1", "[" + key + "]", "[[" + key + "]]", "x = { " + key + " = 1 }"})
            EXPECT_THAT(
                [&] { parseJob(std::string(linesJob) + line, "job.toml"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("job.toml:4: A key can have at most")));
    }
}

TEST(TomlLimits, TooManyTablesAreRefused) {
    EXPECT_THAT([] { parseJob(repeated("[[x]]\n", 100'000), "job.toml"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("at most 50,000 tables")));
}

TEST(TomlLimits, DotsInTextAndCommentsDoNotCount) {
    const std::string dots = repeated("a.[", 60'000);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"'" + dots + "\\'", dots + "\\"},
        {"\"\\\"" + dots + "\"", '"' + dots},
        {"'''\n''" + dots + "''''", "''" + dots + "'"},
        {"\"\"\"\\\"\"\"" + dots + "\"\"\"", "\"\"\"" + dots},
        {"\"\"", ""}};
    for (const auto& [written, meant] : cases) {
        const Job job = parseJob(
            std::string(linesJob).append("input.text = ").append(written).append(" # it's ").append(dots),
            "job.toml");
        EXPECT_TRUE(*job.source.text == meant) << written.substr(0, 8);
    }
}

} // namespace
} // namespace shufflescope::test
