#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ids.h"
#include "engine/base/progress.h"
#include "engine/data/value.h"

#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace shufflescope {

using Bytes = Buffer<char>;

/// A piece of text packed into one cell: its length, and its offset in the input or, for text that the input
/// does not hold as it stands, in the column's own copy.
struct TextCell {
    static constexpr int sizeBits = 24;
    static constexpr std::int64_t copied = std::int64_t{1} << 62;

    static std::int64_t pack(std::size_t offset, std::size_t size) {
        return static_cast<std::int64_t>(offset << sizeBits | size);
    }
    static std::size_t offset(std::int64_t cell) {
        return static_cast<std::size_t>(cell & ~copied) >> sizeBits;
    }
    static std::size_t size(std::int64_t cell) {
        return static_cast<std::size_t>(cell & ((1 << sizeBits) - 1));
    }
};

/// Integers that order and tie as a column's values do. Entries of missing values mean nothing.
struct Ordinals {
    const std::int64_t* values = nullptr;
    std::int64_t min = 0;
    std::int64_t max = 0;
    Buffer<std::int64_t> storage; ///< Holds `values`, unless they are the column's own cells.
};

/// One field of every row or record. Immutable; made by a ColumnBuilder.
class Column {
public:
    Kind kind() const { return kind_; }
    std::size_t size() const { return cells_.size(); }
    const std::int64_t* cells() const { return cells_.data(); }
    /// A flag for each entry, or null if no value is missing.
    const std::uint8_t* missingFlags() const { return missing_.data(); }

    bool isMissing(std::size_t index) const { return !missing_.empty() && missing_[index] != 0; }
    std::string_view text(std::size_t index) const {
        const std::int64_t cell = cells_[index];
        const char* base = (cell & TextCell::copied) != 0 ? copiedText_->data() : input_->data();
        return {base + TextCell::offset(cell), TextCell::size(cell)};
    }
    Value at(std::size_t index) const {
        if (kind_ == Kind::Text)
            return Value::ofText(text(index));
        return isMissing(index) ? Value() : Value::of(kind_, cells_[index]);
    }

    /// The buffer that its text points into, for a column that will share that text.
    const std::shared_ptr<const Bytes>& input() const { return input_; }

    /// Worked out on first use and kept, so that editing the sort or the grouping does not pay for it again.
    const Ordinals& ordinals(Progress& progress) const;

    /// A column of the given rows, which shares this one's text.
    std::shared_ptr<const Column> select(std::span<const RowId> rows, Progress& progress) const;

private:
    friend class ColumnBuilder;

    Kind kind_ = Kind::Missing;
    Buffer<std::int64_t> cells_;
    Buffer<std::uint8_t> missing_;
    std::shared_ptr<const Bytes> input_;
    std::shared_ptr<const Bytes> copiedText_;
    mutable std::mutex ordinalsMutex_;
    mutable std::optional<Ordinals> ordinals_;
};

using ColumnPtr = std::shared_ptr<const Column>;

/// Fills a column of known size from several threads, each through a Writer of its own.
class ColumnBuilder {
public:
    class Writer {
    public:
        /// Text that lies within the input is referred to; any other is copied.
        void set(std::size_t index, const Value& value) {
            if (value.kind == Kind::Text) {
                const std::uintptr_t offset = std::bit_cast<std::uintptr_t>(value.chars) - inputAddress_;
                cells_[index] =
                    offset <= inputSize_ ? TextCell::pack(offset, value.size) : copyText(value.text());
            } else if (value.missing()) {
                missing_[index] = 1;
                anyMissing_ = true;
            } else {
                cells_[index] = value.number;
                kind_ = value.kind > kind_ ? value.kind : kind_;
            }
        }

    private:
        friend class ColumnBuilder;
        std::int64_t copyText(std::string_view text);

        Range range_;
        std::int64_t* cells_ = nullptr;
        std::uint8_t* missing_ = nullptr;
        std::uintptr_t inputAddress_ = 0;
        std::size_t inputSize_ = 0;
        std::string copiedText_;
        Kind kind_ = Kind::Missing;
        bool anyMissing_ = false;
    };

    ColumnBuilder(Type type, std::size_t size, std::shared_ptr<const Bytes> input);

    Writer writer(Range range);
    /// Takes back a writer that has done its range. Safe to call from any thread.
    void merge(Writer&& writer);
    ColumnPtr finish(Progress& progress);

private:
    std::shared_ptr<Column> column_;
    std::vector<Writer> copyingWriters_;
    bool anyMissing_ = false;
};

} // namespace shufflescope
