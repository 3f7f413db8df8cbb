#include "engine/compare/difference.h"

#include "engine/compare/matching.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace shufflescope::test {
namespace {

using Counts = std::map<std::string, std::size_t>;

/// Sorted by letter and number, with a call and a line for each letter.
Job lettersJob(std::string data = "a,2\nb,1\na,1\nb,2\nc,3\n") {
    Job job = keyJob(std::move(data), {{"letter", Type::Text}, {"number", Type::Int}});
    job.group = groupBy({"letter"});
    job.reduce.editForm().each = Each::Group;
    return job;
}

Difference differenceOf(const Job& a, const Job& b, std::size_t mostListed = 100) {
    Progress progress;
    return compareRuns(runOf(a), runOf(b), progress, mostListed);
}

Counts countsOf(const Difference& difference) {
    Counts counts;
    for (const Section& section : difference.sections)
        counts[section.id] = section.count;
    return counts;
}

Counts countsOf(const Job& a, const Job& b) {
    return countsOf(differenceOf(a, b));
}

TEST(Difference, JobsThatDoTheSameHaveNone) {
    Job spelt = lettersJob();
    spelt.sort.editForm().by = {{"letter"}, {"number"}};
    EXPECT_TRUE(differenceOf(lettersJob(), spelt).empty());
    EXPECT_TRUE(differenceOf(lettersJob(""), lettersJob("")).empty());
}

TEST(Difference, CallsSplitOneWayAndMergeTheOther) {
    Job ungrouped = lettersJob();
    ungrouped.group = {};
    const Difference difference = differenceOf(lettersJob(), ungrouped);
    ASSERT_EQ(countsOf(difference), (Counts{{"call-split", 2}, {"opens-only-in-b", 2}, {"line-only-in-b", 2}}));
    EXPECT_EQ(difference.sections[1].instances[0].sentence.toStdString(),
              "(\"a\", 2) from line 1 opens a call in B. In A it is a later value of a call.");
    EXPECT_EQ(difference.sections[2].instances[1].record, RecordId(3));
    EXPECT_EQ(difference.changes.a.calls[1], CallChange::Split);
    EXPECT_EQ(difference.changes.a.calls[2], CallChange::None);
    EXPECT_EQ(difference.changes.b.calls[3], CallChange::Split);
    EXPECT_EQ(countsOf(ungrouped, lettersJob()),
              (Counts{{"call-merged", 2}, {"opens-only-in-a", 2}, {"line-only-in-a", 2}}));
}

TEST(Difference, CallsThatTradeRecordsAreRegrouped) {
    Job byNumber = lettersJob();
    byNumber.sort.editForm().by = {{"number"}, {"letter"}};
    byNumber.group = groupBy({"number"});
    EXPECT_EQ(countsOf(lettersJob(), byNumber), (Counts{{"call-regrouped", 2},
                                                        {"opens-only-in-a", 1},
                                                        {"opens-only-in-b", 1},
                                                        {"line-only-in-a", 1},
                                                        {"line-only-in-b", 1}}));
}

TEST(Difference, AnotherSortReordersValuesAndLines) {
    Job a = lettersJob("a,1\na,2\na,3\nb,1\n");
    a.reduce.editForm().each = Each::Record;
    Job b = a;
    b.sort.editForm().by = {{"letter"}, {"number", true}};
    EXPECT_EQ(
        countsOf(a, b),
        (Counts{
            {"call-reordered", 1}, {"opens-only-in-a", 1}, {"opens-only-in-b", 1}, {"line-other-order", 2}}));
}

TEST(Difference, AnotherReducerMovesRecordsAndLines) {
    const Job one = keyJob("1\n2\n3\n4\n5\n", {{"number", Type::Int}});
    Job two = one;
    two.partition = {.reducers = 2,
                     .rule = PartitionByFields{.method = PartitionMethod::Modulo, .by = {"number"}}};
    EXPECT_EQ(countsOf(one, two), (Counts{{"reducers", 1}, {"other-reducer", 3}, {"line-other-part", 3}}));
}

TEST(Difference, RecordsAreMatchedByLineWhenRowsAreNumberedDifferently) {
    const Job all = keyJob("5\n1\n3\n", {{"number", Type::Int}});
    Job skipping = all;
    skipping.input.skip = 1;
    EXPECT_EQ(countsOf(all, skipping), (Counts{{"record-only-in-a", 1}, {"line-only-in-a", 1}}));
    EXPECT_EQ(counterpart(runOf(all), RecordId(2), runOf(skipping)), RecordId(1));
    EXPECT_EQ(counterpart(runOf(all), RecordId(0), runOf(skipping)), std::nullopt);
}

TEST(Difference, AFilterDropsRecordsWithoutSplittingCalls) {
    Job filtered = lettersJob();
    filtered.map.where = "number > 1";
    EXPECT_EQ(
        countsOf(lettersJob(), filtered),
        (Counts{
            {"record-only-in-a", 2}, {"opens-only-in-b", 2}, {"line-only-in-a", 2}, {"line-only-in-b", 2}}));
}

TEST(Difference, EmitsOfOneLineAreMatchedInOrder) {
    const Job once = keyJob("1\n2\n", {{"number", Type::Int}});
    Job twice = once;
    twice.map.editJava().fields = {{"number", Type::Int}};
    twice.map.editJava().code = "emit(number); emit(number + 10);";
    EXPECT_EQ(countsOf(once, twice), (Counts{{"record-only-in-b", 2}, {"line-only-in-b", 2}}));
    EXPECT_EQ(counterpart(runOf(once), RecordId(1), runOf(twice)), RecordId(2));
}

TEST(Difference, AJavaReducersLinesLeadToTheirRecordsAndCleanupToNone) {
    Job silent = lettersJob("a,1\na,2\n");
    silent.map = {.key = {"letter"}, .value = {"number"}};
    silent.reduce = {.rule = ReduceByJava{.code = "return;"}};
    Job talking = silent;
    talking.reduce = {.rule = ReduceByJava{.code = "for (Value value : values) write(value.number);",
                                           .cleanup = "write(\"end\");"}};
    const Difference difference = differenceOf(silent, talking);
    ASSERT_EQ(countsOf(difference), (Counts{{"line-only-in-b", 3}}));
    const std::vector<Instance>& lines = difference.sections[0].instances;
    EXPECT_EQ(lines[0].record, RecordId(0));
    EXPECT_EQ(lines[1].record, RecordId(1));
    EXPECT_EQ(lines[2].record, std::nullopt);
}

TEST(Difference, OfDifferentInputsOnlyTheLinesAreCompared) {
    EXPECT_EQ(countsOf(lettersJob("a,1\nb,1\n"), lettersJob("b,1\nc,1\n")),
              (Counts{{"different-input", 1}, {"line-only-in-a", 1}, {"line-only-in-b", 1}}));
}

TEST(Difference, AnExtraCopyOfALineIsNoChangeOfOrder) {
    const InputSpec words{.format = Format::Csv, .separator = ",", .header = false, .fields = {{"word"}}};
    EXPECT_EQ(countsOf(echoJob("x\ny\nx\np\n", words), echoJob("y\nx\nq\n", words)),
              (Counts{{"different-input", 1}, {"line-only-in-a", 2}, {"line-only-in-b", 1}}));
}

TEST(Difference, AJobThatFailsIsNamed) {
    Job broken = lettersJob();
    broken.sort.editForm().by = {{"nothing"}};
    const Difference difference = differenceOf(lettersJob(), broken);
    EXPECT_EQ(countsOf(difference), (Counts{{"b-fails", 1}}));
    EXPECT_EQ(difference.verdict.toStdString(), "B fails, so there is no output to compare.");
    EXPECT_EQ(countsOf(lettersJob("a,x\n"), lettersJob("a,x\n")), (Counts{{"a-fails", 1}, {"b-fails", 1}}));
}

TEST(Difference, CountsAreFullAndListsAreBounded) {
    std::mt19937 random(1);
    std::string data;
    std::map<std::string, std::set<std::size_t>> numbersOfLetter;
    for (int row = 0; row < 150'000; ++row) {
        const std::string letter = "k" + std::to_string(random() % 90'000);
        const std::size_t number = random() % 4;
        numbersOfLetter[letter].insert(number);
        data += letter + "," + std::to_string(number) + "\n";
    }
    Counts expected;
    for (const auto& [letter, numbers] : numbersOfLetter) {
        expected["call-split"] += numbers.size() > 1 ? 1 : 0;
        expected["opens-only-in-b"] += numbers.size() - 1;
        expected["line-only-in-b"] += numbers.size() - 1;
    }
    Job grouped = lettersJob(data);
    grouped.partition = {.reducers = 3, .rule = PartitionByFields{.by = {"letter"}}};
    Job ungrouped = grouped;
    ungrouped.group = {};
    const Difference difference = differenceOf(grouped, ungrouped, 7);
    EXPECT_EQ(countsOf(difference), expected);
    EXPECT_THAT(difference.sections, testing::Each(testing::Field(&Section::instances, testing::SizeIs(7))));
}

TEST(Difference, CanBeCancelled) {
    const auto run = runOf(lettersJob());
    Progress progress;
    progress.cancel();
    EXPECT_THROW(compareRuns(run, run, progress), Cancelled);
}

} // namespace
} // namespace shufflescope::test
