#pragma once

#include "engine/run/model/reduction.h"

namespace shufflescope {

enum class FileFormat {
    Text, ///< As Hadoop's TextOutputFormat writes it: nothing is escaped.
    Csv,
    Tsv,
    JsonLines
};

/// Whether JSON reads the text as a number. 2E3 is left out, as it is more often a code.
bool isJsonNumber(std::string_view text);

/// Turns lines of output into the bytes of a file.
class LineFormat {
public:
    /// `separator` is for FileFormat::Text.
    LineFormat(FileFormat format, std::string separator, const Names& columns);

    /// What stands before the first line.
    const std::string& header() const { return header_; }
    void append(const OutputLines& lines, std::string& out) const;

    /// Appends a row of cells as they were typed, in any format but Text. In JSON, those of the `numeric`
    /// columns go without quotes if they can.
    void appendVerbatim(std::span<const Value> texts, const std::vector<bool>& numeric, std::string& out) const;

private:
    void appendText(const OutputLines& lines, std::string& out) const;
    void appendTableRow(std::span<const Value> line, std::string& out) const;
    void appendObject(std::span<const Value> line, std::string& out) const;

    FileFormat format_;
    std::string separator_;
    std::string header_;
    Names jsonKeys_;
};

} // namespace shufflescope
