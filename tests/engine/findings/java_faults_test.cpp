#include "engine/base/text.h"
#include "tests/engine/findings/checked.h"

namespace shufflescope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* farApart = "1700000000000\n1703000000000\n1700000000500\n";
constexpr const char* nearPrices = "9.2\n9.9\n9.5\n";

Job comparing(const std::string& table, const std::string& code, const QString& type, std::string data) {
    return jobOn(std::move(data), "x " + type,
                 "[map]\nkey = ['x']\n[" + table + "]\njava = '''\n" + code + "'''");
}

/// Reduces the call for "elm", whose values come as 3, 9 and 5.
Job reducing(const std::string& code, const std::string& more = {}) {
    return jobOn("elm,1,3\nelm,2,9\nelm,3,5\noak,1,4\n", "k text, at int, n int",
                 "[map]\nkey = ['k', 'at']\nvalue = ['n']\n[partition]\nby = ['k']\n[group]\nby = ['k']\n"
                 "[reduce]\njava = '''\n" +
                     code + "'''\n" + more);
}

struct LossCase {
    const char* type;
    const char* data;
    const char* wrong;
    const char* mended;
};

TEST(LossyComparison, IsMendedWhereItStands) {
    for (const LossCase& one : std::vector<LossCase>{
             {"long", farApart, "return (int) (a.x - b.x); // oldest first",
              "return Long.compare(a.x, b.x); // oldest first"},
             {"long", farApart, "return(int)(a.x - b.x);", "return Long.compare(a.x, b.x);"},
             {"long", farApart, "long d = a.x - b.x;\nreturn (int) d;",
              "long d = a.x - b.x;\nreturn Long.signum(d);"},
             {"long", farApart, "return Integer.compare((int) (long) a.x, (int) (long) b.x);",
              "return Long.compare((long) a.x, (long) b.x);"},
             {"int", "2000000000\n-2000000000\n", "return -(a.x - b.x);", "return -Integer.compare(a.x, b.x);"},
             {"double", nearPrices, "return (int) (b.x - a.x);", "return Double.compare(b.x, a.x);"},
             {"double", "9.2\n9.3\n", "return (int) Math.round(a.x - b.x);",
              "return Double.compare(a.x, b.x);"},
             {"double", "0.001\n0.002\n", "return (int) ((a.x - b.x) * 100);",
              "return Double.compare(a.x, b.x);"},
             {"double", nearPrices, "return (int) a.x.get() - (int) b.x.get();",
              "return Double.compare(a.x.get(), b.x.get());"},
             {"double", nearPrices, "double d = a.x - b.x;\nreturn (int) d;",
              "double d = a.x - b.x;\nreturn (int) Math.signum(d);"},
             {"text", "Aa\nBB\n", "return a.x.hashCode() - b.x.hashCode();", "return a.x.compareTo(b.x);"},
             {"text", "b\naa\n",
              "int p = a.x.hashCode(), q = b.x.hashCode();\nif (p < q) return -1;\nreturn p > q ? 1 : 0;",
              "int p = a.x.hashCode(), q = b.x.hashCode();\nif (a.x.compareTo(b.x) < 0) return -1;\nreturn "
              "a.x.compareTo(b.x) > 0 ? 1 : 0;"}}) {
        SCOPED_TRACE(one.wrong);
        EXPECT_EQ(fixed(findingOf(comparing("sort", one.wrong, one.type, one.data), "lossy-comparison"))
                      .sort.java()
                      .code,
                  one.mended);
    }
}

TEST(LossyComparison, SparesCodeThatLosesNothingHere) {
    for (const LossCase& one : std::vector<LossCase>{
             {"long", "5\n900\n-3\n", "return (int) (a.x - b.x);"},
             {"double", "1.0\n7.0\n0.0\n-0.0\n", "return (int) (a.x - b.x);"},
             {"double", nearPrices, "return (int) Math.signum(a.x - b.x);"},
             {"double", nearPrices, "return Integer.compare((int) (a.x / 10), (int) (b.x / 10));"},
             {"double", nearPrices, "return (int) Math.floor(a.x) - (int) Math.floor(b.x);"},
             {"int", "1\n7\n4\n", "return Integer.compare(Math.abs(a.x - 5), Math.abs(b.x - 5));"},
             {"text", "Aa\nBB\nb\n",
              "int c = Integer.compare(a.x.hashCode(), b.x.hashCode());\nreturn c != 0 ? c : "
              "a.x.compareTo(b.x);"}})
        EXPECT_THAT(faultsOf(comparing("sort", one.wrong, one.type, one.data)),
                    Not(Contains("lossy-comparison")))
            << one.wrong;
}

