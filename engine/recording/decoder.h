#pragma once

#include "engine/data/column.h"
#include "engine/data/field_names.h"
#include "engine/recording/limits.h"

#include <QStringList>
#include <QtEndian>

#include <recording_generated.h>

/// The lists and texts of a file that FlatBuffers has verified, checked as they are taken out.
namespace shufflescope::recording {

/// Throws an Error that names `part`, as recording.fbs spells it.
[[noreturn]] void refuse(const char* part);

inline void require(bool sound, const char* part) {
    if (!sound)
        refuse(part);
}

/// An enum of the file as ours, which has the same members in the same order.
template <class Ours, class Stored>
Ours enumOf(Stored stored, const char* part) {
    require(stored <= Stored::MAX, part);
    return static_cast<Ours>(stored);
}

/// Numbers within the file. The verifier does not check that they are aligned.
template <class T>
class NumberList {
public:
    NumberList() = default;
    NumberList(const std::uint8_t* data, std::size_t size) : data_(data), size_(size) {}

    std::size_t size() const { return size_; }
    T operator[](std::size_t index) const { return qFromLittleEndian<T>(data_ + index * sizeof(T)); }

private:
    const std::uint8_t* data_ = nullptr;
    std::size_t size_ = 0;
};

/// The ends of ranges that lie end to end from 0.
struct RangeList {
    NumberList<std::uint32_t> ends;

    std::size_t size() const { return ends.size(); }
    std::size_t startOf(std::size_t index) const { return index == 0 ? 0 : ends[index - 1]; }
    std::size_t total() const { return startOf(size()); }
    Range operator[](std::size_t index) const { return {startOf(index), ends[index]}; }
};

struct TextList {
    const char* bytes = "";
    RangeList ranges;

    std::size_t size() const { return ranges.size(); }
    std::string_view operator[](std::size_t index) const {
        const Range range = ranges[index];
        return {bytes + range.begin, range.size()};
    }
};

struct ValueList {
    NumberList<std::uint8_t> kinds;
    NumberList<std::int64_t> numbers;
    TextList texts;

    std::size_t size() const { return kinds.size(); }
    Value operator[](std::size_t index) const;
};

/// Text for a message, in which no character can work a terminal.
QString sentenceOf(std::string_view utf8);

/// Counts the bytes of all that it hands out, and refuses to pass the size of the file. So a list that many
/// tables refer to cannot multiply the memory or the time.
class Decoder {
public:
    Decoder(std::shared_ptr<const Bytes> file, Progress& progress)
        : file_(std::move(file)), progress_(progress), left_(file_->size()) {}

    /// Whoever keeps a list keeps this too.
    const std::shared_ptr<const Bytes>& file() const { return file_; }
    Progress& progress() const { return progress_; }

    template <class T>
    NumberList<T> numbers(const flatbuffers::Vector<T>* list) {
        return list ? NumberList<T>(take(list), list->size()) : NumberList<T>();
    }
    /// The same for a list that must have `size` entries.
    template <class T>
    NumberList<T> numbers(const flatbuffers::Vector<T>* list, std::size_t size, const char* part) {
        require(flatbuffers::VectorLength(list) == size, part);
        return numbers(list);
    }
    /// Indices below `end`, each above the one before.
    NumberList<std::uint32_t> ascending(const flatbuffers::Vector<std::uint32_t>* list, std::size_t end,
                                        const char* part);
    RangeList ranges(const flatbuffers::Vector<std::uint32_t>* ends, const char* part);

    template <class Table>
    std::vector<const Table*> tables(const flatbuffers::Vector<flatbuffers::Offset<Table>>* list,
                                     std::size_t most, const char* part) {
        checkCount(flatbuffers::VectorLength(list), most, part);
        std::vector<const Table*> found;
        for (flatbuffers::uoffset_t i = 0; list && i < list->size(); ++i)
            found.push_back(list->Get(i));
        return found;
    }

    TextList texts(const format::Texts* list, std::size_t longest, const char* part);
    ValueList values(const format::Values* list, std::size_t longest, const char* part);

    std::string name(const flatbuffers::String* text, const char* part);
    Names names(const format::Texts* list, const char* part);
    QString sentence(const flatbuffers::String* text, const char* part);
    QStringList sentences(const format::Texts* list, std::size_t most, const char* part);

    static void checkCount(std::size_t count, std::size_t most, const char* part);

private:
    template <class T>
    const std::uint8_t* take(const flatbuffers::Vector<T>* list) {
        spend(list->size() * sizeof(T));
        return list->Data();
    }
    void spend(std::size_t bytes);
    std::string_view text(const flatbuffers::String* text, std::size_t longest, const char* part);

    std::shared_ptr<const Bytes> file_;
    Progress& progress_;
    std::size_t left_;
};

} // namespace shufflescope::recording
