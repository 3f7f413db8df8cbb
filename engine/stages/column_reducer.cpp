#include "engine/base/text.h"
#include "engine/stages/aggregate.h"
#include "engine/stages/reduce.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr std::size_t previewValues = 40;

class ColumnReduction final : public Reduction {
public:
    ColumnReduction(ReduceInput input, const Job& job, Progress& progress)
        : input_(std::move(input)), groups_(*input_.groups), each_(job.reduce.form().each) {
        for (const ReduceColumn& spec : reduceColumns(job))
            addColumn(spec, progress);
        if (each_ == Each::Record)
            mostRead_ = job.reduce.form().limit.value_or(everything);
        if (job.reduce.form().limit) {
            limitedStarts_ = Buffer<std::uint32_t>(groups_.count() + 1);
            for (std::size_t call = 0; call < groups_.count(); ++call)
                limitedStarts_[call + 1] =
                    limitedStarts_[call] + static_cast<std::uint32_t>(valuesRead(CallId(call)));
        }
    }

    std::size_t valuesRead(CallId call) const override {
        return std::min(mostRead_, groups_.positions(call).size());
    }
    Range linesOf(CallId call) const override { return {linesBefore(call), linesBefore(call + 1)}; }
    Range partLines(PartitionId reducer) const override {
        return {linesBefore(groups_.calls(reducer).begin), linesBefore(groups_.calls(reducer).end)};
    }
    std::size_t lineCount() const override { return linesBefore(groups_.count()); }

    std::size_t stepsBefore(CallId call) const override {
        if (!limitedStarts_.empty())
            return limitedStarts_[call];
        return mostRead_ == everything ? std::size_t{groups_.starts[call]} : std::size_t{call};
    }

    std::size_t linesAfter(CallId call, std::size_t steps) const override {
        if (each_ == Each::Record)
            return steps;
        return steps >= std::max<std::size_t>(1, valuesRead(call)) ? 1 : 0;
    }

    Names columnNames() const override {
        Names names;
        for (const OutputColumn& column : columns_)
            names.push_back(column.spec.toString());
        return names;
    }

    void fetch(Range lines, Detail detail, OutputLines& out) const override {
        const std::size_t width = columns_.size();
        out.texts.clear();
        out.cells.resize(lines.size() * width);
        out.ends.resize(lines.size());
        for (std::size_t i = 0; i < lines.size(); ++i)
            out.ends[i] = (i + 1) * width;
        std::vector<RecordId> chosen;
        const std::span<const RecordId> records = recordsOf(lines, chosen);
        for (std::size_t c = 0; c < width; ++c) {
            const std::vector<const Column*>& sortedBy = input_.sorted->fields;
            const auto rank = std::size_t(std::ranges::find(sortedBy, columns_[c].column) - sortedBy.begin());
            if (columns_[c].spec.aggregate == Aggregate::First && chosen.empty() && rank < sortedBy.size())
                gatherChanges(rank, lines, out.cells.data() + c, width);
            else if (columns_[c].spec.aggregate == Aggregate::First)
                gather(*columns_[c].column, records, out.cells.data() + c, width);
            else
                for (std::size_t i = 0; i < lines.size(); ++i)
                    out.cells[i * width + c] = summarise(columns_[c], CallId(lines.begin + i), detail, out);
        }
    }

private:
    static constexpr std::size_t everything = std::numeric_limits<std::size_t>::max();

    struct OutputColumn {
        ReduceColumn spec;
        const Column* column = nullptr;
        std::optional<Aggregates> aggregates;
    };

