#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Job reducing(std::string data, const QString& valueType, const std::string& reducer) {
    return jobOn(std::move(data), "id int, amount " + valueType,
                 "[map]\nkey = ['id']\nvalue = ['amount']\n[reduce]\n" + reducer);
}

TEST(OrderDependent, MovesTheValueIntoTheKey) {
    for (const char* reducer :
         {"each = 'group'", "java = 'for (Value v : values) { write(key.id, v.amount); break; }'"}) {
        const Job job = reducing("1,7\n2,5\n1,3\n", "int", reducer);
        const Finding finding = findingOf(job, "order-dependent");
        EXPECT_EQ(finding.severity, Severity::Warning);
        EXPECT_THAT(proofOf(finding), ElementsAre(0, 2));
        EXPECT_EQ(outputOf(*finding.demonstration.value().job), "1 3\n2 5\n");
        EXPECT_EQ(outputOf(fixed(finding)), "1 3\n2 5\n");
    }
}

TEST(OrderDependent, IsNotFooledByATieThatReadsTheSameReversed) {
    const Job job = reducing("1,7\n1,3\n1,7\n", "int", "limit = 1");
    EXPECT_EQ(outputOf(*findingOf(job, "order-dependent").demonstration.value().job), "1 3\n");
}

TEST(OrderDependent, IsANoteIfOnlyLinesChangePlaces) {
    EXPECT_EQ(findingOf(reducing("1,7\n1,3\n", "int", ""), "order-dependent").severity, Severity::Note);
}

TEST(OrderDependent, SparesIdenticalLines) {
    EXPECT_THAT(reportOf(reducing("1,7\n1,7\n1,7\n", "int", "limit = 2")).findings, IsEmpty());
}

TEST(OrderDependent, SparesTheRoundingOfSums) {
    const std::string sum = "java = 'double sum = 0; for (Value v : values) sum += v.amount; ";
    for (const std::string& reducer : Names{"each = 'group'\ncolumns = ['sum(amount)', 'avg(amount)']",
                                            sum + "write(sum);'", sum + "write(\"total=\" + sum + \"!\");'"})
        EXPECT_THAT(
            reportOf(reducing("1,0.1\n1,0.2\n1,0.3\n2,0.1\n2,0.2\n2,-0.3\n", "double", reducer)).findings,
            IsEmpty());
}

TEST(OrderDependent, WarnsOfAJoinOnlyIfItsTagIsNotSorted) {
    Job job = jobOn("1,0,Ann\n1,1,pen\n1,1,ink\n", "id int, tag int, word text", R"(
        [map]
        key = ['id', 'tag']
        value = ['word']
        [partition]
        by = ['id']
        [group]
        by = ['id']
        [reduce]
        java = 'String name = ""; for (Value v : values) { if (key.tag == 0) name = v.word; else write(name, v.word); }')");
    EXPECT_THAT(faultsOf(job), IsEmpty());
    job.sort.editForm().by = {{"id"}};
    EXPECT_THAT(faultsOf(job), ElementsAre("order-dependent"));
}

TEST(OrderDependent, SparesAMeanOnTheEdgeOfItsLastDigit) {
    // The sum is 0.6 in one order and 0.6000000000000001 in another.
    const std::string data = "1,0.1\n1,0.2\n1,0.3\n";
    Job mean = reducing(data, "double",
                        "java = 'double sum = 0; for (Value v : values) sum += v.amount; "
                        "write(Math.ceil(sum / 3 * 10) / 10);'");
    const std::string inOrder = outputOf(mean);
    mean.sort.ties = 1;
    ASSERT_NE(outputOf(mean), inOrder);
    EXPECT_THAT(reportOf(mean).findings, IsEmpty());
    EXPECT_THAT(faultsOf(reducing("1,0.1\n1,0.2\n", "double", "limit = 1")), ElementsAre("order-dependent"));
}

TEST(OrderDependent, ExplainsACrashOnlyIfAnotherOrderAvoidsIt) {
    const std::string share = "java = 'int all = 0; for (Value v : values) "
                              "if (v.amount >= 10) all = v.amount; else write(key.id, 100 * v.amount / all);'";
    // Reversing all ties would only move the crash to the other group.
    const Finding finding = findingOf(reducing("1,2\n1,10\n2,20\n2,5\n", "int", share), "order-dependent");
    EXPECT_EQ(finding.severity, Severity::Error);
    EXPECT_THAT(proofOf(finding), ElementsAre(0, 1));
    EXPECT_EQ(outputOf(fixed(finding)), "1 20\n2 25\n");
    EXPECT_THAT(faultsOf(reducing("1,2\n1,3\n", "int", share)), IsEmpty());
}

} // namespace
} // namespace shufflescope::test
