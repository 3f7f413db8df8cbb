#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Job sortedBy(const std::string& code, const QString& type, std::string data) {
    return jobOn(std::move(data), "id " + type, "[map]\nkey = ['id']\n[sort]\njava = '" + code + "'");
}

TEST(InconsistentComparator, ReplacesASubtractionThatOverflows) {
    const Job job = sortedBy("return a.id - b.id;", "int", "2000000000\n0\n-2000000000\n");
    EXPECT_THAT(faultsOf(job), ElementsAre("inconsistent-comparator"));
    const Finding finding = findingOf(job, "inconsistent-comparator");
    EXPECT_EQ(finding.severity, Severity::Error);
    EXPECT_THAT(proofOf(finding), ElementsAre(2, 1, 0));
    EXPECT_EQ(fixed(finding).sort.java().code, "return Integer.compare(a.id, b.id);");
}

TEST(InconsistentComparator, SparesASubtractionThatFits) {
    EXPECT_THAT(faultsOf(sortedBy("return a.id - b.id;", "int", "5\n-7\n5\n")), IsEmpty());
}

TEST(InconsistentComparator, CatchesNarrowingCasts) {
    const auto mended = [](const QString& type, const char* data) {
        return outputOf(
            fixed(findingOf(sortedBy("return (int) (b.id - a.id);", type, data), "inconsistent-comparator")));
    };
    EXPECT_EQ(mended("double", "0.6\n0.0\n1.2\n"), "1.2\n0.6\n0.0\n");
    EXPECT_EQ(mended("long", "0\n3000000000\n1500000000\n"), "3000000000\n1500000000\n0\n");
}

TEST(InconsistentComparator, NeedsOneKeyIfNothingIsEverEqual) {
    const Finding finding =
        findingOf(sortedBy("return a.id > b.id ? -1 : 1;", "int", "1\n2\n"), "inconsistent-comparator");
    EXPECT_THAT(proofOf(finding), ElementsAre(0));
    EXPECT_EQ(outputOf(fixed(finding)), "2\n1\n");
}

TEST(InconsistentComparator, NeedsTwoKeysIfSymmetryFails) {
    const Job job = sortedBy("return a.id > b.id ? 1 : 0;", "int", "1\n2\n3\n");
    EXPECT_THAT(proofOf(findingOf(job, "inconsistent-comparator")), ElementsAre(0, 1));
}

TEST(InconsistentComparator, AsksOfAGroupingOnlyAboutEqual) {
    Job job = coldestJob();
    job.group = {.rule = JavaCode{"return a.year == b.year ? 0 : 1;"}};
    EXPECT_THAT(faultsOf(job), IsEmpty());
    job.group = {
        .rule = JavaCode{"if (a.year != b.year) return a.year - b.year; return a.temp > b.temp ? 1 : -1;"}};
    EXPECT_THAT(faultsOf(job), ElementsAre("inconsistent-comparator"));
    EXPECT_THAT(fixed(findingOf(job, "inconsistent-comparator")).group.java().code,
                testing::HasSubstr("return Integer.compare(a.year, b.year);"));
}

TEST(InconsistentComparator, BuildsNothingOnAComparatorThatThrows) {
    EXPECT_THAT(faultsOf(sortedBy("return 1 / (a.id - b.id);", "int", "1\n4\n4\n")), IsEmpty());
}

TEST(NumberAsText, IsMendedByAType) {
    const Job job = jobOn("9\n100\n", "id text", "[map]\nkey = ['id']");
    const Finding finding = findingOf(job, "number-as-text");
    EXPECT_THAT(proofOf(finding), ElementsAre(1, 0));
    EXPECT_EQ(outputOf(fixed(finding)), "9\n100\n");
}

TEST(NumberAsText, SparesWordsAndPaddedNumbers) {
    for (const char* data : {"9\n100\nx\n", "009\n100\n"})
        EXPECT_THAT(faultsOf(jobOn(data, "id text", "[map]\nkey = ['id']")), IsEmpty());
}

TEST(NumberAsText, AsksWhatJavaDoesWithTheText) {
    const Job asText = sortedBy("return b.id.compareTo(a.id);", "text", "9\n100\n");
    EXPECT_EQ(outputOf(fixed(findingOf(asText, "number-as-text"))), "100\n9\n");
    for (const char* code : {"return Integer.parseInt(a.id) - Integer.parseInt(b.id);",
                             "return Integer.parseInt(b.id) - Integer.parseInt(a.id);"})
        EXPECT_THAT(faultsOf(sortedBy(code, "text", "9\n100\n")), IsEmpty());
}

TEST(NumberAsText, IsParsedWhereItCannotBeRetyped) {
    const Job job = jobOn("9\n100\n", "id int", "[map]\nkey = ['line']");
    EXPECT_EQ(outputOf(fixed(findingOf(job, "number-as-text"))), "9\n100\n");
}

} // namespace
} // namespace shufflescope::test
