#include "engine/base/limits.h"
#include "engine/recording/recorded_parts.h"

namespace shufflescope::recording {
namespace {

class RecordedRows final : public InputRows {
public:
    RecordedRows(Decoder& decoder, const format::Input& input)
        : file_(decoder.file()), rows_(decoder.texts(input.rows(), limits::lineBytes, "input.rows")),
          lineNumbers_(decoder.numbers(input.line_numbers(), rows_.size(), "input.line_numbers")),
          fileNames_(decoder.texts(input.file_names(), mostNameBytes, "input.file_names")),
          files_(decoder.ranges(input.file_ends(), "input.file_ends")),
          badCauses_(decoder.texts(input.bad_causes(), mostSentenceBytes, "input.bad_causes")),
          skipsBadRows_(input.skips_bad_rows()), digest_(input.digest()), lineCount_(input.lines()),
          otherLines_{input.skipped_lines(), input.title_lines(), input.header_lines(),
                      input.footer_lines(),  input.blank_lines(), input.continued_lines()} {
        checkItems(rows_.size());
        require(files_.size() == fileNames_.size() && files_.total() == rows_.size(), "input.file_ends");
        for (std::size_t file = 0; file < files_.size(); ++file)
            require(fileNames_[file].find('/') == std::string_view::npos, "input.file_names");
        for (const std::size_t lines : {lineCount_, otherLines_.skipped, otherLines_.title, otherLines_.header,
                                        otherLines_.footer, otherLines_.blank, otherLines_.continued})
            require(lines <= std::size_t{1} << 48, "input.lines");
        const auto bad = decoder.ascending(input.bad_rows(), rows_.size(), "input.bad_rows");
        require(bad.size() == badCauses_.size(), "input.bad_causes");
        for (std::size_t i = 0; i < bad.size(); ++i)
            badRows_.emplace_back(bad[i]);
        for (const format::ParsedField* field : decoder.tables(input.fields(), limits::fields, "input.fields"))
            addField(decoder, *field);
    }

    std::size_t count() const override { return rows_.size(); }
    std::string_view text(RowId row) const override { return rows_[row]; }
    std::size_t fileCount() const override { return files_.size(); }
    QString filePath(std::size_t file) const override { return sentenceOf(fileNames_[file]); }
    std::size_t fileOf(RowId row) const override {
        return firstWhere({0, files_.size()}, [&](std::size_t file) { return files_.ends[file] > row; });
    }
    std::size_t lineNumber(RowId row) const override { return lineNumbers_[row]; }
    std::size_t lineCount() const override { return lineCount_; }
    LineCounts otherLines() const override { return otherLines_; }
    std::span<const RowId> badRows() const override { return badRows_; }
    bool skipsBadRows() const override { return skipsBadRows_; }
    std::uint64_t digest() const override { return digest_; }

    QString whyBad(RowId row) const override {
        const auto index = std::ranges::lower_bound(badRows_, row) - badRows_.begin();
        return isBad(row) ? sentenceOf(badCauses_[static_cast<std::size_t>(index)]) : QString();
    }

    std::vector<ParsedCell> cells(RowId row) const override {
        std::vector<ParsedCell> found;
        for (const ParsedField& field : fields_) {
            ParsedCell& cell = found.emplace_back(ParsedCell{field.name, std::string(field.typed[row])});
            if (field.starts[row] >= 0) {
                const auto start = static_cast<std::size_t>(field.starts[row]);
                cell.bytes = Range{start, start + cell.typed.size()};
            }
            if (field.values.size() > 0)
                cell.value = field.values[row];
        }
        return found;
    }

private:
    struct ParsedField {
        std::string name;
        TextList typed;
        NumberList<std::int32_t> starts;
        ValueList values;
    };

    void addField(Decoder& decoder, const format::ParsedField& stored) {
        constexpr const char* part = "input.fields";
        ParsedField field{decoder.name(stored.name(), part),
                          decoder.texts(stored.typed(), limits::lineBytes, part),
                          decoder.numbers(stored.starts(), rows_.size(), part),
                          decoder.values(stored.values(), limits::lineBytes, part)};
        require(field.typed.size() == rows_.size(), part);
        require(field.values.size() == 0 || field.values.size() == rows_.size(), part);
        for (std::size_t row = 0; row < rows_.size(); ++row)
            if (const std::int32_t start = field.starts[row]; start >= 0)
                require(static_cast<std::size_t>(start) + field.typed[row].size() <= rows_[row].size(), part);
        fields_.push_back(std::move(field));
    }

    std::shared_ptr<const Bytes> file_;
    TextList rows_;
    NumberList<std::uint32_t> lineNumbers_;
    TextList fileNames_;
    RangeList files_;
    TextList badCauses_;
    bool skipsBadRows_;
    std::uint64_t digest_;
    std::size_t lineCount_;
    LineCounts otherLines_;
    std::vector<RowId> badRows_;
    std::vector<ParsedField> fields_;
};

bool fits(Kind kind, Type type) {
    if (kind == Kind::Missing)
        return type != Type::Text;
    return type == Type::Date ? kind >= Kind::Day : kind == kindOf(type);
}

} // namespace

std::vector<Field> decodeFields(Decoder& decoder,
                                const flatbuffers::Vector<flatbuffers::Offset<format::Field>>* list,
                                std::size_t size, const char* part) {
    static_assert(static_cast<int>(format::Type::MAX) == static_cast<int>(Type::Date));
    std::vector<Field> fields;
    for (const format::Field* stored : decoder.tables(list, limits::fields, part)) {
        const Type type = enumOf<Type>(stored->type(), part);
        const ValueList values = decoder.values(stored->values(), limits::lineBytes, part);
        require(values.size() == size, part);
        ColumnBuilder builder(type, size, decoder.file());
        ColumnBuilder::Writer writer = builder.writer({0, size});
        for (std::size_t record = 0; record < size; ++record) {
            const Value value = values[record];
            require(fits(value.kind, type), part);
            writer.set(record, value);
        }
        builder.merge(std::move(writer));
        fields.push_back({decoder.name(stored->name(), part), type, builder.finish(decoder.progress())});
    }
    return fields;
}

std::shared_ptr<const InputRows> decodeInput(Decoder& decoder, const format::Input& input) {
    return std::make_shared<RecordedRows>(decoder, input);
}

std::shared_ptr<Records> decodeRecords(Decoder& decoder, const format::Records& stored,
                                       const InputRows& input) {
    const NumberList<std::uint32_t> rows = decoder.numbers(stored.rows());
    checkItems(rows.size());
    auto records = std::make_shared<Records>();
    records->size = rows.size();
    records->rowsMapped = stored.rows_mapped();
    require(records->rowsMapped <= input.count(), "records.rows_mapped");
    records->rows = Buffer<RowId>(rows.size());
    for (std::size_t record = 0; record < rows.size(); ++record) {
        const RowId row(rows[record]);
        require(row < records->rowsMapped && !input.isBad(row) && (record == 0 || rows[record - 1] <= row),
                "records.rows");
        records->rows[record] = row;
    }
    records->key = decodeFields(decoder, stored.key(), rows.size(), "records.key");
    records->value = decodeFields(decoder, stored.value(), rows.size(), "records.value");
    require(!records->key.empty(), "records.key");
    return records;
}

} // namespace shufflescope::recording
