#pragma once

#include "engine/job/job.h"

namespace shufflescope::test {

/// Files, how to read them, and the rows that they hold. Both the engine and the exported job are held to it.
struct ReadingCase {
    std::string name;
    InputSpec input;
    /// Each name and its bytes, before any compression. The export sees only the first file.
    std::vector<std::pair<QString, std::string>> files;
    /// The fields of each row between bars, with the rows in the order of those fields.
    std::string rows;
    /// Set where Java cannot be sure to read the same: a part of the message with which the exported job stops.
    std::string stop;
    std::string encoding;
    Names key;                  ///< Empty: all the fields.
    std::size_t splitBytes = 0; ///< 0: Hadoop's default.

    /// Writes the files into the folder, and returns the job that lists their rows and skips bad lines.
    Job jobIn(const QString& folder) const;
};

std::vector<ReadingCase> readingCases();

/// Cells of one type, each with what it is read as.
struct CellCases {
    std::string name;
    Type type = Type::Text;
    /// The reading is empty for a missing value, and null for a bad cell.
    std::vector<std::pair<std::string, const char*>> cells;
    std::optional<Decimal> decimal;
    std::optional<DateOrder> order;
    std::string pattern;

    ReadingCase asFile() const;
};

std::vector<CellCases> cellCases();

/// An `input.pattern`, a line, and each group that it finds between < and >, or "bad".
struct PatternCase {
    std::string pattern;
    std::string line;
    std::string groups;
};

std::vector<PatternCase> patternCases();

/// What the engine finds, written as in PatternCase.
std::vector<std::string> groupsFound(const std::string& pattern, const Names& lines);

} // namespace shufflescope::test
