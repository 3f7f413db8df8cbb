#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::size_t manyRows = 100'000;
constexpr std::size_t oddRow = 70'123;

/// Ten readings for each of many years, and one other row among them.
std::string rowsWith(const std::string& odd, bool sameReadings = false) {
    std::string rows;
    for (std::size_t row = 0; row < manyRows; ++row)
        rows += row == oddRow
                    ? odd + "\n"
                    : std::to_string(row / 10) + "," + std::to_string(sameReadings ? 5 : row % 10) + "\n";
    return rows;
}

TEST(LargeInput, OneIllegalPartitionIsFound) {
    Job job = coldestJob(rowsWith("-1,0"));
    job.partition = {.rule = JavaCode{"return key.year % numPartitions;"}};
    const Finding finding = findingOf(job, "illegal-partition");
    EXPECT_THAT(proofOf(finding), ElementsAre(oddRow));
    fixed(finding);
}

TEST(LargeInput, OneKeyThatOverflowsIsFound) {
    Job job = coldestJob(rowsWith("7012,-2147483644"));
    job.sort.editJava().code = "return a.year != b.year ? a.year - b.year : a.temp - b.temp;";
    const Finding finding = findingOf(job, "inconsistent-comparator");
    EXPECT_THAT(proofOf(finding), testing::Contains(oddRow));
    fixed(finding);
}

TEST(LargeInput, OneOddValueWithinATieIsFound) {
    Job job = coldestJob(rowsWith("7012,4", true));
    job.map = {.key = {"year"}, .value = {"temp"}};
    const Finding finding = findingOf(job, "order-dependent");
    EXPECT_THAT(proofOf(finding), testing::Contains(oddRow));
    fixed(finding);
}

TEST(LargeInput, OneStrayKeyOfAJavaGroupIsFound) {
    Job job = coldestJob(rowsWith("7012,99"));
    job.group = {.rule = JavaCode{"return a.year - b.year;"}};
    job.partition = {.reducers = 2, .rule = JavaCode{"return key.temp > 50 ? 1 : 0;"}};
    const Finding finding = findingOf(job, "split-group");
    EXPECT_THAT(proofOf(finding), testing::Contains(oddRow));
    fixed(finding);
}

TEST(LargeInput, OneLongNumberAsTextIsFound) {
    Job job = coldestJob(rowsWith("7012,10"));
    job.input.fields[1].type = Type::Text;
    EXPECT_EQ(fixed(findingOf(job, "number-as-text")).input.fields[1].type, Type::Int);
}

TEST(LargeInput, ASampleIsCalledASample) {
    Job job = coldestJob(rowsWith("1,1"));
    job.group = {.rule = JavaCode{"return a.year - b.year;"}};
    EXPECT_THAT(faultsOf(job), IsEmpty());
    EXPECT_THAT(reportOf(job).passed.front().toStdString(), HasSubstr("sample"));
}

TEST(LargeInput, CheckingCanBeCancelled) {
    const Trace trace = traceOf(coldestJob(rowsWith("1,1")));
    Progress progress;
    progress.cancel();
    EXPECT_THROW(checkJob(trace, progress), Cancelled);
}

TEST(LargeInput, OneSplitGroupAmongManyKeysIsFound) {
    std::string words;
    for (int word = 0; word < 50'000; ++word)
        words += "w" + std::to_string(word) + "\n";
    for (const char* grouping :
         {"return a.word.compareToIgnoreCase(b.word);", "return a.word.equalsIgnoreCase(b.word) ? 0 : 1;"}) {
        Job job = jobOn(words, "word text", "[map]\nkey = ['word']");
        job.partition = {.reducers = 2, .rule = JavaCode{"return key.word.startsWith(\"W\") ? 1 : 0;"}};
        job.group.editJava().code = grouping;
        job.source.text = words + "W31337\n";
        EXPECT_THAT(proofOf(findingOf(job, "split-group")), ElementsAre(31'337, 50'000));
        job.source.text = words + "W77777\n";
        EXPECT_THAT(faultsOf(job), IsEmpty());
    }
}

} // namespace
} // namespace shufflescope::test