TEST(LossyComparison, FindsOneCollisionAmongManyKeys) {
    const std::string byHash = "return Integer.compare(a.x.hashCode(), b.x.hashCode());";
    std::string data = "Aa\nAb5\n";
    for (int i = 0; i < 2'000; ++i)
        data += "B" + std::to_string(i) + '\n';
    EXPECT_THAT(faultsOf(comparing("group", byHash, "text", data)), Not(Contains("lossy-comparison")));
    const Finding finding = findingOf(comparing("group", byHash, "text", data + "BB\n"), "lossy-comparison");
    EXPECT_THAT(proofOf(finding), ElementsAre(0, 2'002));
    EXPECT_EQ(fixed(finding).group.java().code, "return a.x.compareTo(b.x);");
}

TEST(LossyComparison, SeesThroughAHashThatIsMixedByHand) {
    const auto groupedByHash = [](const char* data) {
        return jobOn(data, "k text, n int",
                     "[map]\nkey = ['k', 'n']\n[group]\n"
                     "java = 'return Integer.compare(31 * a.k.hashCode() + a.n, 31 * b.k.hashCode() + b.n);'");
    };
    EXPECT_THAT(faultsOf(groupedByHash("a,33\nb,1\n")), IsEmpty());
    EXPECT_THAT(fixed(findingOf(groupedByHash("a,32\nb,1\n"), "lossy-comparison")).group.java().code,
                Not(HasSubstr("hashCode")));
}

TEST(ValuesReadTwice, IsMendedByOneLoop) {
    const Finding finding =
        findingOf(reducing("int count = 0;\nfor (Value v : values) count++;\nint sum = 0;\n"
                           "for (Value w : values) {\n  sum += w.n;\n}\nwrite(key.k, count, sum);"),
                  "values-read-twice");
    EXPECT_EQ(finding.source.value().lineInSetting, 4U);
    EXPECT_EQ(outputOf(fixed(finding)), "elm 3 17\noak 1 4\n");
}

TEST(ValuesReadTwice, HasNoFixIfTheSecondLoopNeedsTheFirst) {
    for (const char* code :
         {"int sum = 0; for (Value v : values) sum += v.n; for (Value v : values) write(key.k, 100 * v.n / "
          "sum);",
          "int sum = 0; Iterator<Value> it = values.iterator(); while (it.hasNext()) sum += it.next().n;"
          "it = values.iterator(); while (it.hasNext()) write(key.k, it.next().n, sum);",
          "for (int pass = 0; pass < 2; pass++) for (Value v : values) write(pass, v.n);",
          "for (Value v : values) for (Value w : values) write(v.n, w.n);"})
        EXPECT_FALSE(findingOf(reducing(code), "values-read-twice").fix) << code;
}

TEST(ValuesReadTwice, IsAnErrorIfTheJobFails) {
    const Job job =
        reducing("int n = 0, sum = 0; for (Value v : values) sum += v.n; for (Value v : values) n++;"
                 "write(key.k, sum / n);");
    const Finding finding = findingOf(job, "values-read-twice");
    EXPECT_EQ(finding.severity, Severity::Error);
    EXPECT_EQ(outputOf(fixed(finding)), "elm 5\noak 4\n");
}

TEST(ValuesReadTwice, SparesALoopThatGoesOnWhereAnotherStopped) {
    for (const char* code :
         {"int first = values.iterator().next().n; for (Value v : values) write(key.k, v.n - first);",
          "int n = 0; for (Value v : values) if (++n == 2) break; for (Value v : values) write(key.k, v.n);",
          "if (key.k.equals(\"elm\")) for (Value v : values) write(v.n); else for (Value v : values) "
          "write(-v.n);"})
        EXPECT_THAT(faultsOf(reducing(code)), IsEmpty()) << code;
}

TEST(ReusedObject, IsMendedByCopyingFields) {
    const Finding finding = findingOf(
        reducing("Value best = null;\nfor (Value v : values)\n"
                 "  if (best == null || v.n > best.n) best = v; // the tallest\nwrite(key.k, best.n);"),
        "reused-object");
    EXPECT_EQ(finding.source.value().lineInSetting, 3U);
    EXPECT_EQ(outputOf(fixed(finding)), "elm 9\noak 4\n");
    EXPECT_THAT(fixed(finding).reduce.java().code, HasSubstr("// the tallest"));
}

TEST(ReusedObject, FindsEachWayToKeepAnObject) {
    const auto mended = [](const std::string& code, const std::string& more = {}) {
        return outputOf(*findingOf(reducing(code, more), "reused-object").fix.value().job);
    };
    EXPECT_EQ(mended("Value first = values.iterator().next(); for (Value v : values) write(v.n - first.n);"),
              "6\n2\n");
    EXPECT_EQ(mended("Key first = key; int n = 0; for (Value v : values) n++; write(first.at, n);"),
              "1 3\n1 1\n");
    EXPECT_EQ(mended("if (last != null) write(last.k, key.k); last = key;", "state = 'Key last = null;'"),
              "elm oak\n");
}

TEST(ReusedObject, SparesAnObjectThatIsReadInTime) {
    for (const char* code :
         {"Value last = null; for (Value v : values) last = v; write(key.k, last.n);",
          "Iterator<Value> it = values.iterator(); while (it.hasNext()) { Value v = it.next(); write(v.n); }",
          "Key own = key; int n = 0; for (Value v : values) n++; write(own.k, n);"})
        EXPECT_THAT(faultsOf(reducing(code)), IsEmpty()) << code;
}

TEST(SourceLine, IsCountedInTheJobFileWhereThereIsOne) {
    // The job file has 7 lines on its input, then [map], its key, [sort] and the opening quotes.
    Job job = comparing("sort", "// oldest first\nreturn (int) (a.x - b.x);\n", "long", farApart);
    SourceLine source = findingOf(job, "lossy-comparison").source.value();
    EXPECT_THAT(source.file.toStdString(), testing::EndsWith("job.toml"));
    EXPECT_EQ(source.line, 13U);
    EXPECT_EQ(source.code, "return (int) (a.x - b.x);");
    job.origin = {};
    source = findingOf(job, "lossy-comparison").source.value();
    EXPECT_EQ(source.file, "sort.java");
    EXPECT_EQ(source.line, 2U);
}

TEST(SourceLine, StaysOnTheLineOfAStringWithEscapes) {
    const Job job =
        jobOn(farApart, "x long", "[map]\nkey = ['x']\n[sort]\njava = \"\\n\\nreturn (int) (a.x - b.x);\"");
    EXPECT_EQ(findingOf(job, "lossy-comparison").source.value().line, 11U);
}

TEST(SourceLine, IsGivenForEachStageOfJavaAndForNoForm) {
    const auto lineOf = [](const Job& job, const std::string& id) {
        const std::optional<SourceLine> source = findingOf(job, id).source;
        return source ? source->jobKey + ':' + std::to_string(source->lineInSetting) : "none";
    };
    EXPECT_EQ(lineOf(comparing("sort", "int c = a.x - b.x;\nreturn c;", "int", "2000000000\n0\n-2000000000\n"),
                     "inconsistent-comparator"),
              "sort.java:1");
    EXPECT_EQ(lineOf(comparing("sort", "\nreturn a.x.compareTo(b.x);", "text", "9\n100\n"), "number-as-text"),
              "sort.java:2");
    EXPECT_EQ(
        lineOf(reducing("int n = 0;\nfor (Value v : values) n += key.at;\nwrite(key.at, n);"), "key-changes"),
        "reduce.java:3");
    Job job = coldestJob();
    job.partition.editJava().code = "if (key.temp > 0) return 0;\nreturn -1;";
    EXPECT_EQ(lineOf(job, "illegal-partition"), "partition.java:2");
    job = coldestJob();
    job.group = {};
    EXPECT_EQ(lineOf(job, "missing-grouping"), "none");
}

TEST(LineFix, KeepsTheRestOfAComparator) {
    const auto mended = [](const std::string& code) {
        return fixed(findingOf(comparing("sort", code, "int", "1\n2\n"), "inconsistent-comparator"))
            .sort.java()
            .code;
    };
    EXPECT_EQ(mended("// largest first\nreturn a.x > b.x ? -1 : 1;"),
              "// largest first\nreturn Integer.compare(b.x, a.x);");
    EXPECT_EQ(mended("if (a.x >= b.x) return 1;\nreturn -1; // up"), "return Integer.compare(a.x, b.x); // up");
}

TEST(LineFix, BreaksTiesAtTheLastReturn) {
    const Job job =
        jobOn("a,2\na,1\n", "k text, n int",
              "[map]\nkey = ['k']\nvalue = ['n']\n[sort]\njava = 'return b.k.compareTo(a.k); // z first'\n"
              "[reduce]\neach = 'group'");
    const Job mended = fixed(findingOf(job, "order-dependent"));
    EXPECT_EQ(mended.sort.java().code,
              "int tie = b.k.compareTo(a.k);\nreturn tie != 0 ? tie : Integer.compare(a.n, b.n); // z first");
    EXPECT_EQ(outputOf(mended), "a 1\n");
}

TEST(LineFix, KeepsThePartitionersMethod) {
    Job job = coldestJob();
    job.partition.editJava().code = "public int getPartition(Key k, NullWritable v, int n) {\n  // spread\n"
                                    "  return Math.abs(k.temp) % n;\n}";
    const std::string code = fixed(findingOf(job, "split-group")).partition.java().code;
    EXPECT_THAT(code, HasSubstr("int n) {\n  // spread\n"));
    EXPECT_THAT(code, HasSubstr("k.year"));
}

} // namespace
} // namespace shufflescope::test
