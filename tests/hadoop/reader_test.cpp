#include "engine/base/text.h"
#include "engine/hadoop/java_encoding.h"
#include "engine/hadoop/java_pattern.h"
#include "tests/engine/hadoop/reading_cases.h"
#include "tests/hadoop/jvm.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

#include <QStringDecoder>

#include <random>

namespace shufflescope::test {
namespace {

void addCase(Batch& batch, const ReadingCase& each) {
    Job job = each.jobIn(batch.path(each.name, "input"));
    job.source.paths.resize(1);
    Progress progress;
    const std::string splits =
        " -Dmapreduce.input.fileinputformat.split.maxsize=" + std::to_string(each.splitBytes);
    batch.add(each.name, hadoop::projectOf(hadoop::traceOfSample(job, progress), progress),
              {"out" + (each.splitBytes == 0 ? "" : splits)});
}

void expectItsRows(const std::vector<ReadingCase>& cases) {
    Batch batch;
    for (const ReadingCase& each : cases)
        addCase(batch, each);
    batch.run();
    for (const ReadingCase& each : cases) {
        SCOPED_TRACE(each.name + ": " + batch.errorsOf(each.name));
        EXPECT_EQ(batch.succeeded(each.name), each.stop.empty());
        if (each.stop.empty())
            EXPECT_EQ(readFile(batch.path(each.name, "out/part-r-00000")), each.rows);
        else
            EXPECT_THAT(batch.errorsOf(each.name), testing::HasSubstr(each.stop));
    }
}

/// The cells with slips of the hand in them. The engine says what they are read as.
ReadingCase mistyped(CellCases column) {
    const QStringList slips =
        QString("0|1|9|12|.|,|-|+|:|/| |\u00A0|e|T|Z|$|%|(|)|am|th|Mar|月|５|").split(u'|');
    std::mt19937 random(1);
    const auto typed = std::exchange(column.cells, {});
    while (column.cells.size() < 3000) {
        QString cell = toQString(typed[random() % typed.size()].first);
        for (std::size_t count = 1 + random() % 2; count > 0; --count) {
            const auto at = static_cast<qsizetype>(random() % (cell.size() + 1));
            const auto removed = static_cast<qsizetype>(random() % 3);
            cell = cell.left(at) + slips[random() % slips.size()] + cell.mid(at + removed);
        }
        column.cells.emplace_back(cell.toStdString(), nullptr);
    }
    column.name += "-mistyped";
    ReadingCase file = column.asFile();
    const ScratchFolder folder;
    file.rows = outputOf(file.jobIn(folder.path()));
    return file;
}

TEST(ExportedReader, GivesTheRowsOfEachCaseOrStops) {
    std::vector<ReadingCase> cases = readingCases();
    // With the year first, a slip such as 01-03-2015 has two readings, and stops the job.
    for (const CellCases& cells : cellCases())
        if (cells.order != DateOrder::YearFirst)
            cases.push_back(mistyped(cells));
    expectItsRows(cases);
}

/// Questions for Probe.java, each with the answer that it must get.
class Probes {
public:
    void choose(const std::string& kind, const Names& settings) {
        requests_ += kind;
        for (const std::string& setting : settings)
            requests_ += '\t' + hexOf(setting);
        requests_ += '\n';
        reader_ = settings[0];
    }

    void expect(const std::string& line, const std::string& answer) {
        requests_ += "line\t" + hexOf(line) + '\n';
        expected_.push_back({reader_, line, answer});
    }

    /// Returns at how many lines each reader stops.
    std::map<std::string, std::size_t> check() const {
        const ScratchFolder folder;
        runJava("job.support.Probe", {folder.write("requests", requests_), folder.path("answers")});
        std::istringstream answers(folder.read("answers"));
        std::map<std::string, std::size_t> stops;
        int wrong = 0;
        for (const auto& [reader, line, expected] : expected_) {
            std::string answer;
            std::getline(answers, answer);
            if (answer == "stop")
                ++stops[reader];
            else if (answer != expected && ++wrong <= 20)
                ADD_FAILURE() << reader << " on " << testing::PrintToString(line) << ": " << answer << ", not "
                              << expected;
        }
        return stops;
    }

private:
    static std::string hexOf(const std::string& bytes) {
        return QByteArray::fromStdString(bytes).toHex().toStdString();
    }

