#include "engine/input/table.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/input/exact_order.h"
#include "engine/input/parsing/framing.h"
#include "engine/job/edits.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

bool isAscii(std::string_view text) {
    std::uint8_t all = 0;
    for (const char byte : text)
        all |= static_cast<std::uint8_t>(byte);
    return all < 0x80;
}

} // namespace

/// A chunk with its place in the table, and what parsing it found.
struct Table::Piece {
    std::size_t file;
    Range bytes;
    Range rows;
    std::size_t firstLine;
    std::vector<RowId> badRows;
    std::vector<LineMark> lineMarks;
    std::vector<Clues> clues;
};

Table::Table(SourcePtr source, InputSpec input, ReadPlan plan, Progress& progress)
    : source_(std::move(source)), input_(std::move(input)), plan_(std::move(plan)), splitter_(plan_.dialect),
      spellings_(input_.fields.size(), {input_.decimal, input_.dateOrder}), clues_(input_.fields.size()) {
    progress.begin(Activity::Read);
    std::vector<Piece> pieces = cut(progress);
    parse(pieces, progress);
    if (settleSpellings())
        parse(pieces, progress);
    for (const Piece& piece : pieces) {
        badRows_.insert(badRows_.end(), piece.badRows.begin(), piece.badRows.end());
        lineMarks_.insert(lineMarks_.end(), piece.lineMarks.begin(), piece.lineMarks.end());
    }
    for (std::size_t field = 0; field < columns_.size(); ++field)
        if (input_.fields[field].pattern == orderPattern && (clues_[field] & clue::rounded) != 0)
            columns_[field] = orderExactly(*this, field, progress);
}

/// Whether the clues change how some field is read.
bool Table::settleSpellings() {
    std::optional<Decimal> shown = decimalShownBy(clues_);
    // Between commas, "1,2" is as likely a list as a number, so it says nothing of the other columns.
    if (shown == Decimal::Comma && splitter_.separator() == ",")
        shown.reset();
    bool changed = false;
    for (std::size_t field = 0; field < clues_.size(); ++field) {
        const Clues clues = clues_[field];
        if (const std::optional<Spelling> spelling = settleSpelling(clues, spellings_[field])) {
            spellings_[field] = *spelling;
            changed = true;
        } else if (shown && input_.fields[field].type != Type::Date && leavesDecimalOpen(clues)) {
            spellings_[field].decimal = shown;
            changed = changed || shown == Decimal::Comma || (clues & clue::unclear) != 0;
        }
    }
    return changed;
}

std::vector<Table::Piece> Table::cut(Progress& progress) {
    std::vector<Piece> pieces;
    std::size_t rows = 0;
    for (std::size_t file = 0; file < plan_.files.size(); ++file) {
        const FileLayout& layout = plan_.files[file];
        const std::string_view text = source_->text(source_->files[file].text).substr(0, layout.dataEnd);
        firstRows_.push_back(rows);
        std::size_t lines = layout.linesAbove;
        for (const Chunk& chunk : cutIntoChunks(text, layout.dataBegin, splitter_, progress)) {
            if (chunk.rows > 0)
                pieces.push_back({file, chunk.bytes, {rows, rows + chunk.rows}, lines + 1});
            rows += chunk.rows;
            lines += chunk.lines;
            otherLines_.blank += chunk.blankLines;
            otherLines_.continued += chunk.lines - chunk.rows - chunk.blankLines;
        }
        const std::size_t headerLines = countLines(layout.headerLine);
        const std::size_t footerLines = countLines(layout.footer);
        (input_.skip ? otherLines_.skipped : otherLines_.title) += layout.linesAbove - headerLines;
        otherLines_.header += headerLines;
        otherLines_.footer += footerLines;
        lineCount_ += lines + footerLines;
    }
    firstRows_.push_back(rows);
    if (rows > limits::records)
        throw Error(fill(Tr::tr("The input has more than the limit of %1 lines."), grouped(limits::records)));
    return pieces;
}

RowParser Table::parserFor(std::size_t file) const {
    return {input_, splitter_, plan_.files[file], source_->files[file], spellings_};
}

