#include "engine/stages/words.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"

#include <numeric>

namespace shufflescope {
namespace {

/// The blanks of Java's StringTokenizer, with which Hadoop's own WordCount cuts its lines.
bool separatesWords(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f';
}

template <class Visit>
void forEachWord(std::string_view text, Visit visit) {
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        for (end = begin; end < text.size() && !separatesWords(text[end]);)
            ++end;
        if (end > begin)
            visit(text.substr(begin, end - begin));
    }
}

} // namespace

std::vector<ColumnPtr> splitIntoWords(const Column& text, std::shared_ptr<const Bytes> input, Records& records,
                                      Progress& progress) {
    constexpr std::size_t rowBlock = recordBlock / 8;
    std::vector<std::size_t> before(blockCount(records.size, rowBlock) + 1);
    forBlocks(records.size, rowBlock, progress, [&](Range block) {
        std::size_t count = 0;
        for (std::size_t i = block.begin; i < block.end; ++i)
            forEachWord(text.text(records.rowOf(RecordId(i))), [&](std::string_view) { ++count; });
        before[block.begin / rowBlock + 1] = count;
    });
    std::partial_sum(before.begin(), before.end(), before.begin());
    if (before.back() > limits::records)
        throw settingError("map.words", fill(Tr::tr("The mapper emitted more than the limit of %1 records."),
                                             grouped(limits::records)));

    Buffer<RowId> rows(before.back());
    ColumnBuilder words(Type::Text, rows.size(), input);
    ColumnBuilder ones(Type::Int, rows.size(), std::move(input));
    forBlocks(records.size, rowBlock, progress, [&](Range block) {
        Range made{before[block.begin / rowBlock], before[block.begin / rowBlock + 1]};
        ColumnBuilder::Writer word = words.writer(made);
        ColumnBuilder::Writer one = ones.writer(made);
        for (std::size_t i = block.begin; i < block.end; ++i) {
            const RowId row = records.rowOf(RecordId(i));
            forEachWord(text.text(row), [&](std::string_view found) {
                word.set(made.begin, Value::ofText(found));
                one.set(made.begin, Value::of(Kind::Int, 1));
                rows[made.begin++] = row;
            });
        }
        words.merge(std::move(word));
        ones.merge(std::move(one));
    });
    records.size = rows.size();
    records.rows = std::move(rows);
    return {words.finish(progress), ones.finish(progress)};
}

} // namespace shufflescope
