#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

using namespace std::string_view_literals;

// "b\na\n", as gzip and bzip2 write it.
constexpr std::string_view gzipped =
    "\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\x03\x4b\xe2\x4a\xe4\x02\x00\xba\xd6\xcf\x21\x04\x00"sv
    "\x00\x00"sv;
constexpr std::string_view bzipped =
    "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\x2e\x19\xac\xaf\x00\x00\x01\xc1\x00\x00\x10\x30"sv
    "\x00\x20\x00\x30\xcc\x0c\x7a\x82\x71\x77\x24\x53\x85\x09\x02\xe1\x9a\xca\xf0"sv;

Job linesJob(const QString& path) {
    return {.source = {.paths = {path}},
            .map = {.key = {"file", "offset"}, .value = {"line"}},
            .outputSeparator = "|"};
}

TEST(Formats, CsvFollowsRfc4180) {
    const InputSpec input{.format = Format::Csv, .separator = ",", .header = true, .fields = {{"b"}, {"a"}}};
    EXPECT_EQ(outputOf(echoJob("a,b\r\n\"x,\"\"y\"\"\",\"1\r\n2\"\r\n24\",\r\n", input)),
              "1\r\n2|x,\"y\"\n|24\"\n");
}

TEST(Formats, ABlankSplitsOnRunsOfBlanks) {
    const InputSpec input{.format = Format::Split, .separator = " ", .header = false, .fields = {{"a"}, {"b"}}};
    EXPECT_EQ(outputOf(echoJob("  x \t y\n\n\"z w\n", input)), "x|y\n\"z|w\n");
}

TEST(Formats, FixedCountsAsJavasSubstring) {
    const InputSpec input{.format = Format::Fixed,
                          .fields = {{.name = "a", .chars = Range{0, 3}},
                                     {.name = "n", .type = Type::Int, .chars = Range{3, 7}}}};
    EXPECT_EQ(outputOf(echoJob("ab -003\né\U0001F600+012\n", input)), "ab|-3\né\U0001F600|12\n");
}

TEST(Formats, RegexGroupsGoByNumberOrName) {
    const InputSpec input{.format = Format::Regex,
                          .pattern = R"((\w+)=(?<size>\d+))",
                          .fields = {{"size", Type::Int}, {"name", Type::Text, std::size_t{1}}}};
    EXPECT_EQ(outputOf(echoJob("set a=07 now\n", input)), "7|a\n");
}

TEST(Formats, LinesAreHadoopsLines) {
    const ScratchFolder folder;
    EXPECT_EQ(outputOf(linesJob(folder.write("f", "\xEF\xBB\xBFx\n\ry\r\nz"))), "f|0|x\nf|5|\nf|6|y\nf|9|z\n");
}

TEST(Formats, AFolderIsReadWithoutItsHiddenFiles) {
    const ScratchFolder folder;
    folder.write("1.gz", std::string(gzipped).append(gzipped));
    folder.write("2.bz2", bzipped);
    folder.write("3", "");
    folder.write("_SUCCESS", "no\n");
    folder.write(".crc", "no\n");
    EXPECT_EQ(outputOf(linesJob(folder.path())),
              "1.gz|0|b\n1.gz|2|a\n1.gz|4|b\n1.gz|6|a\n2.bz2|0|b\n2.bz2|2|a\n");
}

TEST(Formats, ACutArchiveIsAnError) {
    const ScratchFolder folder;
    for (const QString& path :
         {folder.write("a.gz", gzipped.substr(0, 16)), folder.write("a.bz2", bzipped.substr(0, 30))})
        EXPECT_THAT(outputOf(linesJob(path)), testing::HasSubstr("cut short"));
}

TEST(Formats, QuotedLineBreaksSurviveAnyCutIntoChunks) {
    // The inner lines look like rows, and one cell is longer than two chunks.
    std::string csv;
    std::string expected;
    for (int row = 0; row < 400; ++row) {
        std::string cell;
        for (int line = 0; line < (row == 200 ? 150'000 : row); ++line)
            cell += "1,x\r\n";
        csv += std::to_string(row) + ",\"" + cell + "\"\r\n";
        expected += std::to_string(row) + "|" + cell + "\n";
    }
    const Trace trace = traceOf(keyJob(csv, {{"row", Type::Int}, {"cell"}}));
    EXPECT_TRUE(outputOf(trace) == expected);
    EXPECT_EQ(trace.table->lineNumber(RowId(399)), std::ranges::count(csv, '\n') - 399U);
}

} // namespace
} // namespace shufflescope::test
