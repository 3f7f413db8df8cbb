#include "engine/input/guessing/guess.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

/// The rows of a file as the guessed job reads them.
std::string readAsGuessed(std::string_view bytes, const std::string& encoding = {},
                          const char* name = "data.csv") {
    const ScratchFolder folder;
    const SourceSpec spec{.paths = {folder.write(name, bytes)}, .encoding = encoding};
    Progress progress;
    InputSpec input = guessJob(*loadSource(spec, progress), {.source = spec}, progress).input;
    std::erase_if(input.fields,
                  [](const FieldSpec& field) { return field.pattern == "*"; }); // Only for sorting.
    Job job = echoJob({}, input);
    job.source = spec;
    return outputOf(job);
}

std::string readColumn(const Names& cells) {
    std::string file = "id;value\n";
    for (const std::string& cell : cells)
        file += "x;" + cell + "\n";
    std::string values = readAsGuessed(file);
    for (std::size_t at = 0; (at = values.find("x|", at)) != std::string::npos;)
        values.erase(at, 2);
    return values;
}

TEST(SavedFiles, EveryLayoutGivesTheSameRows) {
    for (const char* file : {
             "city,temp\nKöln,1.5\nOslo,-2\n",
             "\xEF\xBB\xBF\"city\",\"temp\"\r\n\"Köln\",\"1.5\"\r\n\"Oslo\",\"-2\"",
             "city\ttemp\rKöln\t1.5\rOslo\t-2\r",
             "city;temp\nKöln;1,5\nOslo;-2\n",
             "sep=;\ncity;temp\nKöln;1.5\nOslo;-2\n",
             "city, temp\nKöln, 1.5\nOslo, -2\n",
             "city,temp\nKöln, 1.5\nOslo,  \"-2\"\n",
             "city,temp,,\nKöln,1.5,,\nOslo,-2,,\n",
             "city,temp\nKöln,1.5,\nOslo,-2,\n",
             "Readings of March\n\ncity,temp\nKöln,1.5\n\nOslo,-2\n,\n",
             "Readings,,\ncity,temp,\nKöln,1.5,\nOslo,-2,\n",
             "Köln,1.5\nOslo,-2\n",
             "# made today, by me\n# raw\ncity,temp\nKöln,1.5\nOslo,-2\n# end\n",
             "city,temp\n,°C\nKöln,1.5\nOslo,-2\n",
             "city,temp\nKöln,1.5\nOslo,-2\n\nTotal:,-0.5\n,\n",
             "city;temp\r\nKöln;1,5\r\nOslo;-2\r\n合計;-0,5\r\n\x1a",
         })
        EXPECT_EQ(readAsGuessed(file), "Köln|1.5\nOslo|-2.0\n") << file;
}

TEST(SavedFiles, AnEncodingComesFromTheJobOrAByteOrderMark) {
    EXPECT_EQ(readAsGuessed("city,n\nK\xF6ln,1\n", "ISO-8859-1"), "Köln|1\n");
    const std::u16string_view utf16 = u"\uFEFFcity,n\r\nKöln,1\r\n";
    EXPECT_EQ(readAsGuessed({reinterpret_cast<const char*>(utf16.data()), 2 * utf16.size()}), "Köln|1\n");
}

TEST(SavedFiles, WindowsEncodingsDecode) {
    EXPECT_EQ(readAsGuessed("s,n\n\xA4\xA4\xB3\x5C,1\n", "Big5"), "中許|1\n");
    EXPECT_EQ(readAsGuessed("s,n\n\xD6\xD0\xCE\xC4,1\n", "GBK"), "中文|1\n");
    EXPECT_EQ(readAsGuessed("s,n\n\x80\x93,1\n", "Windows-1252"), "€“|1\n");
}

