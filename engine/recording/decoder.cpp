#include "engine/recording/decoder.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"

#include <utility>

namespace shufflescope::recording {
namespace {

static_assert(static_cast<int>(format::Kind::MAX) == static_cast<int>(Kind::UtcTime));

void checkLength(std::size_t bytes, std::size_t longest, const char* part) {
    if (bytes > longest)
        throw Error(fill(Tr::tr("A text in the recording's \"%1\" is longer than the limit of %2 bytes."), part,
                         grouped(longest)));
}

bool isInRange(Kind kind, std::int64_t number) {
    constexpr std::int64_t farthestDate = 900'000'000'000'000'000; // The calendar ends after 32,767 years.
    if (kind == Kind::Int)
        return std::in_range<std::int32_t>(number);
    return kind < Kind::Day || (-farthestDate <= number && number <= farthestDate);
}

} // namespace

void refuse(const char* part) {
    throw Error(fill(Tr::tr("The recording is damaged: its \"%1\" does not fit the rest."), part));
}

Value ValueList::operator[](std::size_t index) const {
    switch (const auto kind = static_cast<Kind>(kinds[index])) {
    case Kind::Missing: return {};
    case Kind::Text: return Value::ofText(texts[static_cast<std::size_t>(numbers[index])]);
    case Kind::Double: return Value::ofDouble(std::bit_cast<double>(numbers[index]));
    default: return Value::of(kind, numbers[index]);
    }
}

QString sentenceOf(std::string_view utf8) {
    QString text = toQString(utf8);
    for (QChar& c : text)
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            c = QChar::ReplacementCharacter;
    return text;
}

void Decoder::checkCount(std::size_t count, std::size_t most, const char* part) {
    if (count > most)
        throw Error(
            fill(Tr::tr("The recording's \"%1\" has more entries than the limit of %2."), part, grouped(most)));
}

void Decoder::spend(std::size_t bytes) {
    progress_.throwIfCancelled();
    if (bytes > left_)
        throw Error(Tr::tr("The recording is damaged: some of its parts overlap."));
    left_ -= bytes;
    progress_.report(file_->size() - left_, file_->size());
}

NumberList<std::uint32_t> Decoder::ascending(const flatbuffers::Vector<std::uint32_t>* list, std::size_t end,
                                             const char* part) {
    const NumberList<std::uint32_t> indices = numbers(list);
    for (std::size_t i = 0; i < indices.size(); ++i)
        require(indices[i] < end && (i == 0 || indices[i - 1] < indices[i]), part);
    return indices;
}

RangeList Decoder::ranges(const flatbuffers::Vector<std::uint32_t>* ends, const char* part) {
    const RangeList list{numbers(ends)};
    for (std::size_t i = 1; i < list.size(); ++i)
        require(list.ends[i - 1] <= list.ends[i], part);
    return list;
}

TextList Decoder::texts(const format::Texts* list, std::size_t longest, const char* part) {
    if (!list)
        return {};
    TextList found{.ranges = ranges(list->ends(), part)};
    require(found.ranges.total() == flatbuffers::VectorLength(list->bytes()), part);
    if (list->bytes())
        found.bytes = reinterpret_cast<const char*>(take(list->bytes()));
    for (std::size_t i = 0; i < found.size(); ++i)
        checkLength(found.ranges[i].size(), longest, part);
    return found;
}

ValueList Decoder::values(const format::Values* list, std::size_t longest, const char* part) {
    if (!list)
        return {};
    ValueList found{.numbers = numbers(list->numbers()), .texts = texts(list->texts(), longest, part)};
    if (list->kinds())
        found.kinds = {take(list->kinds()), list->kinds()->size()};
    require(found.kinds.size() == found.numbers.size(), part);
    std::int64_t textCount = 0;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const Kind kind = enumOf<Kind>(static_cast<format::Kind>(found.kinds[i]), part);
        require(kind == Kind::Text ? found.numbers[i] == textCount++ : isInRange(kind, found.numbers[i]), part);
    }
    require(std::cmp_equal(textCount, found.texts.size()), part);
    return found;
}

std::string_view Decoder::text(const flatbuffers::String* text, std::size_t longest, const char* part) {
    if (!text)
        return {};
    checkLength(text->size(), longest, part);
    spend(text->size());
    return {text->c_str(), text->size()};
}

std::string Decoder::name(const flatbuffers::String* stored, const char* part) {
    return std::string(text(stored, mostNameBytes, part));
}

Names Decoder::names(const format::Texts* list, const char* part) {
    const TextList stored = texts(list, mostNameBytes, part);
    checkCount(stored.size(), 2 * limits::fields, part); // A line of output may hold the key and the value.
    Names found;
    for (std::size_t i = 0; i < stored.size(); ++i)
        found.emplace_back(stored[i]);
    return found;
}

QString Decoder::sentence(const flatbuffers::String* stored, const char* part) {
    return sentenceOf(text(stored, mostSentenceBytes, part));
}

QStringList Decoder::sentences(const format::Texts* list, std::size_t most, const char* part) {
    const TextList stored = texts(list, mostSentenceBytes, part);
    checkCount(stored.size(), most, part);
    QStringList found;
    for (std::size_t i = 0; i < stored.size(); ++i)
        found += sentenceOf(stored[i]);
    return found;
}

} // namespace shufflescope::recording
