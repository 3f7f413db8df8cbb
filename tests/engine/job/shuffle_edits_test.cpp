#include "engine/job/edits.h"
#include "engine/job/job_file.h"
#include "engine/job/shuffle_edits.h"
#include "engine/job/validate.h"

#include <gtest/gtest.h>

namespace shufflescope::test {
namespace {

Job salesWith(const std::string& map) {
    return parseJob(
        "version = 1\n[input]\nformat = 'csv'\nheader = false\ntext = 'a,b c,1,2'\nfields = [{name = 'shop'}, "
        "{name = 'note'}, {name = 'price', type = 'int'}, {name = 'sold', type = 'int'}]\n[map]\n" +
            map,
        "job.toml");
}

Names aggregatesOf(const Job& job) {
    validateSettings(job);
    Names texts;
    std::ranges::transform(job.combine.form().columns, std::back_inserter(texts), &ReduceColumn::toString);
    return texts;
}

TEST(ShuffleEdits, TheCombinerFollowsTheValue) {
    Job job =
        salesWith("key = ['shop']\nvalue = ['price', 'sold']\n[combine]\ncolumns = ['max(price)', 'count()']");
    renameField(job, "price", "cost");
    job.map.value.emplace_back("note");
    reconcile(job);
    EXPECT_EQ(aggregatesOf(job), (Names{"max(cost)", "count()", "min(note)"}));
    moveIntoKey(job, {"cost"});
    EXPECT_EQ(aggregatesOf(job), (Names{"count()", "min(note)"}));
    setKey(job, {"shop"});
    EXPECT_EQ(aggregatesOf(job), (Names{"count()", "min(note)", "sum(cost)"}));
    job.input.fields[2].type = Type::Text;
    reconcile(job);
    EXPECT_EQ(aggregatesOf(job), (Names{"count()", "min(note)", "min(cost)"}));
}

TEST(ShuffleEdits, WordsFollowTheirField) {
    Job job = salesWith("key = ['shop']\nvalue = ['price']");
    addCombiner(job);
    setWords(job, "note");
    EXPECT_EQ(aggregatesOf(job), Names{"sum(n)"});
    renameField(job, "note", "word");
    renameField(job, "word", "remark");
    EXPECT_EQ(job.map.words()->field, "remark");
    EXPECT_EQ(job.map.key, Names{"word"});
    job.input.fields[1].type = Type::Int;
    reconcile(job);
    EXPECT_EQ(job.map.words()->field, "shop");
    setWords(job, {});
    EXPECT_EQ(aggregatesOf(job), (Names{"sum(remark)", "sum(price)", "sum(sold)"}));
}

} // namespace
} // namespace shufflescope::test
