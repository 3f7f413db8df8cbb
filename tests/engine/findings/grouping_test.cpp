#include "engine/job/hooks.h"
#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* coldestYears = "1990 -12\n1992 15\n1991 -3\n";
constexpr const char* yearThenTemp = "return a.year != b.year ? a.year - b.year : a.temp - b.temp;";

TEST(ScatteredGroup, ShowsTheKeyThatComesBetween) {
    for (const GroupSpec& group : {groupBy({"year"}), GroupSpec{.rule = JavaCode{"return a.year - b.year;"}}}) {
        Job job = coldestJob();
        job.sort.editForm().by = {{"temp"}, {"year"}};
        job.group = group;
        EXPECT_THAT(faultsOf(job), ElementsAre("scattered-group"));
        const Finding finding = findingOf(job, "scattered-group");
        EXPECT_THAT(proofOf(finding), ElementsAre(6, 2, 3));
        EXPECT_EQ(outputOf(fixed(finding)), coldestYears);
    }
}

TEST(ScatteredGroup, IsMendedByTheGroupingItselfWhereNoFieldWillDo) {
    Job job = jobOn("a\nB\nA\n", "word text", "[map]\nkey = ['word']");
    job.partition.editJava().code = "return 0;";
    job.group.editJava().code = "return a.word.compareToIgnoreCase(b.word);";
    EXPECT_EQ(outputOf(fixed(findingOf(job, "scattered-group"))), "A\na\nB\n");
}

TEST(MissingGrouping, IsFoundWithAFormAndWithJava) {
    for (const char* sort : {"", yearThenTemp}) {
        Job job = coldestJob();
        setJava(job, java::Hook::Sort, sort);
        job.group = {};
        EXPECT_THAT(faultsOf(job), ElementsAre("missing-grouping"));
        const Finding finding = findingOf(job, "missing-grouping");
        EXPECT_THAT(proofOf(finding), ElementsAre(1, 6));
        EXPECT_EQ(outputOf(fixed(finding)), coldestYears);
    }
}

TEST(MissingGrouping, SparesAJobThatWritesEveryRecord) {
    Job job = coldestJob();
    job.group = {};
    job.reduce = {};
    EXPECT_THAT(faultsOf(job), IsEmpty());
}

TEST(KeyChanges, NotesOnlyAFieldThatVaries) {
    Job job = coldestJob();
    job.partition.reducers = 1;
    job.reduce = {.rule = ReduceByJava{.code = "int n = 0; for (Value v : values) n++; write(key.year, n);"}};
    EXPECT_THAT(reportOf(job).findings, IsEmpty());
    job.reduce = {.rule = ReduceByJava{.code = "int n = 0; for (Value v : values) n++; write(key.temp, n);"}};
    EXPECT_THAT(proofOf(findingOf(job, "key-changes")), ElementsAre(1, 3));
}

TEST(MissingGrouping, SparesACountForEachWholeKey) {
    Job job = coldestJob();
    job.group = {};
    job.reduce.editForm().columns = {{.field = "year"}, {.field = "temp"}, {.aggregate = Aggregate::Count}};
    EXPECT_THAT(faultsOf(job), IsEmpty());
    job.reduce.editForm().columns = {{.field = "year"}, {.aggregate = Aggregate::Count}};
    EXPECT_THAT(faultsOf(job), ElementsAre("missing-grouping"));

    const std::string count = "int n = 0; for (Value v : values) n++; ";
    for (const std::string& code :
         {count + "write(key.year, key.temp, n);",
          "String name = key.year + \":\" + key.temp; " + count + "write(name, n);"}) {
        job.reduce = {.rule = ReduceByJava{.code = code}};
        EXPECT_THAT(faultsOf(job), IsEmpty());
    }
    for (const char* write : {"write(key.year, n);", "write(key.year, key.temp);",
                              "write(key.year, first, key.temp);", "write(key.year, key.temp - first);"}) {
        job.reduce = {.rule = ReduceByJava{.code = "int first = key.temp; " + count + write}};
        EXPECT_THAT(faultsOf(job), ElementsAre("missing-grouping"));
    }
}

} // namespace
} // namespace shufflescope::test
