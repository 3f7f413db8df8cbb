#include "tests/engine/java/java_fixture.h"

#include <gmock/gmock.h>

#include <numeric>

namespace shufflescope::java {
namespace {

TestRecords counting(std::size_t count) {
    std::vector<std::optional<std::int64_t>> numbers(count);
    std::iota(numbers.begin(), numbers.end(), std::int64_t{100'000});
    return TestRecords({intField("n", numbers)});
}

std::string reducerError(const Code& code) {
    return errorFrom([&] { counting(1).reduce(code); });
}

std::string timesOver(std::string_view text, std::size_t count) {
    std::string repeated;
    while (count-- > 0)
        repeated += text;
    return repeated;
}

TEST(JavaGuards, EndlessWorkFailsAtItsLine) {
    for (const char* code :
         {"\nwhile (true) {}", "\nfor (;;) write(1);", "\ndo { continue; } while (key.n > 0);",
          "String s = \"é\".repeat(99999);\nwhile (true) s.hashCode();",
          "String s = \"a\".repeat(999999);\ns.indexOf(s.substring(500000) + 'b');",
          "String s = \"a\".repeat(999999);\ns.replaceAll(\"a*b|a\", \"\");"})
        EXPECT_THAT(reducerError({code}), testing::ContainsRegex("^reduce.java:2:.*too many steps")) << code;
}

TEST(JavaGuards, EndlessGrowthFails) {
    for (const char* code : {"String s = \"x\"; while (true) s += s;", "int[] all = new int[2000000000];",
                             "StringBuilder b = new StringBuilder(\"x\"); for (;;) b.append(b);",
                             "String.format(\"%2000000000d\", 1);", "\"abc\".repeat(2000000000);"})
        EXPECT_THAT(reducerError({code}), testing::HasSubstr("OutOfMemoryError")) << code;
}

TEST(JavaGuards, StateCannotGrowWithoutEndAcrossCalls) {
    const TestRecords records = counting(1);
    Machine reducer =
        records.machine(Hook::Reducer, {.body = "kept[n++] = big + n;",
                                        .state = "String[] kept = new String[999]; int n;"
                                                 "String big = \"x\".repeat(1000).repeat(1000);"});
    const std::array group{RecordId(0)};
    EXPECT_THAT(errorFrom([&] {
                    for (int call = 0; call < 999; ++call)
                        reducer.reduce(group, {});
                }),
                testing::HasSubstr("OutOfMemoryError"));
}

TEST(JavaGuards, GarbageDoesNotCountAndListsGrowCheaply) {
    EXPECT_THAT(counting(50'000).reduce({.body = R"(
            String list = "", wide = "x".repeat(100).repeat(50);
            String[] ends = {"", ""}, same = ends;
            for (Value v : values) {
                ends[key.n % 2] = (wide + key.n).substring(5000);
                list += key.n + ",";
                kept.append(key.n % 10);
            }
            write(list.length(), list.substring(349993), same[0], same[1]);)",
                                         .state = "StringBuilder kept = new StringBuilder();",
                                         .cleanup = "write(kept.length(), kept.substring(49997));"}),
                testing::ElementsAre("350000|149999,|149998|149999", "50000|789"));
}

TEST(JavaGuards, AppendingLeavesOtherStringsAlone) {
    EXPECT_THAT(counting(1).reduce({R"(String s = "a" + key.n, t = s + "t", u = s + "u"; write(s, t, u);)"}),
                testing::ElementsAre("a100000|a100000t|a100000u"));
}

TEST(JavaGuards, DeepCodeIsRefused) {
    constexpr std::size_t depth = 5000;
    for (const std::string& code :
         {"int x = " + timesOver("(", depth), timesOver("{", depth), "int x = " + timesOver("- ", depth) + "1;",
          "int x = 1" + timesOver("+1", depth) + ";", "\"\"" + timesOver(".trim()", depth) + ";",
          timesOver("if (true) ; else ", depth), timesOver("x = ", depth), "@A" + timesOver("(", depth),
          "int x = " + timesOver("(int) ", depth), timesOver("switch (1) { default: ", 1000)})
        EXPECT_THAT(reducerError({code}), testing::HasSubstr("more than 200 deep")) << code.substr(0, 30);
}

TEST(JavaGuards, FaultsNameTheirPieceOfCode) {
    EXPECT_THAT(reducerError({.state = "int x = 1 / 0;"}),
                testing::StartsWith("reduce.state:1:11: ArithmeticException"));
    EXPECT_THAT(reducerError({.cleanup = "int[] x = {};\nx[0]++;"}),
                testing::StartsWith("reduce.cleanup:2:3: ArrayIndexOutOfBoundsException"));
    EXPECT_THAT(reducerError({"Integer.parseInt(\"1x\");"}),
                testing::StartsWith("reduce.java:1:9: NumberFormatException"));
    EXPECT_THAT(reducerError({"String s = null; s.length();"}),
                testing::StartsWith("reduce.java:1:18: NullPointer"));
    EXPECT_THAT(reducerError({"var it = values.iterator(); it.next(); it.next();"}),
                testing::HasSubstr("NoSuchElement"));
}

TEST(JavaGuards, ALongCallCanBeCancelled) {
    const TestRecords records = counting(1);
    Machine sort = records.machine(Hook::Sort, {"while (true) {}"});
    Progress progress;
    sort.watch(progress);
    progress.cancel();
    EXPECT_THROW(sort.compare(RecordId(0), RecordId(0)), Cancelled);
}

} // namespace
} // namespace shufflescope::java
