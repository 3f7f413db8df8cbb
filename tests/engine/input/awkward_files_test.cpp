#include "engine/export/converted_rows.h"
#include "engine/export/verbatim_rows.h"
#include "engine/input/guessing/guess.h"
#include "engine/input/parsing/framing.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <random>

namespace shufflescope::test {
namespace {

/// A table whose lines all have a record's shape, made of cells that have misled guesses.
struct AwkwardFile {
    QString name;
    std::string text;
    Names cells; ///< Those that are not empty.

    explicit AwkwardFile(unsigned seed) {
        std::mt19937 random(seed);
        const auto anyOf = [&](const auto& choices) { return choices[random() % choices.size()]; };
        const std::vector<Names> kinds{{"zed", "al", "Total", "sum", "name", "kg", "#ff0000", "5\"", "中"},
                                       {"0", "1", "1", "2", "3", "-4"},
                                       {"2015", "2016", "2017"},
                                       {"1.10", "1.1", "1.250", "2E3", "12%", "007", "NA"},
                                       {"9999999999999999999", "10000000000000000000", "1"},
                                       {"24-03-15", "1.10.12", "2024-03-01", "Jun 14 15:16:01"},
                                       {"", "", "", "x", "7"},
                                       {""}};
        const std::string separator = anyOf(Names{",", ",", ";", "\t"});
        const std::string lineEnd = anyOf(Names{"\n", "\r\n"});
        name = separator == "\t" ? "in.tsv" : "in.csv";
        std::vector<Names> columns{kinds[random() % 6]};
        for (std::size_t more = 1 + random() % 4; more > 0; --more)
            columns.push_back(anyOf(kinds));
        for (std::size_t rows = 1 + random() % 7; rows > 0; --rows) {
            const bool headings = text.empty() && random() % 2 == 0;
            for (std::size_t column = 0; column < columns.size(); ++column) {
                const bool stray = column > 0 && random() % 8 == 0;
                std::string cell = anyOf(stray ? anyOf(kinds) : columns[column]);
                if (headings && !cell.empty())
                    cell = "h" + std::to_string(column);
                text += (column > 0 ? separator : "") + cell;
                if (!cell.empty())
                    cells.push_back(cell);
            }
            text += lineEnd;
        }
    }
};

Names sortedLinesOf(const std::string& text) {
    Names lines;
    for (const QString& line : QString::fromStdString(text).split(u'\n'))
        lines.push_back(line.toStdString());
    std::ranges::sort(lines);
    return lines;
}

TEST(AwkwardFiles, TheLinesOutAreTheLinesInOrThereIsARefusal) {
    constexpr unsigned files = 1500;
    const ScratchFolder folder;
    unsigned sorted = 0;
    for (unsigned seed = 0; seed < files; ++seed) {
        const AwkwardFile file(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + file.text);
        Progress progress;
        const Job start{.source = {.paths = {folder.write(file.name, file.text)}}};
        const SourcePtr source = loadSource(start.source, progress);
        const Job job = guessJob(*source, start, progress);
        const Trace trace = traceOf(verbatimRowsJob(job));
        if (trace.failure) {
            ASSERT_GT(trace.failure->error.place().line, 0U) << trace.failure->error.what();
            continue;
        }
        ++sorted;
        const Table& table = *trace.table;
        const LineCounts& other = table.otherLines();
        ASSERT_EQ(table.rowCount() + other.title + other.header + other.footer,
                  sortedLinesOf(file.text).size() - 1);
        // The settings that the guess wrote down give the plan that it made.
        ASSERT_EQ(table.layout(0).dataBegin, guessColumns(*source, {}, progress).plan.files[0].dataBegin);
        std::string out;
        writeVerbatimRows(
            trace, [&](std::string_view text) { out += text; }, progress);
        // Only a line that is emptier than any record, above a sure header, can be left out.
        const std::string_view title = table.layout(0).titleIsUnsure ? "" : table.layout(0).title;
        ASSERT_TRUE(title.empty() || !table.layout(0).headerIsUnsure);
        ASSERT_EQ(sortedLinesOf(std::string(title) + out), sortedLinesOf(file.text));
        if (seed % 10 != 0 || !title.empty())
            continue;
        exportConvertedRows(trace, folder.path("out.tsv"), FileFormat::Tsv, progress);
        QString converted = QString::fromStdString(folder.read("out.tsv"));
        converted.replace("\"5\"\"\"", "5\"").replace(u'\t', u'\n');
        Names cells = file.cells;
        std::ranges::sort(cells);
        ASSERT_TRUE(std::ranges::includes(sortedLinesOf(converted.toStdString()), cells))
            << qPrintable(converted);
    }
    EXPECT_GT(sorted, files * 3 / 4);
}

/// The rows of CSV by the plainest means: from each line on, a byte at a time, until the quotes close.
std::vector<std::string_view> rowsByBytes(std::string_view text) {
    enum class In { Start, Plain, Quotes, AfterQuote, Fault };
    std::vector<std::string_view> rows;
    for (std::size_t begin = 0; begin < text.size();) {
        In state = In::Start;
        std::size_t end = begin;
        for (; end < text.size() && state != In::Fault && (text[end] != '\n' || state == In::Quotes); ++end) {
            if (state == In::Quotes)
                state = text[end] == '"' ? In::AfterQuote : In::Quotes;
            else if (text[end] == ',')
                state = In::Start;
            else if (text[end] == '"')
                state = state == In::Plain ? In::Plain : In::Quotes;
            else
                state = state == In::AfterQuote ? In::Fault : In::Plain;
        }
        if (state == In::Fault || state == In::Quotes)
            end = text.find('\n', begin);
        rows.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return rows;
}

TEST(AwkwardFiles, StrayQuotesEndTheSameRowsInAnyChunk) {
    const Splitter splitter(Format::Csv, ",");
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        const std::array pieces{"\"", ",", ",\"", "\",", "b", "\nx", "\nx"};
        std::string text = "x";
        while (text.size() < (seed < 2 ? 600'000U : 80U))
            text += pieces[random() % pieces.size()];
        text += '\n';
        std::vector<std::string_view> rows;
        Progress progress;
        for (const Chunk& chunk : cutIntoChunks(text, 0, splitter, progress)) {
            Framer framer = rowsOf(text, chunk.bytes, splitter);
            for (Frame frame; framer.next(frame);)
                rows.push_back(frame.text);
        }
        ASSERT_TRUE(rows == rowsByBytes(text)) << seed;
    }
}

} // namespace
} // namespace shufflescope::test