    void addColumn(const ReduceColumn& spec, Progress& progress) {
        OutputColumn& added = columns_.emplace_back(OutputColumn{spec});
        const bool first = spec.aggregate == Aggregate::First;
        if (!first)
            mostRead_ = everything;
        else if (!input_.records->inKey(spec.field)) // A field of the first key needs no value to be read.
            mostRead_ = std::max<std::size_t>(mostRead_, 1);
        if (spec.field.empty())
            return;
        const Field& field = input_.records->field(spec.field);
        added.column = field.column.get();
        if (!first && spec.aggregate != Aggregate::Last && spec.aggregate != Aggregate::List)
            added.aggregates.emplace(spec.aggregate, field, input_, progress);
    }

    std::size_t linesBefore(std::size_t call) const {
        return each_ == Each::Group ? call : stepsBefore(CallId(call));
    }

    /// The record that each line shows. `storage` is used unless those are simply the sorted records.
    std::span<const RecordId> recordsOf(Range lines, std::vector<RecordId>& storage) const {
        const Buffer<RecordId>& order = input_.sorted->order;
        if (lineCount() == order.size())
            return {order.data() + lines.begin, lines.size()};
        std::size_t call =
            firstWhere({0, groups_.count()}, [&](std::size_t c) { return linesBefore(c + 1) > lines.begin; });
        for (std::size_t line = lines.begin; line < lines.end; ++line) {
            call += line == linesBefore(call + 1) ? 1 : 0;
            storage.push_back(order[groups_.starts[call] + (line - linesBefore(call))]);
        }
        return storage;
    }

    static void gather(const Column& column, std::span<const RecordId> records, Value* out,
                       std::size_t stride) {
        for (std::size_t i = 0; i < records.size(); ++i) {
            prefetch(column.cells() + records[std::min(i + 2 * prefetchDistance, records.size() - 1)]);
            out[i * stride] = column.at(records[i]);
        }
    }

    /// The same for a field of the sort. A run of equal values is fetched from its first record, in the cache.
    void gatherChanges(std::size_t rank, Range positions, Value* out, std::size_t stride) const {
        const Column& column = *input_.sorted->fields[rank];
        const RecordId* order = input_.sorted->order.data();
        const std::uint8_t* shared = input_.sorted->sharedFields.data();
        std::vector<RecordId> records(positions.size());
        for (std::size_t i = 0; i < records.size(); ++i)
            records[i] =
                i > 0 && shared[positions.begin + i] > rank ? records[i - 1] : order[positions.begin + i];
        gather(column, records, out, stride);
    }

    Value summarise(const OutputColumn& output, CallId call, Detail detail, OutputLines& owner) const {
        const Range positions = groups_.positions(call);
        const Buffer<RecordId>& order = input_.sorted->order;
        if (output.aggregates)
            return output.aggregates->at(call, owner);
        if (output.spec.aggregate == Aggregate::Count)
            return Value::of(Kind::Long, std::ssize(positions));
        if (output.spec.aggregate == Aggregate::Last)
            return output.column->at(order[positions.end - 1]);
        const std::size_t end =
            detail == Detail::Full ? positions.end : std::min(positions.end, positions.begin + previewValues);
        std::string& list = owner.texts.emplace_back();
        for (std::size_t i = positions.begin; i < end; ++i)
            if (const Value value = output.column->at(order[i]); !value.missing())
                list.append(toString(value)).push_back(',');
        if (end < positions.end)
            list += "…";
        else if (!list.empty())
            list.pop_back();
        if (list.size() > std::numeric_limits<std::uint32_t>::max())
            throw settingError("reduce.columns",
                               Tr::tr("The list of one group is longer than the limit of 4 GB."));
        return Value::ofText(list);
    }

    ReduceInput input_;
    const Groups& groups_;
    Each each_;
    std::size_t mostRead_ = 0;
    std::vector<OutputColumn> columns_;
    Buffer<std::uint32_t> limitedStarts_;
};

} // namespace

ReductionPtr reduceByColumns(ReduceInput input, const Job& job, Progress& progress) {
    progress.begin(Activity::Reduce);
    return std::make_shared<ColumnReduction>(std::move(input), job, progress);
}

} // namespace shufflescope
