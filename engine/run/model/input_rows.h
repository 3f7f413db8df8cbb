#pragma once

#include "engine/base/error.h"
#include "engine/base/ids.h"
#include "engine/data/line_counts.h"
#include "engine/data/value.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace shufflescope {

/// How one field was read from a row.
struct ParsedCell {
    std::string field;
    std::string typed;
    std::optional<Range> bytes; ///< Where the row holds `typed`, unless quoting changed it.
    std::optional<Value> value; ///< What it was read as, unless the field is text.
};

/// The rows that a run read. This class itself is an input without any. Safe on any thread.
class InputRows {
public:
    virtual ~InputRows() = default;

    virtual std::size_t count() const { return 0; }
    virtual std::string_view text(RowId) const { return {}; }
    virtual std::size_t fileCount() const { return 0; }
    virtual QString filePath(std::size_t /*file*/) const { return {}; }
    virtual std::size_t fileOf(RowId) const { return 0; }
    /// The number of the row's first line in its file, from 1.
    virtual std::size_t lineNumber(RowId) const { return 0; }
    /// Every line of the files, as Hadoop's "Map input records" counts them.
    virtual std::size_t lineCount() const { return 0; }
    virtual LineCounts otherLines() const { return {}; }

    /// The rows that could not be read, in order. They keep their places.
    virtual std::span<const RowId> badRows() const { return {}; }
    /// Whether the run went on past them.
    virtual bool skipsBadRows() const { return false; }

    /// These two may parse the row again, so painting never calls them. `cells` is for a good row.
    virtual QString whyBad(RowId) const { return {}; }
    virtual std::vector<ParsedCell> cells(RowId) const { return {}; }

    /// A checksum of the files' text, which is the same on every machine.
    virtual std::uint64_t digest() const { return 0; }
    /// Whether the files hold the same text, whatever they are called.
    virtual bool hasTextOf(const InputRows& other) const { return digest() == other.digest(); }
    /// Given the same text, whether it is sure to be cut into the same rows.
    virtual bool hasRowsOf(const InputRows& other) const { return this == &other; }

    Place placeOf(RowId row) const { return {.file = filePath(fileOf(row)), .line = lineNumber(row)}; }
    bool isBad(RowId row) const { return std::ranges::binary_search(badRows(), row); }
    std::span<const RowId> skippedRows() const { return skipsBadRows() ? badRows() : std::span<const RowId>(); }
};

} // namespace shufflescope
