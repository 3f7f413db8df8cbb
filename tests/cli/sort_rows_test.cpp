#include "tests/cli/command.h"

#include <gmock/gmock.h>

#include <QJsonDocument>
#include <QJsonObject>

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
             {"9999999999999999999", "10000000000000000000", "10000000000000000001"},
             {"-10000000000000000001", "-10000000000000000000", "-9999999999999999999", "0.5"},
             {"0.1", "0.10000000000000001", "9.00000000000000000001", "10"},
             {"999999999.999999999", "1700000000.123456111", "1700000000.123456789"},
             {"2024-03-01T10:00:00.123456111", "2024-03-01T10:00:00.123456789", "2024-03-01T10:00:00.123457"},
             {"2024-03-01T11:00:00.0000001+01:00", "2024-03-01T10:00:00.0000002Z"},
             {"Feb 29 23:00:00", "Jun 14 09:00:00", "Jun 14 15:16:01", "Jul  1 00:21:28", "Aug  2 09:00:00"},
             {"15.12.23", "01.02.24"},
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

TEST_F(SortRows, NoLineWithTheShapeOfARecordIsLeftOut) {
    for (const auto& [csv, sorted] : std::vector<std::pair<std::string, std::string>>{
             {"name,city,,\nzed,Rome,,\nal,Oslo,,\nbo,Lima,,\n",
              "name,city,,\nal,Oslo,,\nbo,Lima,,\nzed,Rome,,\n"},
             {"id,name\n3,zed,\n1,al,\n2,bo,\n", "id,name\n1,al,\n2,bo,\n3,zed,\n"},
             {"#ff0000,red,1\n#00ff00,green,2\nblue,blue,x\nteal,teal,4\ngrey,ash,5\n",
              "#00ff00,green,2\n#ff0000,red,1\nblue,blue,x\ngrey,ash,5\nteal,teal,4\n"},
             {"zed,,\nname,city,land\nbo,Lima,Peru\nal,Oslo,Norway\n",
              "zed,,\nname,city,land\nal,Oslo,Norway\nbo,Lima,Peru\n"},
             {"name,,\nzed,,\ncy,Bern,z\nbo,,\nal,Oslo,x\n", "name,,\nal,Oslo,x\nbo,,\ncy,Bern,z\nzed,,\n"},
             {"item,2017,2016\nb,2000,1900\na,1950,2100\n", "item,2017,2016\na,1950,2100\nb,2000,1900\n"},
             {"firm,revenue,listed\nZ,10,0\nN,25,1\nTotal,7,1\n",
              "firm,revenue,listed\nN,25,1\nTotal,7,1\nZ,10,0\n"},
             {"item,2017,2016\nstock,0.05,0.07\ncash,0.24,0.16\n",
              "item,2017,2016\ncash,0.24,0.16\nstock,0.05,0.07\n"},
         })
        EXPECT_EQ(sort(csv, {"--sort", "1"}).out, sorted);
}

TEST_F(SortRows, ASecondReadingIsToldOfAndItsOptionSettlesIt) {
    struct Case {
        std::string csv;
        QStringList option;
        std::string sorted;
    };
    for (const auto& [csv, option, sorted] : std::vector<Case>{
             {"pear,green\nfig,purple\napple,red\n", {"--no-header"}, "apple,red\nfig,purple\npear,green\n"},
             {"item,10,50\ndebt,0.6,0.5\ncash,0.2,0.1\n",
              {"--header"},
              "item,10,50\ncash,0.2,0.1\ndebt,0.6,0.5\n"},
             {"day\n99-12-31\n00-01-15\n98-05-01\n",
              {"--date-order", "ymd", "--header"},
              "day\n98-05-01\n99-12-31\n00-01-15\n"},
             {"land,2023\nperu,1\nchad,3\n", {"--header"}, "land,2023\nchad,3\nperu,1\n"},
             {"day\n24-03-15\n23-12-01\n22-06-30\n",
              {"--date-order", "ymd"},
              "day\n22-06-30\n23-12-01\n24-03-15\n"},
             {"day\n1.10.12\n1.2.10\n2.1.11\n", {"--date-order", "dmy"}, "day\n1.2.10\n2.1.11\n1.10.12\n"},
             {"2;a,b\n1;c,d\n", {"--separator", ";"}, "1;c,d\n2;a,b\n"},
             {"kg,aisles\n2,\"3,4\"\n1.250,\"1,2\"\n",
              {"--decimal", "."},
              "kg,aisles\n1.250,\"1,2\"\n2,\"3,4\"\n"},
             {"kg;aisles\n2;3,4\n1.250;1,2\n", {"--decimal", "."}, "kg;aisles\n1.250;1,2\n2;3,4\n"},
         }) {
        EXPECT_THAT(sort(csv, {"--sort", "1"}).err, testing::HasSubstr(option[0].toStdString())) << csv;
        const Outcome settled = sort(csv, QStringList{"--sort", "1"} + option);
        EXPECT_EQ(settled.out, sorted);
        EXPECT_EQ(settled.err, "");
    }
}

TEST_F(SortRows, AYearThatIsNotGivenInFullIsToldOf) {
    EXPECT_THAT(sort("born\n15/03/69\n15/03/68\n", {"--sort", "1"}).err, testing::HasSubstr("2000 to 2068"));
    EXPECT_THAT(sort("at\nJan 2 10:00\nDec 30 10:00\n", {"--sort", "1"}).err,
                testing::HasSubstr("\"at\" have no year"));
}

