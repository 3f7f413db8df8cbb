#include "engine/trace/table_rows.h"

#include <zlib.h>

namespace shufflescope {
namespace {

class TableRows final : public InputRows {
public:
    TableRows(TablePtr table, BadRecords badRecords) : table_(std::move(table)), badRecords_(badRecords) {}

    std::size_t count() const override { return table_->rowCount(); }
    std::string_view text(RowId row) const override { return table_->text(row); }
    std::size_t fileCount() const override { return source().files.size(); }
    QString filePath(std::size_t file) const override {
        return file < fileCount() ? source().files[file].path : QString();
    }
    std::size_t fileOf(RowId row) const override { return table_->fileOf(row); }
    std::size_t lineNumber(RowId row) const override { return table_->lineNumber(row); }
    std::size_t lineCount() const override { return table_->lineCount(); }
    LineCounts otherLines() const override { return table_->otherLines(); }
    std::span<const RowId> badRows() const override { return table_->badRows(); }
    bool skipsBadRows() const override { return badRecords_ == BadRecords::Skip; }
    QString whyBad(RowId row) const override { return table_->whyBad(row).cause(); }

    std::vector<ParsedCell> cells(RowId row) const override {
        const std::string_view line = text(row);
        const RowParser parsed = table_->reparse(row);
        std::vector<ParsedCell> found;
        for (const FieldSpec& field : table_->input().fields) {
            const std::size_t index = found.size();
            const std::string_view typed = parsed.cell(index);
            ParsedCell& cell = found.emplace_back(ParsedCell{field.name, std::string(typed)});
            const std::size_t offset =
                std::bit_cast<std::uintptr_t>(typed.data()) - std::bit_cast<std::uintptr_t>(line.data());
            if (offset < line.size())
                cell.bytes = Range{offset, offset + typed.size()};
            if (field.type != Type::Text)
                cell.value = table_->field(index).at(row);
        }
        return found;
    }

    std::uint64_t digest() const override {
        std::uint64_t all = 0;
        for (const SourceFile& file : source().files) {
            const std::string_view bytes = source().text(file.text);
            const std::uint64_t checksum =
                crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
            all = all * 1'000'003 + (std::uint64_t{bytes.size()} << 32 | checksum) + 1;
        }
        return all;
    }

    bool hasTextOf(const InputRows& other) const override {
        const auto* rows = dynamic_cast<const TableRows*>(&other);
        if (!rows)
            return InputRows::hasTextOf(other);
        const auto sameText = [&](const SourceFile& own, const SourceFile& others) {
            return source().text(own.text) == rows->source().text(others.text);
        };
        return &source() == &rows->source() ||
               std::ranges::equal(source().files, rows->source().files, sameText);
    }

    bool hasRowsOf(const InputRows& other) const override {
        const auto* rows = dynamic_cast<const TableRows*>(&other);
        return rows && table_->input() == rows->table_->input();
    }

private:
    const Source& source() const { return table_->source(); }

    TablePtr table_;
    BadRecords badRecords_;
};

} // namespace

std::shared_ptr<const InputRows> rowsOf(TablePtr table, BadRecords badRecords) {
    return table ? std::make_shared<TableRows>(std::move(table), badRecords) : nullptr;
}

} // namespace shufflescope
