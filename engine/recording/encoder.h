#pragma once

#include "engine/base/progress.h"
#include "engine/data/value.h"
#include "engine/recording/limits.h"

#include <QString>

#include <recording_generated.h>

/// Gathers lists and texts for a file, and stops as soon as they pass its limit.
namespace shufflescope::recording {

using flatbuffers::Offset;

class Encoder {
public:
    explicit Encoder(Progress& progress) : progress_(progress) {}

    flatbuffers::FlatBufferBuilder& builder() { return builder_; }
    Progress& progress() const { return progress_; }

    /// Counts bytes that are going to be written.
    void spend(std::size_t bytes) {
        spent_ += bytes;
        if (spent_ > mostBytes)
            checkBytes(spent_);
    }

    /// The list of `entry(0)` to `entry(size - 1)`.
    template <class T, class Entry>
    Offset<flatbuffers::Vector<T>> numbers(std::size_t size, Entry entry) {
        progress_.throwIfCancelled();
        spend(size * sizeof(T));
        std::vector<T> list(size);
        for (std::size_t i = 0; i < size; ++i)
            list[i] = static_cast<T>(entry(i));
        return builder_.CreateVector(list);
    }
    template <class T>
    Offset<flatbuffers::Vector<T>> numbers(const std::vector<T>& list) {
        spend(list.size() * sizeof(T));
        return builder_.CreateVector(list);
    }

    Offset<flatbuffers::String> text(std::string_view utf8) {
        spend(utf8.size());
        return builder_.CreateString(utf8.data(), utf8.size());
    }
    Offset<flatbuffers::String> sentence(const QString& text) { return this->text(text.toStdString()); }

private:
    flatbuffers::FlatBufferBuilder builder_;
    Progress& progress_;
    std::size_t spent_ = 0;
};

class TextsWriter {
public:
    explicit TextsWriter(Encoder& encoder) : encoder_(&encoder) {}

    std::size_t size() const { return ends_.size(); }
    void add(std::string_view text) {
        encoder_->spend(text.size() + sizeof(std::uint32_t));
        bytes_ += text;
        ends_.push_back(static_cast<std::uint32_t>(bytes_.size()));
    }
    Offset<format::Texts> finish() const {
        flatbuffers::FlatBufferBuilder& builder = encoder_->builder();
        const auto bytes =
            builder.CreateVector(reinterpret_cast<const std::uint8_t*>(bytes_.c_str()), bytes_.size());
        return format::CreateTexts(builder, bytes, builder.CreateVector(ends_));
    }

private:
    Encoder* encoder_;
    std::string bytes_;
    std::vector<std::uint32_t> ends_;
};

class ValuesWriter {
public:
    explicit ValuesWriter(Encoder& encoder) : encoder_(&encoder), texts_(encoder) {}

    std::size_t size() const { return kinds_.size(); }
    void add(const Value& value) {
        encoder_->spend(sizeof(format::Kind) + sizeof(std::int64_t));
        kinds_.push_back(static_cast<format::Kind>(value.kind));
        if (value.kind == Kind::Text) {
            numbers_.push_back(static_cast<std::int64_t>(texts_.size()));
            texts_.add(value.text());
        } else {
            numbers_.push_back(value.kind == Kind::Double ? std::bit_cast<std::int64_t>(value.asDouble())
                                                          : value.number);
        }
    }
    Offset<format::Values> finish() const {
        flatbuffers::FlatBufferBuilder& builder = encoder_->builder();
        const auto kinds = builder.CreateVector(kinds_);
        const auto numbers = builder.CreateVector(numbers_);
        return format::CreateValues(builder, kinds, numbers, texts_.finish());
    }

private:
    Encoder* encoder_;
    std::vector<format::Kind> kinds_;
    std::vector<std::int64_t> numbers_;
    TextsWriter texts_;
};

} // namespace shufflescope::recording
