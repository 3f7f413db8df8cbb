#include "tests/cli/command.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

class SortRows : public testing::Test {
protected:
    Outcome sort(std::string_view csv, const QStringList& options) const {
        folder.write("data.csv", csv);
        return runCli(folder, QStringList{"run", "data.csv"} + options);
    }

    ScratchFolder folder;
};

TEST_F(SortRows, RowsStayAsTypedUnderTheirHeader) {
    const std::string csv = "User;Unit Price\r\nbo;\"9,50\"\r\nal;2\r\nbo;10,0";
    const std::string sorted = "User;Unit Price\r\nal;2\r\nbo;10,0\r\nbo;\"9,50\"\r\n";
    for (const char* columns : {"User, Unit Price desc", "user,unit_price DESC", "1, 2 desc"})
        EXPECT_EQ(sort(csv, {"--sort", columns}).out, sorted) << columns;
}

TEST_F(SortRows, AFileKeepsItsEncodingAndMark) {
    sort("\xEF\xBB\xBFn\n10\n9\n", {"--sort", "n", "--to", "a.csv"});
    EXPECT_EQ(folder.read("a.csv"), "\xEF\xBB\xBFn\n9\n10\n");
    sort("n,s\n2,\xF6\n1,x\n", {"--sort", "n", "--encoding", "ISO-8859-1", "--to", "b.csv"});
    EXPECT_EQ(folder.read("b.csv"), "n,s\n1,x\n2,\xF6\n");
}

TEST_F(SortRows, AnotherSuffixConverts) {
    sort("n,s\n2,b\n1,a\n", {"--sort", "n", "--to", "out.jsonl"});
    EXPECT_EQ(folder.read("out.jsonl"), "{\"n\":1,\"s\":\"a\"}\n{\"n\":2,\"s\":\"b\"}\n");
}

TEST_F(SortRows, ALimitKeepsTheTopOfEachGroup) {
    EXPECT_EQ(sort("k,n\nb,1\na,2\nb,3\na,1\n", {"--group", "k", "--sort", "n desc", "--limit", "1"}).out,
              "k,n\na,2\nb,3\n");
}

TEST_F(SortRows, ColumnsThatAreNotSortedAreNotJudged) {
    EXPECT_EQ(sort("n,day\n2,01/02/2024\n1,03/04/2024\n", {"--sort", "n"}).out,
              "n,day\n1,03/04/2024\n2,01/02/2024\n");
}

TEST_F(SortRows, NumbersThatSortAsTextAreToldOf) {
    EXPECT_THAT(sort("n\n10\n9\n#DIV/0!\n", {"--sort", "n"}).err,
                testing::HasSubstr("data.csv:4: \"#DIV/0!\" is not a number"));
    EXPECT_THAT(sort("n\n10%\n9%\n", {"--sort", "n", "--header"}).err, testing::HasSubstr("sorts as text"));
    EXPECT_EQ(sort("zip,city\n00501,b\n12345,a\n", {"--sort", "zip, city"}).err, "");
}

TEST_F(SortRows, TitleRowsThatAreLeftOutAreToldOf) {
    const Outcome outcome = sort("Sales,\nk,n\nb,2\na,1\n", {"--sort", "n"});
    EXPECT_EQ(outcome.out, "k,n\na,1\nb,2\n");
    EXPECT_THAT(outcome.err, testing::HasSubstr("data.csv:1: \"Sales,\" was taken for a title"));
}

TEST_F(SortRows, AHeaderAloneIsKept) {
    EXPECT_EQ(sort("a,b\n", {"--sort", "b"}).out, "a,b\n");
}

} // namespace
} // namespace shufflescope::test