TEST(SavedFiles, AHeaderThatIsNotUtf8NamesTheSetting) {
    EXPECT_THAT([] { readAsGuessed("\xA4\xA4,n\nx,1\n"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("input.encoding")));
}

TEST(SavedFiles, AlignedCellsMayHoldBlanksAndCommas) {
    const auto read = [](const char* file) { return readAsGuessed(file, {}, "data.txt"); };
    EXPECT_EQ(
        read("name     age  city\n-------  ---  ----\nAnn Lee   30  New York\nBo         9  Rome\n(2 rows)\n"),
        "Ann Lee|30|New York\nBo|9|Rome\n");
    EXPECT_EQ(read("name  price\nAnn     1,5\nBo     10,5\n"), "Ann|1.5\nBo|10.5\n");
    EXPECT_EQ(read(" 1  5 x\n10 20 y\n 2  3 z\n"), "1|5|x\n10|20|y\n2|3|z\n");
    EXPECT_THAT(read("a  b  c\nx  1  2\ny     3\nz  4  5\n"), testing::HasSubstr("data.txt:3:"));
}

TEST(SavedFiles, OneColumnMayHaveDecimalCommas) {
    EXPECT_EQ(readAsGuessed("price\n1,5\n10,25\n"), "1.5\n10.25\n");
}

TEST(SavedFiles, RowsThatOnlyLookLikeMarginsAreData) {
    EXPECT_EQ(readAsGuessed("firm,n\nShell,10\nBP,9\nTotal,7\n"), "Shell|10\nBP|9\nTotal|7\n");
    EXPECT_EQ(readAsGuessed("k,n\na,none\nb,1\nc,2\n"), "a|none\nb|1\nc|2\n");
    EXPECT_EQ(readAsGuessed("#,n\n1,5\n2,6\n"), "1|5\n2|6\n");
    EXPECT_EQ(readAsGuessed("10:30,x\n9:05,y\n"), "10:30|x\n9:05|y\n");
}

TEST(SavedFiles, NumbersAreReadAsPeopleWriteThem) {
    EXPECT_EQ(readColumn({"1,234.50", "+2", "−3", "NA", ""}), "1234.5\n2.0\n-3.0\n\n\n");
    EXPECT_EQ(readColumn({"12%", "9,5 %", "-"}), "12.0\n9.5\n\n");
    EXPECT_EQ(readColumn({"１２．５", "NT$900"}), "12.5\n900.0\n");
    EXPECT_EQ(readColumn({"1.234", "2,5"}), "1234.0\n2.5\n");
    EXPECT_EQ(readColumn({"1,234", "1,234,567"}), "1234\n1234567\n");
}

TEST(SavedFiles, AmountsOfMoneyAreNumbers) {
    EXPECT_EQ(readColumn({"$1,250.50", "-$5", "($2.00)", "15.75-"}), "1250.5\n-5.0\n-2.0\n-15.75\n");
    EXPECT_EQ(readColumn({"1.250,50 €", "€ 3"}), "1250.5\n3.0\n");
    EXPECT_EQ(readColumn({"(1990)", "1991-"}), "(1990)\n1991-\n");
}

TEST(SavedFiles, AColumnBorrowsTheDecimalMarkOfTheOthers) {
    EXPECT_EQ(readAsGuessed("price;qty\n9,99;1.500\n2,5;12\n"), "9.99|1500\n2.5|12\n");
    EXPECT_EQ(readAsGuessed("price,qty\n9.99,\"1,500\"\n2.5,12\n"), "9.99|1500\n2.5|12\n");
    const InputSpec typed{.format = Format::Csv, .fields = {{"price", Type::Double}, {"qty", Type::Double}}};
    EXPECT_EQ(outputOf(echoJob("price;qty\n9,99;1.500\n", typed)), "9.99|1500.0\n");
}

TEST(SavedFiles, AQuotedCellIsNotCutAtACommaAndABlank) {
    EXPECT_EQ(readAsGuessed("n, m, note\n1, 2,\"big, blue\"\n"), "1|2|big, blue\n");
}

TEST(SavedFiles, YearsCanNameColumns) {
    EXPECT_EQ(readAsGuessed("land,2023,2024\nPeru,1,2\nMali,3,4\n"), "Peru|1|2\nMali|3|4\n");
}

TEST(SavedFiles, OneShortRowDoesNotHideTheSeparator) {
    EXPECT_THAT(readAsGuessed("a,b\n1,2\n3\n"), testing::HasSubstr("data.csv:3:"));
}

TEST(SavedFiles, CodesKeepEveryDigit) {
    EXPECT_EQ(readColumn({"00501", "12345"}), "00501\n12345\n");
    EXPECT_EQ(readColumn({"+4930123456", "+33123456789"}), "+4930123456\n+33123456789\n");
    EXPECT_EQ(readColumn({"12345678901234567890123", "1"}), "12345678901234567890123\n1\n");
}

TEST(SavedFiles, DatesAreReadAsPeopleWriteThem) {
    EXPECT_EQ(readColumn({"01/02/2024", "13/02/2024"}), "2024-02-01\n2024-02-13\n");
    EXPECT_EQ(readColumn({"Mar 5, 2024", "6-Mar-24"}), "2024-03-05\n2024-03-06\n");
    EXPECT_EQ(readColumn({"2024-03-05T01:00:00+02:00"}), "2024-03-04T23:00:00Z\n");
    EXPECT_EQ(readColumn({"2024/3/5 下午 02:00"}), "2024-03-05T14:00:00\n");
    EXPECT_EQ(readColumn({"Tue Mar  5 10:00:00 EST 2024"}), "2024-03-05T15:00:00Z\n");
    EXPECT_EQ(readColumn({"3/15/2024 12:05 AM"}), "2024-03-15T00:05:00\n");
}

TEST(SavedFiles, WhatHasTwoReadingsIsAskedAbout) {
    EXPECT_THAT(readColumn({"01/02/2024", "03/04/2024"}), testing::HasSubstr("input.date_order"));
    EXPECT_THAT(readColumn({"1,234", "5"}), testing::HasSubstr("input.decimal"));
}

} // namespace
} // namespace shufflescope::test