void Table::parse(std::vector<Piece>& pieces, Progress& progress) {
    const std::size_t fields = input_.fields.size();
    const std::size_t rows = firstRows_.back();
    columns_.clear();
    lines_.reset();
    requireMemory(rows * (fields + 1) * sizeof(std::int64_t));
    std::vector<ColumnBuilder> builders;
    builders.reserve(fields + 1);
    for (const FieldSpec& field : input_.fields)
        builders.emplace_back(field.type, rows, source_->bytes);
    builders.emplace_back(Type::Text, rows, source_->bytes);
    std::map<std::size_t, RowParser> parsers;
    for (const Piece& piece : pieces)
        if (!parsers.contains(piece.file))
            parsers.emplace(piece.file, parserFor(piece.file));

    forEach(pieces.size(), progress, [&](std::size_t index) {
        Piece& piece = pieces[index];
        piece = {piece.file, piece.bytes, piece.rows, piece.firstLine};
        const std::string_view text = source_->text(source_->files[piece.file].text);
        const bool ascii = isAscii(text.substr(piece.bytes.begin, piece.bytes.size()));
        RowParser parser = parsers.at(piece.file);
        std::vector<ColumnBuilder::Writer> writers(builders.size());
        std::ranges::transform(builders, writers.begin(),
                               [&](ColumnBuilder& builder) { return builder.writer(piece.rows); });
        std::vector<Value> values(fields);
        Framer framer = rowsOf(text, piece.bytes, splitter_);
        std::size_t expectedLine = std::string_view::npos;
        std::size_t row = piece.rows.begin;
        for (Frame frame; framer.next(frame); ++row) {
            if (frame.line != expectedLine)
                piece.lineMarks.push_back({RowId(row), piece.firstLine + frame.line});
            expectedLine = frame.line + 1;
            writers[fields].set(row, Value::ofText(frame.text.substr(0, limits::lineBytes)));
            if (parser.parse(frame.text, ascii, values.data()))
                for (std::size_t field = 0; field < fields; ++field)
                    writers[field].set(row, values[field]);
            else
                piece.badRows.emplace_back(row);
        }
        for (std::size_t field = 0; field < fields; ++field)
            piece.clues.push_back(parser.clues(field));
        for (std::size_t column = 0; column < builders.size(); ++column)
            builders[column].merge(std::move(writers[column]));
    });

    for (std::size_t field = 0; field < fields; ++field) {
        columns_.push_back(builders[field].finish(progress));
        for (const Piece& piece : pieces)
            clues_[field] |= piece.clues[field];
    }
    lines_ = builders[fields].finish(progress);
}

Value Table::builtIn(const std::string& name, RowId row, const Names& fileNames) const {
    const std::size_t index = fileOf(row);
    if (name == "file")
        return Value::ofText(fileNames[index]);
    // Hadoop gives a file's first line the offset 0 even after a byte order mark.
    const SourceFile& file = source_->files[index];
    const std::size_t offset = source_->offsetOf(text(row));
    return Value::of(Kind::Long,
                     static_cast<std::int64_t>(offset == file.text.begin ? 0 : offset - file.origin()));
}

ColumnPtr Table::column(const std::string& name, Progress& progress) const {
    if (const auto field = std::ranges::find(input_.fields, name, &FieldSpec::name);
        field != input_.fields.end())
        return columns_[static_cast<std::size_t>(field - input_.fields.begin())];
    if (name == "line")
        return lines_;
    Names fileNames;
    for (const SourceFile& file : source_->files)
        fileNames.push_back(QFileInfo(file.path).fileName().toStdString());
    ColumnBuilder builder(name == "file" ? Type::Text : Type::Long, rowCount(), source_->bytes);
    forBlocks(rowCount(), recordBlock, progress, [&](Range block) {
        ColumnBuilder::Writer writer = builder.writer(block);
        for (std::size_t row = block.begin; row < block.end; ++row)
            writer.set(row, builtIn(name, RowId(row), fileNames));
        builder.merge(std::move(writer));
    });
    return builder.finish(progress);
}

std::string_view Table::commonHeader() const {
    const FileLayout* first = nullptr;
    for (std::size_t file = 0; file < source_->files.size(); ++file) {
        const FileLayout& layout = plan_.files[file];
        if (layout.header.empty())
            continue;
        first = first ? first : &layout;
        if (!std::ranges::equal(first->header, layout.header, {}, looseName, looseName))
            throw Error(Tr::tr("This file's columns differ from the first file's, so their rows cannot share "
                               "one header. Export CSV instead."),
                        {.file = source_->files[file].path});
    }
    return first ? first->headerLine : std::string_view();
}

InputSpec Table::settledInput() const {
    InputSpec input = input_;
    if (input.hasColumns()) {
        input.separator = splitter_.separator();
        if (plan_.dialect.skipInitialSpace)
            input.skipInitialSpace = true;
        input.header =
            std::ranges::any_of(plan_.files, [](const FileLayout& file) { return !file.header.empty(); });
    }
    for (const Spelling& spelling : spellings_) {
        input.decimal = input.decimal ? input.decimal : spelling.decimal;
        input.dateOrder = input.dateOrder ? input.dateOrder : spelling.dateOrder;
    }
    return input;
}

std::size_t Table::fileOf(RowId row) const {
    return firstWhere({0, plan_.files.size()}, [&](std::size_t file) { return firstRows_[file + 1] > row; });
}

std::size_t Table::lineNumber(RowId row) const {
    const LineMark& mark =
        lineMarks_[firstWhere({0, lineMarks_.size()}, [&](std::size_t i) { return lineMarks_[i].row > row; }) -
                   1];
    return mark.line + (row - mark.row);
}

bool Table::isBad(RowId row) const {
    return std::binary_search(badRows_.begin(), badRows_.end(), row);
}

RowParser Table::reparse(RowId row) const {
    RowParser parser = parserFor(fileOf(row));
    std::vector<Value> values(input_.fields.size());
    // A line past the limit is stored cut to it. One byte more shows the parser that it was too long.
    const bool wasCut = text(row).size() == limits::lineBytes && isBad(row) &&
                        source_->offsetOf(text(row)) + limits::lineBytes < source_->bytes->size();
    parser.parse({text(row).data(), text(row).size() + (wasCut ? 1 : 0)}, false, values.data());
    return parser;
}

Error Table::whyBad(RowId row) const {
    const Error error = reparse(row).error();
    Place place = placeOf(row);
    place.jobKey = error.place().jobKey;
    return Error(error.cause(), place);
}

} // namespace shufflescope
