#include "engine/input/guessing/guess_types.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/input/guessing/footers.h"
#include "engine/input/parsing/framing.h"
#include "engine/input/table.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Which types the cells of one column have left open.
class TypeEvidence {
public:
    explicit TypeEvidence(Spelling spelling)
        : whole_(Type::Long, {}, spelling), double_(Type::Double, {}, spelling),
          date_(Type::Date, {}, spelling), decimal_(spelling.decimal) {}

    void add(std::string_view cell) {
        cell = trimmed(cell);
        if (isText() || isMissingMark(cell))
            return;
        seen_ = true;
        Value value;
        const std::size_t sign = cell[0] == '-' || cell[0] == '+' ? 1 : 0;
        const bool digitsOnly = std::all_of(cell.begin() + sign, cell.end(), isDigit);
        // 007 and +4930123456 are codes, unless the column is signed and padded, as in -003.
        constexpr std::size_t shortestPhoneNumber = 9;
        padded_ = padded_ || (cell[0] == '+' && digitsOnly && cell.size() >= shortestPhoneNumber);
        padded_ = padded_ || (cell.size() > sign + 1 && cell[sign] == '0' && isDigit(cell[sign + 1]));
        signed_ = signed_ || cell[0] == '-';
        isDate_ = isDate_ && !digitsOnly && date_.parse(cell, value) != CellFault::NotOfType;
        if (!isNumber_)
            return;
        if (digitsOnly) {
            isNumber_ = whole_.parse(cell, value) == CellFault::None;
        } else {
            isNumber_ = double_.parse(cell, value) != CellFault::NotOfType;
            // 1,234,567 is whole, and 12.0 was written as a double on purpose. 1,234 is read as a double, which
            // stops with a question if nothing shows what the comma is.
            const bool grouped = hasNoDecimalMark(cell);
            const bool unsure = !decimal_ && std::ranges::count(cell, ',') == 1 &&
                                cell.size() - cell.find(',') == 4 && cell.find('.') == std::string_view::npos;
            isWhole_ = isWhole_ && (grouped || unsure) && whole_.parse(cell, value) == CellFault::None;
            unsure_ = unsure_ || unsure;
            grouped_ = grouped_ || grouped;
            if (!isWhole_)
                return;
        }
        fitsInt_ = fitsInt_ && std::in_range<std::int32_t>(value.number);
        fitsDouble_ =
            fitsDouble_ && value.number < (std::int64_t{1} << 53) && value.number > -(std::int64_t{1} << 53);
    }

    void merge(const TypeEvidence& other) {
        for (bool TypeEvidence::*all :
             {&TypeEvidence::isNumber_, &TypeEvidence::isWhole_, &TypeEvidence::isDate_,
              &TypeEvidence::fitsInt_, &TypeEvidence::fitsDouble_})
            this->*all = this->*all && other.*all;
        for (bool TypeEvidence::*any : {&TypeEvidence::seen_, &TypeEvidence::padded_, &TypeEvidence::signed_,
                                        &TypeEvidence::unsure_, &TypeEvidence::grouped_})
            this->*any = this->*any || other.*any;
    }

    bool isText() const { return !isNumber_ && !isDate_; }

    Type type() const {
        if (!seen_ || isText() || (isNumber_ && padded_ && !signed_ && isWhole_))
            return Type::Text;
        if (!isNumber_)
            return Type::Date;
        if (isWhole_ && (grouped_ || !unsure_))
            return fitsInt_ ? Type::Int : Type::Long;
        return fitsDouble_ ? Type::Double : Type::Text;
    }

private:
    /// A mark that comes twice can only group digits.
    bool hasNoDecimalMark(std::string_view cell) const {
        if (decimal_)
            return cell.find(*decimal_ == Decimal::Comma ? ',' : '.') == std::string_view::npos;
        return std::ranges::count(cell, ',') != 1 && std::ranges::count(cell, '.') != 1;
    }

    CellParser whole_, double_, date_;
    std::optional<Decimal> decimal_;
    bool isNumber_ = true, isWhole_ = true, isDate_ = true, fitsInt_ = true, fitsDouble_ = true;
    bool seen_ = false, padded_ = false, signed_ = false, unsure_ = false, grouped_ = false;
};

} // namespace

void guessTypes(const Source& source, InputSpec& input, Progress& progress) {
    const Splitter splitter = splitterFor(input, source);
    for (FieldSpec& field : input.fields)
        field.type = Type::Text;
    const std::vector<Spelling> spellings(input.fields.size(), {input.decimal, input.dateOrder});
    std::vector<TypeEvidence> evidence(spellings.begin(), spellings.end());
    std::mutex mutex;
    for (const SourceFile& file : source.files) {
        const std::string_view text = source.text(file.text);
        const FileLayout layout = detectLayout(text, input, splitter);
        const std::vector<Chunk> chunks = cutIntoChunks(
            text.substr(0, endOfRows(text, layout, input, splitter)), layout.dataBegin, splitter, progress);
        if (chunks.empty())
            continue;
        const RowParser fileParser(input, splitter, layout, file.path, spellings);
        forEach(chunks.size(), progress, [&](std::size_t index) {
            std::unique_lock lock(mutex);
            std::vector<TypeEvidence> found = evidence;
            lock.unlock();
            if (std::ranges::all_of(found, &TypeEvidence::isText))
                return;
            RowParser parser = fileParser;
            std::vector<Value> cells(found.size());
            Framer framer(text, chunks[index].bytes, splitter);
            for (Frame frame; framer.next(frame);)
                if (parser.parse(frame.text, input.format != Format::Fixed, cells.data()))
                    for (std::size_t field = 0; field < found.size(); ++field)
                        found[field].add(cells[field].text());
            lock.lock();
            for (std::size_t field = 0; field < found.size(); ++field)
                evidence[field].merge(found[field]);
        });
    }
    for (std::size_t field = 0; field < evidence.size(); ++field)
        input.fields[field].type = evidence[field].type();
}

} // namespace shufflescope