TEST_F(SortRows, TheSeparatorOfACsvFileIsNotABarWithinItsCells) {
    EXPECT_EQ(sort("3,Kites,Animation|Comedy\n1,Ember,Action|Crime\n", {"--sort", "2"}).out,
              "1,Ember,Action|Crime\n3,Kites,Animation|Comedy\n");
}

TEST_F(SortRows, QuotesInAPartFileAreText) {
    for (const char* name : {"part-r-00000", "counts.tsv"}) {
        folder.write(name, "\"Well\t3\nand\t40\nno\"\t2\nthe\t90\n");
        EXPECT_EQ(runCli(folder, {"run", name, "--sort", "2 desc"}).out,
                  "the\t90\nand\t40\n\"Well\t3\nno\"\t2\n");
    }
    EXPECT_THAT(sort("w,n\n\"Well,3\nno\",2\n", {"--sort", "n"}).err,
                testing::HasSubstr("data.csv:2: Quotes join 2 lines"));
}

TEST_F(SortRows, ABlankAfterACommaDoesNotChangeTheOrder) {
    EXPECT_EQ(sort("n,s\n1, c\n2,a\n3,  \"b, x\"\n", {"--sort", "s"}).out, "n,s\n2,a\n3,  \"b, x\"\n1, c\n");
}

TEST_F(SortRows, RowsAreOneGroupOnlyIfTheirCellsAreTheSame) {
    for (const char* sorted :
         {"k;s\n1.1;a\n1.10;b\n9;c\n10;d\n", "k;s\n-1;a\n007;b\n7;c\n", "k;s\n1;a\n;b\nNA;c\n",
          "k;s\n5;a\n5%;b\n", "k;s\n2024-03-15;a\nMar 15, 2024;b\n"})
        EXPECT_EQ(sort(sorted, {"--group", "k", "--limit", "1"}).out, sorted);
}

TEST_F(SortRows, ConvertingKeepsEveryCellAsTyped) {
    const std::string csv = "Order ID,ip,sku,version,share,code,day\n"
                            "2,192.168.100.200,2E3,1.10,-12%,007,01/02/2024\n"
                            "1,172.160.100.100,12E4,NA,5%,-11,03/04/2024\n";
    sort(csv, {"--sort", "1", "--to", "a.tsv"});
    EXPECT_EQ(folder.read("a.tsv"), "Order ID\tip\tsku\tversion\tshare\tcode\tday\n"
                                    "1\t172.160.100.100\t12E4\tNA\t5%\t-11\t03/04/2024\n"
                                    "2\t192.168.100.200\t2E3\t1.10\t-12%\t007\t01/02/2024\n");
    sort(csv, {"--date-order", "dmy", "--to", "b.tsv"});
    EXPECT_EQ(folder.read("b.tsv"), folder.read("a.tsv"));
    sort(csv, {"--sort", "1", "--to", "c.jsonl"});
    EXPECT_THAT(folder.read("c.jsonl"),
                testing::EndsWith(R"({"Order ID":2,"ip":"192.168.100.200","sku":"2E3","version":1.10,)"
                                  R"("share":"-12%","code":"007","day":"01/02/2024"})"
                                  "\n"));
}

TEST_F(SortRows, ConvertingKeepsLongRowsUnitsAndTotals) {
    sort("1,a\n3,c,EXTRA\n0,d\n", {"--sort", "1", "--to", "a.tsv"});
    EXPECT_EQ(folder.read("a.tsv"), "column1\tcolumn2\tcolumn3\n0\td\n1\ta\n3\tc\tEXTRA\n");
    sort("k,n\n,kg\nb, 10\na,9\nTotal,19\n", {"--sort", "n", "--to", "b.tsv"});
    EXPECT_EQ(folder.read("b.tsv"), "k\tn\n\tkg\na\t9\nb\t 10\nTotal\t19\n");
}

TEST_F(SortRows, ConvertingMatchesTheColumnsOfSeveralFiles) {
    folder.write("in/1.txt", "k\tn\nb\t2\n");
    folder.write("in/2.txt", "n\tnote\tk\n1\tx\ta\n");
    runCli(folder, {"run", "in", "--sort", "n", "--to", "a.csv"});
    EXPECT_EQ(folder.read("a.csv"), "k,n,note\na,1,x\nb,2,\n");
}

TEST_F(SortRows, EveryVerbCountsTheLinesThatAreNotRecords) {
    folder.write("data.csv", "Sales\nk,n\nb,10\n\n,\na,9\nTotal,19\n");
    for (const QStringList& call : std::vector<QStringList>{{"run"},
                                                            {"init"},
                                                            {"check"},
                                                            {"trace"},
                                                            {"diff", "data.csv"},
                                                            {"hadoop", "export", "--output", "p"}})
        EXPECT_THAT(runCli(folder, call + QStringList{"data.csv"}).err,
                    testing::HasSubstr(
                        "5 lines are not records: 1 in the title, 1 in the header, 1 in the footer, 2 blank."))
            << qPrintable(call[0]);
    for (const char* verb : {"run", "check", "trace"}) {
        const QByteArray json = QByteArray::fromStdString(runCli(folder, {verb, "data.csv", "--json"}).out);
        EXPECT_EQ(QJsonDocument::fromJson(json)["not_records"].toObject(),
                  (QJsonObject{
                      {"skipped", 0}, {"title", 1}, {"header", 1}, {"footer", 1}, {"blank", 2}, {"bad", 0}}));
    }
}

} // namespace
} // namespace shufflescope::test
