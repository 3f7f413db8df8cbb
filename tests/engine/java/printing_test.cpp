#include "engine/java/java.h"
#include "engine/job/hooks.h"
#include "engine/job/job_file.h"
#include "engine/teach/lesson.h"
#include "tests/engine/java/printed_cases.h"

#include <QDirIterator>
#include <gmock/gmock.h>

namespace shufflescope::java {
namespace {

TestRecords trips() {
    TestRecords records({textField("city", {"Izmir", "Oslo"}), intField("air_temp", {1000, std::nullopt})},
                        {{"day", Type::Date, {Value::of(Kind::Day, 86'400'000'000), Value()}}});
    records.signature.declared = {"String city", "int air_temp"};
    records.signature.assumed = {"Trip.compare", "key.hashCode", "key.toString"};
    records.signature.emitted = {{"word", Type::Text}, {"size", Type::Double}, {"day", Type::Date}};
    return records;
}

Printed printedTrips(Hook hook, const Code& code) {
    keepPrinted(hook, code, trips().signature);
    return print(hook, code, trips().signature);
}

TEST(PrintedJava, FieldNamesBecomeDistinctIdentifiers) {
    EXPECT_THAT(
        identifiers({"air_temp", "airTemp", "AIR TEMP", "class", "", "溫度", "2nd", "Größe", "x;} //", "java"}),
        testing::ElementsAre("airTemp", "airTemp2", "airTemp3", "classField", "field", "field2", "field2nd",
                             "groE", "x", "javaField"));
}

TEST(PrintedJava, ALiteralCannotBeBrokenOutOf) {
    EXPECT_EQ(literal("\"\\u0022\n\r\x01é😀\xFF'"), R"("\"\\u0022\n\r\u0001\u00e9\ud83d\ude00\ufffd'")");
    EXPECT_EQ(printedTrips(Hook::Reducer, {R"(write("\u0022\u000a", '\u0027' /* \u000a */); // exit)"}).body,
              R"(write("\"\n", '\'');)"
              "\n");
}

TEST(PrintedJava, APastedClassGetsTheParametersOfItsSurroundings) {
    const Printed printed = printedTrips(Hook::Sort, {R"(class C extends WritableComparator {
        C() { super(Trip.class, true); }
        static final int DOWN = -1;
        public int compare(WritableComparable w1, WritableComparable w2) {
            Trip a = (Trip) w1, other = (Trip) w2;
            var b = new Text(a.getFirst()).compareTo(new Text(other.getCity()));
            if (b != 0) return b; else if (a.air_temp == other.second) return (0);
            return DOWN * Trip.compare(a.getAirTemp(), (other.airTemp + 1) * 0xff);
        }})"});
    EXPECT_EQ(printed.members, "private static final int DOWN = -1;\n");
    EXPECT_EQ(printed.body, R"(JobKey other = b;
int b2 = new Text(a.city).compareTo(new Text(other.city));
if (b2 != 0) {
    return b2;
} else if (a.airTemp.intValue() == other.airTemp) {
    return 0;
}
return DOWN * Integer.compare(a.airTemp, (other.airTemp + 1) * 0xFF);
)");
    EXPECT_EQ(printed.release, 8);
}

TEST(PrintedJava, AMapperConvertsWhatItEmits) {
    EXPECT_EQ(printedTrips(Hook::Mapper, {R"(String none = null;
                                             for (String row : city.split(" ")) emit(row, air_temp, day);
                                             emit(none, 1, day + 1);)"})
                  .body,
              R"(String none = null;
for (String row2 : row.city.split(" ")) {
    emit(row2, row.airTemp == null ? null : (double) row.airTemp, row.day);
}
emit(Objects.toString(none, ""), 1.0, Moment.ofMillis(row.day.millis() + 1));
)");
}

TEST(PrintedJava, AFilterKeepsItsMembersApartAndNamesItsRelease) {
    const Printed printed = printedTrips(
        Hook::Filter, {"class F { final int N = 2; boolean accept() { return city.repeat(N).isBlank(); } }"});
    EXPECT_EQ(printed.members, "private static final int FILTER_N = 2;\n");
    EXPECT_EQ(printed.release, 11);
    EXPECT_EQ(printedTrips(Hook::Filter, {"day != null && day > 5"}).body,
              "return row.day != null && row.day.millis() > 5;\n");
}

TEST(PrintedJava, WhatHasNoFaithfulFormIsRefusedAtItsPlace) {
    EXPECT_THAT(errorFrom([] {
                    printedTrips(Hook::Reducer,
                                 {.cleanup = "\nfor (int i = 0, all[] = {1}; i < 1; i++) write(i);"});
                }),
                testing::StartsWith("reduce.cleanup:2:6: This cannot be exported as Java: a for loop"));
}

// check_printing runs these on the real Java too, and compares the lines.
TEST(PrintedJava, OddCornersArePrinted) {
    for (const char* body : {
             "int n; if (key.airTemp > 0) n = 1; else n = 2; write(n); write(null); return;",
             "Short at = 1; var b = new StringBuilder(\"ab\"); write(b.insert(at, 'c').insert(at, b));",
             "write(Math.abs(switch (1) { case 0 -> null; default -> 2; }), (false ? null : 1) + 1);",
             "Integer x = 1000; Long y = 1000L; write(x == key.airTemp, x.equals(y), x.equals(1000), 5 == x);",
             "Integer x = 7; x <<= 2L; Character c = 'a'; c++; Double d = 65.5; write(x, c, d.intValue());",
             "byte b = 1; short s = 'a'; Byte c = 2; b += 300; write(b, s, c, Integer.toString('a'), - -b, "
             "-(-1), 017, (byte) key.airTemp);",
             "write(Math.round(16777217), Math.signum(5L), Math.floorMod(-5L, 3) << 31, Math.max(key.airTemp, "
             "2L));",
             "for (Value v : values) write(v, v.day, v.get(), \"\" + v.day, \"\" + v, v.day == null, (Long) "
             "v);",
             "for (Value v : values) { Long m = v; var d = v.day; write(m, d, true ? v.day : null, "
             "String.valueOf(v.day)); }",
             "for (long day : values) { write(day); break; } for (double d : new int[] {1}) write(d, (new "
             "int[2])[1]);",
             "var it = values.iterator(); Long m = it.next(); Long n = it.next().day; write(m, n, "
             "it.hasNext());",
             "var it = values.iterator(); write(key, it.next(), key, it.next(), key);",
             "var b = new StringBuilder('x'); write(b, b.append(1.5).append(null).insert(0, key.airTemp), "
             "b.isEmpty());",
             "Boolean p = null; Character c = null; StringBuilder b = null; Double d = null; write(p, c, b, d, "
             "\"\" + d, key + "
             "\"\");",
             "Text t = new Text(key.city); write(t.equals(new Text(\"Izmir\")), new Text(\"\\ud83d\"), "
             "t.hashCode(), t.getLength(), t.compareTo(new Text(\"é\")), t.toString().hashCode(), "
             "key.hashCode());",
             "write(new LongWritable(-1).hashCode(), new DoubleWritable(0.1).hashCode(), new "
             "Long(-1).hashCode(), "
             "new IntWritable(), new Integer(\"4\"), new String(), new IntWritable(1) == null, "
             "key.airTemp.compareTo(5));",
             "write(key.city.toLowerCase(), String.format(\"%,.1f %d %s\", 1e4, key.airTemp, key), "
             "String.format(\"%s\", null));",
             "int goto$ = 1, transient = 2, größe = 3, Math = 4, key = 5, _ = 6; write(goto$ + transient + "
             "größe + Math + key + _);",
             "int count = 1; { int x = 1; } ; int x = 2, all[] = {x}; write(count, x, all[0]);",
             "switch (key.airTemp) { case 'a': int n = 5; break; default: n = 1; write(n); }",
             "for (int i = 0; i < 3; i++) switch (i) { case 0 -> { continue; } case 1 -> write(i); default -> "
             "{ int j = i; } }",
             "key.airTemp.get(); new Text(\"a\"); key.toString(); NullWritable none = NullWritable.get(); "
             "context.write(none, 1);",
             "Integer none = null; write(false ? 1 : null, true ? none : new IntWritable(1) == null ? null : "
             "none, "
             "switch (1) { case 1 -> 'a'; default -> 2.0; });",
             "String s = null; s += null; s += 0.5; s += key; write(s, String.join(\"-\", key.city, null), 1 + "
             "2 + s + (1 + 2));",
         }) {
        const Code code{
            .body = body, .state = "int count = 4; final int STEP = 2;", .cleanup = "write(count * STEP);"};
        EXPECT_EQ(errorFrom([&] {
                      trips().reduce(code);
                      print(Hook::Reducer, code, trips().signature);
                  }),
                  "")
            << body;
    }
}

TEST(PrintedJava, TheConformanceJobsAndTheLessonsArePrinted) {
    std::vector<Job> jobs;
    QDirIterator files(JAVA_TEST_FOLDER "/../../conformance", {"job.toml"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext())
        errorFrom([&] { jobs.push_back(readJob(files.next())); }); // Some are there to be refused.
    EXPECT_FALSE(jobs.empty());
    for (const Lesson& lesson : shippedLessons())
        for (const LessonScene& scene : lesson.scenes) {
            jobs.push_back(scene.job);
            if (scene.task)
                jobs.push_back(scene.task->solution);
        }
    for (const Job& job : jobs)
        for (const Hook hook : allHooks)
            if (const Code code{javaOf(job, hook), job.reduce.java().state, job.reduce.java().cleanup};
                !code.body.empty()) {
                EXPECT_NE(print(hook, code, signatureOf(job)).body, "");
                keepPrinted(hook, code, signatureOf(job));
            }
}

} // namespace
} // namespace shufflescope::java