    std::string requests_;
    std::string reader_;
    std::vector<std::array<std::string, 3>> expected_;
};

std::string randomPattern(std::mt19937& random, int depth) {
    static const Names items{"a",       "a",    "b",        "A",        "é",    "😀",   " ",    "-",
                             ".",       ".",    "{",        "]",        "^",    "$",    "\\b",  "\\w",
                             "\\W",     "\\s",  "\\S",      "\\d",      "\\.",  "[ab]", "[^a]", "[]a]",
                             "[\\w-.]", "[a-]", "[^\\s😀]", "\\Qa.\\E", "(?i)", "(?U)"};
    static const Names repeats{"", "", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{0,2}", "{1,}?"};
    std::string pattern;
    for (std::size_t count = 1 + random() % 3; count > 0; --count) {
        if (depth > 0 && random() % 2 == 0) {
            pattern += random() % 3 == 0 ? "(?:" : "(";
            pattern += randomPattern(random, depth - 1) + ')';
        } else {
            pattern += items[random() % items.size()];
        }
        pattern += repeats[random() % repeats.size()];
        pattern += random() % 8 == 0 ? "|" : "";
    }
    return pattern;
}

TEST(ExportedReader, FindsTheGroupsOfEachPattern) {
    Probes probes;
    for (const PatternCase& each : patternCases()) {
        probes.choose("pattern", {hadoop::javaPattern(each.pattern)});
        probes.expect(each.line, each.groups);
    }
    std::mt19937 random(1);
    const Names letters{"a", "a", "a", "b", "A", "é", "É", "😀", " ", "\v", "1", "-", ".", "]"};
    Names lines(40);
    for (std::string& line : lines)
        for (std::size_t count = random() % 8; count > 0; --count)
            line += letters[random() % letters.size()];
    const int count = 10 * qEnvironmentVariable("HADOOP_TEST_JOBS", "260").toInt();
    int exported = 0;
    for (int i = 0; i < count; ++i) {
        const std::string pattern = '(' + randomPattern(random, 2) + ')';
        try {
            const Names groups = groupsFound(pattern, lines);
            probes.choose("pattern", {hadoop::javaPattern(pattern)});
            for (std::size_t line = 0; line < lines.size(); ++line)
                probes.expect(lines[line], groups[line]);
            ++exported;
        } catch (const Error&) {
            continue; // Not valid, or refused.
        }
    }
    EXPECT_GT(exported, count / 3);
    EXPECT_THAT(probes.check(), testing::IsEmpty());
}

/// Returns whether the bytes are text.
bool expectDecoding(Probes& probes, const std::string& encoding, const std::string& bytes) {
    QStringDecoder decoder(encoding.c_str());
    const QString text = decoder(QByteArray::fromStdString(bytes + '\n'));
    const bool valid = !decoder.hasError() && text.endsWith(u'\n');
    probes.expect(bytes, valid ? '<' + text.chopped(1).toStdString() + '>' : "bad");
    return valid;
}

TEST(ExportedReader, DecodesEveryCharacterAlikeOrStops) {
    Probes probes;
    const auto byte = [](int value) { return std::string(1, static_cast<char>(value)); };
    for (const hadoop::JavaEncoding& encoding : hadoop::javaEncodings()) {
        probes.choose("encoding", {encoding.charset, encoding.bytes, encoding.characters});
        const bool hasPairs = QStringDecoder(encoding.name.c_str())("\xB0\xA1").operator QString().size() == 1;
        for (int first = 0; first < 0x100; ++first)
            if (first != '\n' && first != '\r' && !expectDecoding(probes, encoding.name, byte(first)) &&
                hasPairs)
                for (int second = 0x40; second < 0x100; ++second)
                    expectDecoding(probes, encoding.name, byte(first) + byte(second));
        for (int i = 0; encoding.name == "EUC-JP" && i < 94 * 94; ++i)
            expectDecoding(probes, encoding.name, byte(0x8F) + byte(0xA1 + i / 94) + byte(0xA1 + i % 94));
        for (int i = 0; encoding.name == "GB18030" && i < 4 * 12600; ++i)
            expectDecoding(probes, encoding.name,
                           byte(0x81 + i / 12600) + byte('0' + i / 1260 % 10) + byte(0x81 + i / 10 % 126) +
                               byte('0' + i % 10));
    }
    // A reader that stopped at everything would never be wrong.
    std::map<std::string, std::size_t> stops = probes.check();
    EXPECT_EQ(stops["x-windows-950"], 2U);
    EXPECT_EQ(stops["windows-31j"], 3U);
    EXPECT_EQ(stops["x-mswin-936"], 1U);
    EXPECT_EQ(stops["windows-1252"], 5U);
}

} // namespace
} // namespace shufflescope::test
