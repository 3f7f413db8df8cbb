#include "tests/engine/java/java_fixture.h"

#include <gmock/gmock.h>

namespace shufflescope::java {
namespace {

TestRecords visits() {
    TestRecords records({textField("user_name", {"ab", "ab", "ad"}), intField("time", {1, 5, 1})});
    records.signature.declared = {"String user_name"};
    records.signature.assumed = {"Visit.compare", "key.compareTo", "key.equals", "key.hashCode",
                                 "key.toString"};
    return records;
}

TEST(PastedJava, AWholeComparatorClass) {
    const std::string code = R"java(
        package com.example;
        import org.apache.hadoop.io.*;
        /** Newest first. */
        public static class KeyComparator extends WritableComparator implements RawComparator<Visit> {
            private static final int DESCENDING = -1;
            protected KeyComparator() { super(Visit.class, true); }
            @SuppressWarnings("rawtypes")
            @Override
            public int compare(final WritableComparable w1, WritableComparable w2) throws IOException {
                Visit a = (Visit) w1;
                Visit k2 = (Visit) w2;
                int cmp = a.getUserName().toString().compareTo(k2.getFirst().toString());
                if (cmp != 0) {
                    return cmp;
                }
                return DESCENDING * Visit.compare(a.getSecond().get(), ((Visit) w2).time);
            }
        })java";
    EXPECT_EQ(visits().compare(code, 0, 1), 1);
    EXPECT_EQ(visits().compare(code, 0, 2), 'b' - 'd');
}

TEST(PastedJava, TheWaysToCompareFields) {
    for (const char* code :
         {"return a.compareTo(b);", "return -1 * b.getTime().compareTo(a.getTime());",
          "return Integer.valueOf(a.time).compareTo(b.time);",
          "return new Integer(a.second).compareTo(b.second);",
          "IntWritable x = new IntWritable(a.time); return x.compareTo(b.getTIME());",
          "return a.equals(b) ? 0 : a.userName.equals(b.user_name) && !a.time.equals(b.time) ? -1 : 1;",
          R"(return a.toString().split("\t")[1].compareTo(b.toString().split("\t")[1]) / 4;)",
          "public int compareTo(Visit o) { return this.time < o.time && time >= getTime() ? -1 : 1; }"})
        EXPECT_EQ(visits().compare(code, 0, 1), -1) << code;
}

TEST(PastedJava, ATextKeyHasHadoopsOrderAndAStringHasJavas) {
    const TestRecords records({textField("word", {"\uFF5E", "\U0001F600"})});
    EXPECT_EQ(records.compare("return a.word.compareTo(b.word);", 0, 1), 0xFF5E - 0xD83D);
    EXPECT_EQ(records.compare("return new Text(a.word).compareTo(new Text(b.word));", 0, 1), 0xEF - 0xF0);
    EXPECT_LT(records.compare("Text x = (Text) a, y = (Text) b; return x.compareTo(y);", 0, 1), 0);
    EXPECT_EQ(records.compare("return a.get().length() + a.getLength();", 1, 0), 2 + 4);
}

TEST(PastedJava, APartitionerHashesAsItsClassesDo) {
    const TestRecords records = visits();
    const auto partition = [&](const std::string& result) {
        const std::string code =
            "@Override public int getPartition(Visit k, NullWritable v, int n) { return " + result + "; }";
        return records.machine(Hook::Partitioner, {code}).partition(RecordId(1), 7);
    };
    constexpr int textHash = (31 + 'a') * 31 + 'b';
    EXPECT_EQ(partition("k.getUserName().hashCode()"), 'a' * 31 + 'b');
    EXPECT_EQ(partition("new Text(k.userName).hashCode()"), textHash);
    EXPECT_EQ(partition("k.hashCode()"), 31 * textHash + 5);
    EXPECT_EQ(partition("Math.abs(k.getSecond().hashCode() * 127) % n"), 5 * 127 % 7);
}

TEST(PastedJava, AVariableMayGetItsValueOnEveryPath) {
    for (const char* code :
         {"int x; if (a.time > 9) x = 1; else x = 7; return x;",
          "int x; while (true) { x = 7; break; } return x;", "int x; do { x = 7; } while (x < 0); return x;",
          "int x; if (!(a.time > 0 && (x = 7) > 0)) return 0; return x;",
          "int x; switch (a.time) { case 0: return 0; case 2: default: x = 7; } return x;"})
        EXPECT_EQ(visits().compare(code, 0, 1), 7) << code;
}

TEST(PastedJava, WhatIsOutsideTheSubsetIsRefusedByNameAndPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) { return 0; }",
         "1:20: A job's Java cannot use a raw-byte comparator"},
        {"var f = x -> x;", "1:11: A job's Java cannot use lambdas"},
        {"List<String> names = new ArrayList<>();", "1:1: A job's Java cannot use collections such as List"},
        {"\n  try { return 1; } finally {}", "2:3: A job's Java cannot use \"try\""},
        {"System.out.println(1);", "1:1: A job's Java cannot use System"},
        {"return a instanceof Key ? 1 : 0;", "1:10: A job's Java cannot use \"instanceof\""},
        {"float f = 1;", "1:1: A job's Java cannot use float"},
        {"int x = 1;   int helper() { return x; }", "1:14: A job's Java cannot use methods declared"},
        {"return a.userName == b.userName ? 0 : 1;", "a.equals(b)"},
        {"return a.tiem;", "1:10: The key has no field \"tiem\". Did you mean \"time\"?"},
        {"return time;", "Did you mean \"a.time\"?"},
        {"return a.userName.lenght();", "Did you mean \"length\"?"},
        {"if (a.time > 0) return 1;", "Missing return statement"},
        {"while (true) { if (a.time > 0) break; }", "Missing return statement"},
        {"return 1L;", "1:8: 1L has the type long, which needs a cast to become int"},
        {"int x = 1\nreturn x;", "1:10: Expected \";\""},
        {"int x = 1; int x = 2;", "1:16: The variable \"x\" is already declared"},
        {"return 1; return 2;", "1:11: Unreachable statement"},
        {"while (false) {} return 0;", "1:15: Unreachable statement"},
        {"int x; while (a.time > 0) x = 1; return x;", "1:41: The variable \"x\" might not have a value"},
        {"int x; if (a.time > 0 || (x = 1) > 0) return x; return 0;", "might not have a value"},
        {"switch (a.time) { case 1: int x = 1; default: return x; }", "might not have a value"},
        {"int x; switch (a.time) { case 1 -> x = 1; } return x;", "might not have a value"},
        {"static int calls = 0; return 0;", "1:1: A local variable cannot be static"},
        {"Long x = 1; return 0;", "1 has the type int"},
        {"Integer x = 1; x += 1.5; return x;", "has the type double"},
        {"Long x = 1L; return (int) x;", "cannot be cast to int"},
        {"Text t = \"a\"; return 0;", "has the type String, but Text is needed"},
        {"String s = new Text(); return 0;", "Call toString() on it"},
        {"return new Text().length();", "no method Text.length"},
        {"int x = 1; return x.compareTo(2);", "has no methods"},
        {"return 2147483648;", "too large for an int"},
        {"return \"é.split(;", "1:8: The closing \" is missing"},
        {R"(return "é".split("(").length;)", "1:18: PatternSyntaxException"},
    };
    const TestRecords records = visits();
    for (const auto& one : cases)
        EXPECT_THAT(errorFrom([&] { records.machine(Hook::Group, {one.first}); }),
                    testing::AllOf(testing::StartsWith("group.java:"), testing::HasSubstr(one.second)));
}

} // namespace
} // namespace shufflescope::java
