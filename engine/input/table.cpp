#include "engine/input/table.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/input/guessing/footers.h"
#include "engine/input/parsing/framing.h"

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

Splitter splitterFor(const InputSpec& input, const Source& source) {
    if (!input.hasColumns())
        return {input.format, input.pattern};
    const std::string separator =
        input.separator ? *input.separator : detectSeparator(sampleText(source), input);
    return {input.format, separator.empty() ? oneColumn : separator};
}

Table::Table(SourcePtr source, InputSpec input, Progress& progress)
    : source_(std::move(source)), input_(std::move(input)), splitter_(splitterFor(input_, *source_)),
      spellings_(input_.fields.size(), {input_.decimal, input_.dateOrder}) {
    progress.begin(Activity::Read);
    std::vector<Piece> pieces = cut(progress);
    const std::vector<Clues> clues = parse(pieces, progress);
    const std::optional<Decimal> borrowed = borrowedDecimal(clues);
    bool settled = false;
    for (std::size_t field = 0; field < clues.size(); ++field) {
        if (const std::optional<Spelling> spelling = settleSpelling(clues[field], spellings_[field])) {
            spellings_[field] = *spelling;
            settled = true;
        } else if (borrowed && input_.fields[field].type != Type::Date &&
                   (clues[field] & (clue::unclear | clue::assumedPoint)) != 0 &&
                   (clues[field] & (clue::decimalPoint | clue::decimalComma)) == 0) {
            spellings_[field].decimal = borrowed;
            settled = true;
        }
    }
    if (settled)
        parse(pieces, progress);
    for (const Piece& piece : pieces) {
        badRows_.insert(badRows_.end(), piece.badRows.begin(), piece.badRows.end());
        lineMarks_.insert(lineMarks_.end(), piece.lineMarks.begin(), piece.lineMarks.end());
    }
}

std::vector<Table::Piece> Table::cut(Progress& progress) {
    std::vector<Piece> pieces;
    std::size_t rows = 0;
    InputSpec input = input_;
    for (const SourceFile& file : source_->files) {
        const std::string_view text = source_->text(file.text);
        const FileLayout& layout = layouts_.emplace_back(detectLayout(text, input, splitter_));
        // A short file is too little to judge by itself, so later files are held against the first.
        if (!input.header && !text.empty() && layout.header.empty())
            input.header = false;
        else if (input.fields.empty() && !layout.header.empty())
            for (const std::string& name : layout.header)
                input.fields.push_back({name});
        firstRows_.push_back(rows);
        std::size_t lines = layout.linesAbove;
        const std::size_t end = endOfRows(text, layout, input_, splitter_);
        for (const Chunk& chunk : cutIntoChunks(text.substr(0, end), layout.dataBegin, splitter_, progress)) {
            if (chunk.rows > 0)
                pieces.push_back({layouts_.size() - 1, chunk.bytes, {rows, rows + chunk.rows}, lines + 1});
            rows += chunk.rows;
            lines += chunk.lines;
        }
        Framer footer(text, {end, text.size()}, splitter_);
        for (Frame frame; footer.next(frame);)
            continue;
        lineCount_ += lines + footer.lines();
    }
    firstRows_.push_back(rows);
    if (rows > limits::records)
        throw Error(fill(Tr::tr("The input has more than the limit of %1 lines."), grouped(limits::records)));
    return pieces;
}

RowParser Table::parserFor(std::size_t file) const {
    return {input_, splitter_, layouts_[file], source_->files[file].path, spellings_};
}

std::vector<Clues> Table::parse(std::vector<Piece>& pieces, Progress& progress) {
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
        Framer framer(text, piece.bytes, splitter_);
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

    std::vector<Clues> clues(fields);
    for (std::size_t field = 0; field < fields; ++field) {
        columns_.push_back(builders[field].finish(progress));
        for (const Piece& piece : pieces)
            clues[field] |= piece.clues[field];
    }
    lines_ = builders[fields].finish(progress);
    return clues;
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
        const FileLayout& layout = layouts_[file];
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
        input.header =
            std::ranges::any_of(layouts_, [](const FileLayout& file) { return !file.header.empty(); });
    }
    for (const Spelling& spelling : spellings_) {
        input.decimal = input.decimal ? input.decimal : spelling.decimal;
        input.dateOrder = input.dateOrder ? input.dateOrder : spelling.dateOrder;
    }
    return input;
}

std::size_t Table::fileOf(RowId row) const {
    return firstWhere({0, layouts_.size()}, [&](std::size_t file) { return firstRows_[file + 1] > row; });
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
