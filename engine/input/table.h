#pragma once

#include "engine/data/line_counts.h"
#include "engine/input/parsing/row_parser.h"

namespace shufflescope {

/// The input as rows and typed columns. Bad rows keep their place, so that the window can show them there.
class Table {
public:
    Table(SourcePtr source, InputSpec input, ReadPlan plan, Progress& progress);
    Table(const Table&) = delete;

    std::size_t rowCount() const { return lines_->size(); }
    /// Every line of the files, as Hadoop's "Map input records" counts them.
    std::size_t lineCount() const { return lineCount_; }
    const LineCounts& otherLines() const { return otherLines_; }
    const ReadPlan& plan() const { return plan_; }
    const Source& source() const { return *source_; }
    const InputSpec& input() const { return input_; }
    const Splitter& splitter() const { return splitter_; }
    const FileLayout& layout(std::size_t file) const { return plan_.files[file]; }
    /// The one header of all the files, as typed. Throws if they differ, since their rows cannot then be mixed.
    std::string_view commonHeader() const;
    /// The settings with what was worked out from the data filled in, so that a part of it reads the same.
    InputSpec settledInput() const;

    /// A field of the input, or the built-in `line`, `file` or `offset`.
    ColumnPtr column(const std::string& name, Progress& progress) const;

    const Column& field(std::size_t index) const { return *columns_[index]; }
    /// How the field's cells were read, and what they showed of how they are written.
    const Spelling& spelling(std::size_t field) const { return spellings_[field]; }
    Clues clues(std::size_t field) const { return clues_[field]; }
    const Column& lines() const { return *lines_; }

    std::string_view text(RowId row) const { return lines_->text(row); }
    std::size_t fileOf(RowId row) const;
    /// The number of the row's first line in its file, from 1.
    std::size_t lineNumber(RowId row) const;
    Place placeOf(RowId row) const {
        return {.file = source_->files[fileOf(row)].path, .line = lineNumber(row)};
    }

    const std::vector<RowId>& badRows() const { return badRows_; }
    bool isBad(RowId row) const;
    Error whyBad(RowId row) const;

    /// The row parsed again, for its cells or its fault.
    RowParser reparse(RowId row) const;
    RowParser parserFor(std::size_t file) const;

private:
    /// From this row on, each row is on the line after the one before.
    struct LineMark {
        RowId row;
        std::size_t line;
    };
    struct Piece;

    std::vector<Piece> cut(Progress& progress);
    void parse(std::vector<Piece>& pieces, Progress& progress);
    bool settleSpellings();
    Value builtIn(const std::string& name, RowId row, const Names& fileNames) const;

    SourcePtr source_;
    InputSpec input_;
    ReadPlan plan_;
    Splitter splitter_;
    std::vector<Spelling> spellings_;
    std::vector<Clues> clues_;
    std::vector<std::size_t> firstRows_; ///< Of each file, then the number of rows.
    std::size_t lineCount_ = 0;
    LineCounts otherLines_;
    ColumnPtr lines_;
    std::vector<ColumnPtr> columns_;
    std::vector<RowId> badRows_;
    std::vector<LineMark> lineMarks_;
};

using TablePtr = std::shared_ptr<const Table>;

} // namespace shufflescope
