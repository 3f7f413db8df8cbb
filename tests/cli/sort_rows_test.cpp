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

TEST_F(SortRows, EachKindOfCellSortsByWhatItMeans) {
    for (const std::vector<std::string>& cells : std::vector<std::vector<std::string>>{
             {"-3%", "9.5%", "12%", "100%"},
             {"9:05", "10:30", "10:30:01.5", "25:00"},
             {"12:10 AM", "9:05 am", "12:00 PM", "1 PM"},
             {"9 kg", "10 kg", "100 kg"},
             {"2", "12", "12A", "12B", "100"},
             {"Dec 2023", "Feb 2024", "Mar 2024"},
             {"2024-3", "2024-10"},
             {"31.12.2023", "1.2.2024", "13.2.2024", "soon"},
             {"01", "0101", "02"},
             {"1.2.10", "1.3.11", "2.0.1"},
         }) {
        std::string sorted = "k;v\n";
        std::string reversed;
        for (const std::string& cell : cells) {
            sorted += "x;" + cell + "\n";
            reversed.insert(0, "x;" + cell + "\n");
        }
        EXPECT_EQ(sort("k;v\n" + reversed, {"--sort", "v"}).out, sorted);
    }
}

TEST_F(SortRows, ALateRowThatContradictsTheFirstOnesKeepsTheirOrder) {
    std::string rows;
    for (int n = 1; n <= 60'000; ++n)
        rows += std::to_string(n) + "\n";
    for (const char* late : {"60000.5\n", "99999999999\n", "pending\n"})
        EXPECT_TRUE(sort("n\n" + rows + late + "0\n", {"--sort", "n"}).out == "n\n0\n" + rows + late) << late;
}

TEST_F(SortRows, ATotalStaysAtTheBottom) {
    const Outcome outcome = sort("k,n\nb,10\na,9\nTotal,19\n", {"--sort", "n desc"});
    EXPECT_EQ(outcome.out, "k,n\nb,10\na,9\nTotal,19\n");
    EXPECT_THAT(outcome.err, testing::HasSubstr("\"Total,19\" was taken for a footer"));
    EXPECT_EQ(sort("k,n\nb,10\na,9\nTotal,19\n", {"--sort", "n desc", "--skip", "0"}).out,
              "k,n\nTotal,19\nb,10\na,9\n");
}

TEST_F(SortRows, UnitsStayUnderTheHeader) {
    EXPECT_EQ(sort("k,n\n,kg\nb,10\na,9\n", {"--sort", "n"}).out, "k,n\n,kg\na,9\nb,10\n");
}

TEST_F(SortRows, AnEmptyFileIsNamedAsSuch) {
    EXPECT_THAT(sort("", {"--sort", "n"}).err, testing::HasSubstr("data.csv: This is empty"));
}

TEST_F(SortRows, CellsThatAreNotNumbersComeLastAndAreToldOf) {
    const Outcome outcome = sort("n\n9\n#DIV/0!\n10\n", {"--sort", "n desc"});
    EXPECT_EQ(outcome.out, "n\n10\n9\n#DIV/0!\n");
    EXPECT_THAT(outcome.err, testing::HasSubstr("data.csv:3: \"#DIV/0!\" is not a number"));
    EXPECT_THAT(sort("n\n9 kg\n500 g\n", {"--sort", "n"}).err, testing::HasSubstr("by its numbers alone"));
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
