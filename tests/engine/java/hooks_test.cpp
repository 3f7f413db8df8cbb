#include "tests/engine/java/java_fixture.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

namespace shufflescope::java {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TestRecords readings() {
    return TestRecords({intField("year", {1990, 1990, 1991}), intField("air_temp", {5, -3, std::nullopt})},
                       {textField("station", {"Oslo", "Tromsø", "Bergen"})});
}

TEST(JavaHooks, AFilterIsAConditionOrABody) {
    const TestRecords records = readings();
    for (const char* code :
         {"air_temp != null && airTemp > 0", "if (air_temp == null) return false; return air_temp > 0;"}) {
        Machine filter = records.machine(Hook::Filter, {code});
        EXPECT_THAT((std::vector{filter.filter(0), filter.filter(1), filter.filter(2)}),
                    ElementsAre(true, false, false));
    }
    EXPECT_THAT(errorFrom([&] { records.machine(Hook::Filter, {"year > 0 &&\n air_temp > 0"}).filter(2); }),
                HasSubstr("map.where:2:2: NullPointerException: air_temp is null"));
}

TEST(JavaHooks, AMapperEmitsTheDeclaredTypes) {
    TestRecords records = readings();
    records.signature.emitted = {{"word", Type::Text}, {"temp", Type::Double}, {"day", Type::Date}};
    Machine mapper =
        records.machine(Hook::Mapper, {R"(for (String w : station.split("r")) emit(w, air_temp, 86400000);)"});
    std::vector<std::string> lines;
    for (const std::size_t row : {1, 2})
        mapper.map(row, [&](std::span<const Value> values) { lines.push_back(lineOf(values)); });
    EXPECT_THAT(lines,
                ElementsAre("T|-3.0|1970-01-02", "omsø|-3.0|1970-01-02", "Be||1970-01-02", "gen||1970-01-02"));
    EXPECT_THAT(errorFrom([&] { records.machine(Hook::Mapper, {"emit(station);"}); }),
                HasSubstr("word, temp, day"));
    EXPECT_THAT(errorFrom([&] { records.machine(Hook::Mapper, {"emit(1, 2, 3);"}); }),
                HasSubstr("map.java:1:6"));
}

TEST(JavaHooks, TheKeyAndTheValueChangeAsValuesAreFetched) {
    EXPECT_THAT(readings().reduce({R"(
        Value first = null;
        for (Value v : values) { first = v; write(key, v); break; }
        for (Value v : values) write(key.airTemp, "" + key.airTemp, first.station, null, true);
        context.write(key.year, values.iterator().hasNext());)"}),
                ElementsAre("1990|5|Oslo", "-3|-3|Tromsø||true", "|null|Bergen||true", "1991|false"));
    EXPECT_THAT(
        readings().reduce({"Iterator<Text> it = values.iterator(); while (it.hasNext()) write(it.next());"}),
        ElementsAre("Oslo", "Tromsø", "Bergen"));
}

TEST(JavaHooks, ANullStringIsFormattedAsJavaDoes) {
    const TestRecords records({intField("n", {1})});
    EXPECT_THAT(records.reduce({R"(String s = null; write(String.format("%b %s %b", s, s, ""));)"}),
                ElementsAre("false null true"));
}

TEST(JavaHooks, ADateIsMillisecondsButIsWrittenAsADate) {
    const TestRecords records({{"day", Type::Date, {Value::of(Kind::Day, 86'400'000'000)}}});
    EXPECT_THAT(records.reduce({"write(key.day, key.day + 1);"}), ElementsAre("1970-01-02|86400001"));
}

TEST(JavaHooks, StateLivesUntilTheCleanup) {
    EXPECT_THAT(readings().reduce({.body = "for (Value v : values) seen[n++] = v.station.toUpperCase();",
                                   .state = "private int n; String[] seen = new String[4];",
                                   .cleanup = R"(write(n, String.join(",", seen));)"}),
                ElementsAre("3|OSLO,TROMSØ,BERGEN,null"));
}

TEST(JavaHooks, AKeptKeyIsTheLastOneByTheCleanup) {
    Job job = test::keyJob("a,1\na,2\n", {{"city"}, {"n", Type::Int}});
    job.group = groupBy({"city"});
    job.reduce = {.rule =
                      ReduceByJava{.code = "kept = key;", .state = "Key kept;", .cleanup = "write(kept.n);"}};
    EXPECT_EQ(test::outputOf(job), "2\n");
}

TEST(JavaHooks, AWritableIsNotKeptWithoutACopy) {
    const TestRecords records({textField("city", {"a"})}, {intField("n", {1})});
    for (const Code& code :
         std::vector<Code>{{"last = key;", "Text last;"},
                           {"Text t = new Text(); for (Value v : values) t = v.n > 0 ? key.city : key.city;"},
                           {"var it = values.iterator(); IntWritable n = it.next().n; while (it.hasNext()) { "
                            "write(n); it.next(); }"},
                           {"var it = values.iterator(); Value v = it.next(); write(v.compareTo(it.next()));"}})
        EXPECT_THAT(errorFrom([&] { records.reduce(code); }), HasSubstr("kept without a copy")) << code.body;
}

TEST(JavaHooks, HadoopsCallsAreNotTakenLoosely) {
    EXPECT_THAT(errorFrom([] { readings().reduce({.cleanup = "void cleanUp(Context c) {}"}); }),
                HasSubstr("does not override cleanup"));
    Job job = test::keyJob("a\n", {{"city"}});
    job.reduce.editJava().code = "Text t = null; context.write(key, t);";
    EXPECT_THAT(test::outputOf(job), HasSubstr("t is null. On Hadoop"));
}

TEST(JavaHooks, StatementsRunAsInJava) {
    EXPECT_THAT(readings().reduce({R"(
        String out = "";
        for (int i = 0, j = 9; i < 5; i++, j--) {
            switch (i) {
                case 0: out += "a"; // Falls through.
                case 1: out += "b"; break;
                case 2: continue;
                default: out += j;
            }
            out += '.';
        }
        int[] counts = {1, 2};
        int k = 0;
        do counts[k++] *= 2.6; while (k < counts.length);
        switch (out.substring(0, 2)) { case "x", "ab" -> k = -1; default -> { k = -2; } }
        write(out, counts[0], counts[1], k);)"}),
                ElementsAre("ab.b.6.5.|2|5|-1"));
}

TEST(JavaHooks, UsageListsWhatTheCodeNames) {
    const Signature signature = readings().signature;
    const ProgramPtr reducer =
        compile(Hook::Reducer, {"for (Value v : values) write(key.airTemp); write(key.year);"}, signature);
    EXPECT_THAT(usageOf(*reducer).keyFields, ElementsAre(1, 0));
    EXPECT_THAT(usageOf(*reducer).keyFieldsAfterLoop, ElementsAre(0));
    EXPECT_THAT(usageOf(*reducer).valueFields, ElementsAre());
    EXPECT_FALSE(usageOf(*compile(Hook::Partitioner, {"return key.year % 2;"}, signature)).readsNumPartitions);
    EXPECT_TRUE(
        usageOf(*compile(Hook::Partitioner, {"int getPartition(K k, V v, int n) { return 1 % n; }"}, signature))
            .readsNumPartitions);
}

TEST(JavaHooks, ThePathHasTheRealValues) {
    const TestRecords records = readings();
    Machine sort = records.machine(Hook::Sort, {"if (a.year > b.year) return 1;\n"
                                                "int c = Integer.compare(a.airTemp, b.airTemp);\n"
                                                "c *= 2;\n"
                                                "return -c;"});
    std::vector<PathStep> path;
    sort.record(&path);
    EXPECT_EQ(sort.compare(RecordId(0), RecordId(1)), -2);
    sort.record(nullptr);
    sort.compare(RecordId(0), RecordId(1));
    std::vector<std::string> steps;
    steps.reserve(path.size());
    for (const PathStep& step : path)
        steps.push_back(std::to_string(step.line) + ' ' + step.text.toStdString());
    EXPECT_THAT(steps,
                ElementsAre("1 a.year > b.year: 1990 > 1990 is false",
                            "2 int c = Integer.compare(a.airTemp, b.airTemp): Integer.compare(5, -3) is 1",
                            "3 c *= 2: c is 2", "4 return -c: -2"));
}

} // namespace
} // namespace shufflescope::java
