#include "engine/input/parsing/row_parser.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/input/parsing/columns.h"
#include "engine/input/parsing/dates.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// The byte offset of a position that Java counts in UTF-16 units. Beyond the row, a unit counts as a byte.
std::size_t byteOffset(std::string_view row, std::size_t units) {
    std::size_t offset = 0;
    while (units > 0 && offset < row.size()) {
        const int length = std::max(1, std::countl_one(static_cast<std::uint8_t>(row[offset])));
        units -= std::min<std::size_t>(units, length == 4 ? 2 : 1);
        offset += static_cast<std::size_t>(length);
    }
    return offset + units;
}

} // namespace

RowParser::RowParser(const InputSpec& input, const Splitter& splitter, const FileLayout& layout,
                     const SourceFile& file, const std::vector<Spelling>& spellings)
    : input_(&input), splitter_(&splitter), encoding_(file.encoding),
      headerWidth_(input.format == Format::Csv || splitter.separator() == "  " ? layout.header.size() : 0) {
    const Names names = input.format == Format::Regex ? splitter.groupNames() : layout.header;
    const ColumnFinder columns(names, file.path);
    for (std::size_t i = 0; i < input.fields.size(); ++i) {
        const FieldSpec& field = input.fields[i];
        if (const std::optional<char> letter = unknownPatternLetter(field.pattern))
            throw settingError("input.fields",
                               fill(Tr::tr("The date pattern \"%1\" has the unknown letter %2. Write it like "
                                           "dd/MM/yyyy HH:mm:ss."),
                                    excerpt(field.pattern), std::string(1, *letter)),
                               field.name);
        fields_.push_back({.parser = {field.type, field.pattern, spellings[i]},
                           .column = field.chars ? 0 : columns.find(field, i),
                           .chars = field.chars.value_or(Range()),
                           .isText = field.type == Type::Text});
        cells_.firstUnused = std::max(i == 0 ? 0 : cells_.firstUnused, fields_.back().column + 1);
        if (input.format == Format::Regex && fields_.back().column >= names.size())
            throw settingError("input.fields",
                               fill(Tr::tr("Field \"%1\" reads group %2, which the pattern does not have."),
                                    excerpt(field.name), fields_.back().column + 1),
                               field.name);
    }
}

bool RowParser::fail(Fault fault, std::size_t field) {
    fault_ = fault;
    faultyField_ = field;
    return false;
}

bool RowParser::cutColumns(std::string_view row) {
    splitFault_ = splitter_->split(row, cells_);
    if (splitFault_ != SplitFault::None)
        return fail(Fault::Split);
    // Between aligned columns an empty cell leaves no trace, and every later cell moves left.
    if (cells_.texts.size() < headerWidth_ && input_->format == Format::Split)
        return fail(Fault::TooManyColumns);
    // A separator that should have been quoted shifts every later cell.
    for (std::size_t column = headerWidth_; headerWidth_ > 0 && column < cells_.texts.size(); ++column)
        if (!trimmed(cells_.texts[column]).empty())
            return fail(Fault::TooManyColumns);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        if (fields_[i].column >= cells_.texts.size())
            return fail(Fault::NoColumn, i);
        fields_[i].cell = cells_.texts[fields_[i].column];
    }
    return true;
}

bool RowParser::cutChars(std::string_view row, bool ascii) {
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        Field& field = fields_[i];
        const Range bytes =
            ascii ? field.chars : Range{byteOffset(row, field.chars.begin), byteOffset(row, field.chars.end)};
        // Editors strip the blanks that pad a last text field, but a number that is cut short is another
        // number.
        if (bytes.end > row.size() && !field.isText)
            return fail(Fault::NoColumn, i);
        field.cell = trimmed(row.substr(std::min(bytes.begin, row.size()), bytes.size()));
    }
    return true;
}

bool RowParser::parse(std::string_view row, bool ascii, Value* values) {
    row_ = row;
    if (row.size() > limits::lineBytes)
        return fail(Fault::TooLong);
    if (!ascii && !QByteArrayView(row.data(), std::ssize(row)).isValidUtf8())
        return fail(Fault::NotUtf8);
    if (input_->format != Format::Lines &&
        !(input_->format == Format::Fixed ? cutChars(row, ascii) : cutColumns(row)))
        return false;
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        if (const CellFault fault = fields_[i].parser.parse(fields_[i].cell, values[i]);
            fault != CellFault::None) {
            cellFault_ = fault;
            return fail(Fault::Cell, i);
        }
    }
    return true;
}

Error RowParser::error() const {
    const QString row = excerpt(row_);
    switch (fault_) {
    case Fault::TooLong: return Error(fill(Tr::tr("This line is longer than the limit of 16 MB: \"%1\""), row));
    case Fault::NotUtf8: return settingError("input.encoding", describeEncodingFault(row_, encoding_));
    case Fault::Split:
        if (splitFault_ == SplitFault::NoMatch)
            return Error(fill(Tr::tr("The pattern does not match \"%1\"."), row));
        return Error(fill(splitFault_ == SplitFault::OpenQuote
                              ? Tr::tr("A quote is opened and not closed in: %1")
                              : Tr::tr("Text follows a closing quote in: %1"),
                          row));
    case Fault::TooManyColumns:
        if (input_->format == Format::Split)
            return Error(
                fill(Tr::tr("\"%1\" has %2 columns when cut at two or more blanks, and the header has %3. "
                            "Set input.separator, or read it in the fixed format."),
                     row, cells_.texts.size(), headerWidth_));
        return Error(fill(
            Tr::tr(
                "\"%1\" has %2 columns, and the header has %3. A cell that holds the separator needs quotes."),
            row, cells_.texts.size(), headerWidth_));
    default: break;
    }
    const FieldSpec& spec = input_->fields[faultyField_];
    const Field& field = fields_[faultyField_];
    if (fault_ == Fault::NoColumn && spec.chars)
        return Error(fill(Tr::tr("Field \"%1\" needs characters %2 to %3, and \"%4\" is too short."),
                          excerpt(spec.name), field.chars.begin, field.chars.end, row));
    if (fault_ == Fault::NoColumn)
        return Error(fill(Tr::tr("Field \"%1\" needs column %2, and \"%3\" has only %4 when cut at \"%5\"."),
                          excerpt(spec.name), field.column + 1, row, cells_.texts.size(),
                          excerpt(splitter_->separator())));
    std::string setting;
    if (cellFault_ == CellFault::UnclearDecimal)
        setting = "input.decimal";
    else if (cellFault_ == CellFault::UnclearDateOrder)
        setting = "input.date_order";
    return settingError(setting, describe(cellFault_, spec, field.cell));
}

QString describeEncodingFault(std::string_view line, const std::string& encoding) {
    if (encoding.empty())
        return fill(Tr::tr("\"%1\" is not UTF-8 text. Set input.encoding to the encoding that the "
                           "file was saved in, such as Windows-1252, Big5 or GBK."),
                    excerpt(line));
    return fill(Tr::tr("\"%1\" is not %2 text: it is damaged or cut short, or input.encoding is not the "
                       "encoding that the file was saved in."),
                excerpt(line), encoding);
}

} // namespace shufflescope
