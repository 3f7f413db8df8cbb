#include "engine/job/edits.h"
#include "engine/job/job_file.h"
#include "tests/support/random_job.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view eightLines = R"(version = 1
[input]
path = "in.csv"
format = "csv"
fields = [{ name = "year", type = "int" }, { name = "temp", type = "int" }]
[map]
key = ["year"]
value = ["temp"]
)";

std::string errorIn(const std::string& toml) {
    try {
        parseJob(toml, "job.toml");
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

std::string errorAfterEightLines(const std::string& rest) {
    return errorIn(std::string(eightLines) + rest);
}

TEST(JobFile, RandomJobsSurviveBeingWrittenAndRead) {
    for (unsigned seed = 1; seed < 400 && !HasFailure(); seed += 2) {
        const RandomJob random(seed);
        const std::string toml = formatJob(random.job, {});
        EXPECT_TRUE(parseJob(toml, "job.toml") == random.job) << toml;
    }
}

TEST(JobFile, EveryInputSettingSurvives) {
    Job job = parseJob(eightLines, "/jobs/job.toml");
    job.source = {.paths = {"/jobs/in.csv", "/data/März"}, .encoding = "UTF-16"};
    job.input = {
        Format::Regex,   ";", true, false, 2, R"re((\d+) '(.*)")re", Decimal::Comma, DateOrder::DayFirst,
        job.input.fields};
    job.input.fields[0].column = std::size_t{2};
    job.input.fields[1] = {.name = "temp", .type = Type::Date, .column = "When?", .pattern = "d 'of' MMM"};
    job.badRecords = BadRecords::Skip;
    job.outputSeparator = "";
    for (const char* title : {"a \"b\" \\ c", "two\nlines'", "\ttab\x7f", "é\u00A0\u2028'\\"}) {
        job.title = title;
        const std::string toml = formatJob(job, "/jobs");
        EXPECT_THAT(toml, HasSubstr(R"(path = ["in.csv", "../data/März"])"));
        EXPECT_TRUE(parseJob(toml, "/jobs/job.toml") == job) << toml;
    }
}

TEST(JobFile, AnUnknownNameGivesItsLineAndTheNearestOne) {
    EXPECT_THAT(errorAfterEightLines("[partition]\nreducer = 2"),
                AllOf(HasSubstr("job.toml:10:"), HasSubstr("\"reducers\"")));
    EXPECT_THAT(errorAfterEightLines("[sort]\nby = [\n'yaer']"),
                AllOf(HasSubstr("job.toml:11:"), HasSubstr("\"year\"")));
    EXPECT_THAT(errorAfterEightLines("[reduce]\neach = 'grup'"),
                AllOf(HasSubstr("job.toml:10:"), HasSubstr("mean \"group\"")));
}

TEST(JobFile, AWrongSettingGivesItsLine) {
    for (const char* rest : {"[partition]\nreducers = '2'", "[partition]\nreducers = 10001",
                             "[group]\nby = ['temp']", "[reduce]\ncolumns = ['sum(temp)']", "[sort]\nby = = 1"})
        EXPECT_THAT(errorAfterEightLines(rest), HasSubstr("job.toml:10:")) << rest;
}

TEST(JobFile, ANewerVersionIsRefusedBeforeItsKeysAre) {
    EXPECT_THAT(errorIn("version = 2\nfuture = true"), HasSubstr("version 2"));
    EXPECT_THAT(errorIn("title = 'x'"), HasSubstr("version = 1"));
}

TEST(Edits, AnOrderFieldLeadsOnlyTheTextOfItsOwnColumn) {
    Job job;
    job.input = {.format = Format::Csv,
                 .fields = {{.name = "shop"}, {.name = "at", .type = Type::Double, .pattern = "*"}}};
    job.map.key = {"shop"};
    setSort(job, {{"shop"}});
    EXPECT_EQ(namesOf(job.sort.form().by), Names{"shop"});
    job.input.fields[0].column = job.input.fields[1].column = std::size_t{1};
    setSort(job, {{"shop"}});
    EXPECT_EQ(namesOf(job.sort.form().by), (Names{"at", "shop"}));
}

} // namespace
} // namespace shufflescope::test
