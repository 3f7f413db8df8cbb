#include "tests/support/jobs.h"

#include <gtest/gtest.h>

namespace shufflescope::test {
namespace {

Job notesJob(std::string data) {
    return keyJob(std::move(data), {{"n", Type::Double}, {"note"}});
}

TEST(LineFormat, TablesQuoteWhatNeedsIt) {
    const Job job = notesJob("1,\"a,b\"\n2,\"say \"\"hi\"\"\"\n3,\"x\ny\"\nNA,a\tb\n");
    EXPECT_EQ(outputOf(job, FileFormat::Csv),
              "n,note\n1.0,\"a,b\"\n2.0,\"say \"\"hi\"\"\"\n3.0,\"x\ny\"\n,a\tb\n");
    EXPECT_EQ(outputOf(job, FileFormat::Tsv),
              "n\tnote\n1.0\ta,b\n2.0\t\"say \"\"hi\"\"\"\n3.0\t\"x\ny\"\n\t\"a\tb\"\n");
}

TEST(LineFormat, ARowOfOneEmptyCellIsNotABlankLine) {
    EXPECT_EQ(outputOf(keyJob("NA\n1\n", {{"n", Type::Int}}), FileFormat::Csv), "n\n1\n\"\"\n");
}

TEST(LineFormat, OnlyTablesGuardAgainstFormulas) {
    const Job job = notesJob("-1,=1+1\n2,@x\n3,-5\n4,+A1\n");
    EXPECT_EQ(outputOf(job, FileFormat::Csv), "n,note\n-1.0,'=1+1\n2.0,'@x\n3.0,-5\n4.0,'+A1\n");
    EXPECT_EQ(outputOf(job), "-1.0|=1+1\n2.0|@x\n3.0|-5\n4.0|+A1\n");
}

TEST(LineFormat, JsonLinesAreValidJson) {
    EXPECT_EQ(outputOf(notesJob("1e10,\"\\\"\"\x01\n\"\nNaN,é\nNA,x\n"), FileFormat::JsonLines),
              R"({"n":1.0E10,"note":"\\\"\u0001\n"}
{"n":"NaN","note":"é"}
{"n":null,"note":"x"}
)");
}

} // namespace
} // namespace shufflescope::test
