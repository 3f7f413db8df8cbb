#pragma once

#include "engine/input/parsing/cells.h"
#include "engine/input/parsing/splitter.h"
#include "engine/input/sources/source.h"

namespace shufflescope {

/// Turns the rows of one file into field values. Each thread works with a copy of its own.
class RowParser {
public:
    /// Throws if a field's column is not in the header. It refers to `input` and `splitter`.
    RowParser(const InputSpec& input, const Splitter& splitter, const FileLayout& layout,
              const SourceFile& file, const std::vector<Spelling>& spellings);

    /// Fills `values` with one value a field; they last until the next row. False for a bad row.
    /// `ascii` promises that the row has no other bytes.
    bool parse(std::string_view row, bool ascii, Value* values);

    /// Why the row that was parsed last is bad. The caller adds the file and the line.
    Error error() const;

    /// The text that a field was read from, in the row that was parsed last.
    std::string_view cell(std::size_t field) const { return fields_[field].cell; }
    Clues clues(std::size_t field) const { return fields_[field].parser.clues(); }

private:
    enum class Fault { TooLong, NotUtf8, Split, TooManyColumns, NoColumn, Cell };

    struct Field {
        CellParser parser;
        std::size_t column = 0;
        Range chars;
        bool isText = false;
        std::string_view cell;
    };

    bool cutColumns(std::string_view row);
    bool cutChars(std::string_view row, bool ascii);
    bool fail(Fault fault, std::size_t field = 0);

    const InputSpec* input_;
    const Splitter* splitter_;
    std::string encoding_;
    std::vector<Field> fields_;
    std::size_t headerWidth_ = 0; ///< 0 if rows may have any number of columns.
    Cells cells_;

    std::string_view row_;
    Fault fault_ = Fault::Cell;
    std::size_t faultyField_ = 0;
    SplitFault splitFault_ = SplitFault::None;
    CellFault cellFault_ = CellFault::None;
};

/// Why a line that holds bytes which are not valid in the file's `encoding` cannot be read.
QString describeEncodingFault(std::string_view line, const std::string& encoding);

} // namespace shufflescope
