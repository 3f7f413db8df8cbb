#include "engine/data/column.h"

#include "engine/base/parallel.h"
#include "engine/data/text_ordinals.h"

#include <algorithm>

namespace shufflescope {
namespace {

Ordinals numberOrdinals(const Column& column, Progress& progress) {
    using Limits = std::numeric_limits<std::int64_t>;
    Ordinals ordinals{.values = column.cells(), .min = Limits::max(), .max = Limits::min()};
    std::mutex mutex;
    forBlocks(column.size(), recordBlock, progress, [&](Range block) {
        std::int64_t min = Limits::max();
        std::int64_t max = Limits::min();
        for (std::size_t i = block.begin; i < block.end; ++i) {
            if (!column.isMissing(i)) {
                min = std::min(min, column.cells()[i]);
                max = std::max(max, column.cells()[i]);
            }
        }
        const std::scoped_lock lock(mutex);
        ordinals.min = std::min(ordinals.min, min);
        ordinals.max = std::max(ordinals.max, max);
    });
    ordinals.min = std::min(ordinals.min, ordinals.max);
    return ordinals;
}

template <class T>
Buffer<T> selected(const Buffer<T>& all, std::span<const RowId> rows, Progress& progress) {
    Buffer<T> some(all.empty() ? 0 : rows.size());
    forBlocks(some.size(), recordBlock, progress, [&](Range block) {
        for (std::size_t i = block.begin; i < block.end; ++i)
            some[i] = all[rows[i]];
    });
    return some;
}

} // namespace

const Ordinals& Column::ordinals(Progress& progress) const {
    const std::scoped_lock lock(ordinalsMutex_);
    if (!ordinals_)
        ordinals_ = kind_ == Kind::Text ? textOrdinals(*this, progress) : numberOrdinals(*this, progress);
    return *ordinals_;
}

ColumnPtr Column::select(std::span<const RowId> rows, Progress& progress) const {
    auto column = std::make_shared<Column>();
    column->kind_ = kind_;
    column->cells_ = selected(cells_, rows, progress);
    column->missing_ = selected(missing_, rows, progress);
    column->input_ = input_;
    column->copiedText_ = copiedText_;
    return column;
}

std::int64_t ColumnBuilder::Writer::copyText(std::string_view text) {
    if (text.empty())
        return TextCell::pack(0, 0);
    // Runs of one value, such as a file's name, are stored once.
    if (!copiedText_.ends_with(text))
        copiedText_ += text;
    return TextCell::copied | TextCell::pack(copiedText_.size() - text.size(), text.size());
}

ColumnBuilder::ColumnBuilder(Type type, std::size_t size, std::shared_ptr<const Bytes> input)
    : column_(std::make_shared<Column>()) {
    column_->kind_ = kindOf(type);
    column_->cells_ = Buffer<std::int64_t>(size);
    column_->missing_ = Buffer<std::uint8_t>(type == Type::Text ? 0 : size);
    column_->input_ = std::move(input);
}

ColumnBuilder::Writer ColumnBuilder::writer(Range range) {
    Writer writer;
    writer.range_ = range;
    writer.cells_ = column_->cells_.data();
    writer.missing_ = column_->missing_.data();
    writer.inputAddress_ = std::bit_cast<std::uintptr_t>(column_->input_->data());
    writer.inputSize_ = column_->input_->size();
    return writer;
}

void ColumnBuilder::merge(Writer&& writer) {
    // Nobody else can reach the column yet, so its mutex is free to guard the building.
    const std::scoped_lock lock(column_->ordinalsMutex_);
    anyMissing_ = anyMissing_ || writer.anyMissing_;
    column_->kind_ = std::max(column_->kind_, writer.kind_);
    if (!writer.copiedText_.empty())
        copyingWriters_.push_back(std::move(writer));
}

ColumnPtr ColumnBuilder::finish(Progress& progress) {
    if (!anyMissing_)
        column_->missing_ = {};
    std::vector<std::size_t> starts{0};
    for (const Writer& writer : copyingWriters_)
        starts.push_back(starts.back() + writer.copiedText_.size());
    auto copiedText = std::make_shared<Bytes>(starts.back());
    forEach(copyingWriters_.size(), progress, [&](std::size_t w) {
        const Writer writer = std::move(copyingWriters_[w]);
        std::ranges::copy(writer.copiedText_, copiedText->data() + starts[w]);
        for (std::size_t i = writer.range_.begin; i < writer.range_.end; ++i)
            if ((writer.cells_[i] & TextCell::copied) != 0)
                writer.cells_[i] += TextCell::pack(starts[w], 0);
    });
    column_->copiedText_ = std::move(copiedText);
    return std::move(column_);
}

} // namespace shufflescope
