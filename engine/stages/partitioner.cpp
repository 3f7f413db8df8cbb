#include "engine/stages/partitioner.h"

#include "engine/base/text.h"
#include "engine/input/parsing/cells.h"
#include "engine/job/hooks.h"
#include "engine/stages/merge_sort.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// The fields that a Java sort comparator reads, each with the direction it gives two keys that differ only
/// there.
std::vector<SortField> javaSortFields(const Records& records, const Job& job) {
    Progress progress;
    std::vector<SortField> fields;
    const java::ProgramPtr program = compileHook(job, java::Hook::Sort);
    for (const std::size_t probed : java::usageOf(*program).keyFields) {
        Records pair{.key = records.key};
        for (Field& field : pair.key) {
            ColumnBuilder builder(field.type, 2, std::make_shared<Bytes>());
            ColumnBuilder::Writer writer = builder.writer({0, 2});
            for (const std::int64_t row : {0, 1}) {
                const std::int64_t number = &field == &pair.key[probed] ? 1000 + 1000 * row : 1000;
                const std::string text = std::to_string(number);
                if (field.type == Type::Text)
                    writer.set(row, Value::ofText(text));
                else if (field.type == Type::Double)
                    writer.set(row, Value::ofDouble(static_cast<double>(number)));
                else
                    writer.set(row, Value::of(kindOf(field.type), number));
            }
            builder.merge(std::move(writer));
            field.column = builder.finish(progress);
        }
        SortField& field = fields.emplace_back(SortField{records.key[probed].name});
        try {
            field.descending = java::Machine(program, columnsOf(pair)).compare(RecordId(0), RecordId(1)) > 0;
        } catch (const Error&) {
            field.descending = false; // The comparator threw on the made-up keys, so its direction is unknown.
        }
    }
    return fields;
}

/// The partition fields. For ranges they take the sort's order and directions, so that the parts are in order.
std::vector<SortField> orderedFields(const Records& records, const Job& job) {
    const Names by = partitionFields(job);
    std::vector<SortField> fields;
    if (job.partition.form().method == PartitionMethod::Range)
        for (const SortField& field : !job.sort.isJava() ? sortFields(job) : javaSortFields(records, job))
            if (contains(by, field.name))
                fields.push_back(field);
    // Keys that tie in the sort must stay in one range, even if their other fields differ.
    if (job.partition.form().by.empty() && !fields.empty())
        return fields;
    for (const std::string& name : by)
        if (!contains(namesOf(fields), name))
            fields.push_back({name});
    return fields;
}

} // namespace

Partitioner::Partitioner(const Records& records, const Job& job, Progress& progress)
    : method_(job.partition.form().method), reducers_(job.partition.reducers),
      order_(records, orderedFields(records, job)) {
    if (java::ProgramPtr program = compileHook(job, java::Hook::Partitioner))
        machine_.emplace(std::move(program), columnsOf(records));
    if (method_ != PartitionMethod::Range || reducers_ == 1)
        return;
    if (job.sort.isJava() && job.partition.form().by.empty() && job.partition.form().splits.empty())
        javaOrder_.emplace(KeyComparator::sorting(records, job));
    if (job.partition.form().splits.empty())
        sampleSplits(records, progress);
    else
        readSplits(job);
}

Partitioner Partitioner::watching(const Progress& progress) const {
    Partitioner copy = *this;
    if (java::Machine* machine = copy.javaOrder_ ? copy.javaOrder_->machine() : copy.machine())
        machine->watch(progress);
    return copy;
}

void Partitioner::readSplits(const Job& job) {
    splitTexts_ = std::make_shared<std::vector<SplitPoint>>(job.partition.form().splits);
    for (const SplitPoint& texts : *splitTexts_) {
        if (texts.empty() || texts.size() > fields().size())
            throw settingError(
                "partition.splits",
                fill(Tr::tr("A split point needs from 1 to %1 values, one for each partition field."),
                     fields().size()));
        Split split(texts.size());
        int order = splits_.empty() ? -1 : 0;
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const Field& field = *fields()[i].field;
            const CellFault fault =
                CellParser(field.type, {}, {Decimal::Point, job.input.dateOrder}).parse(texts[i], split[i]);
            if (fault != CellFault::None)
                throw settingError("partition.splits", describe(fault, {field.name, field.type}, texts[i]));
            if (order == 0)
                order = i < splits_.back().size()
                            ? compareValues(splits_.back()[i], split[i], fields()[i].descending)
                            : -1;
        }
        if (order >= 0)
            throw settingError("partition.splits", fill(Tr::tr("Split points are out of order: %1 must come "
                                                               "after the one before it, in the sort's order."),
                                                        excerpt(join(texts, ", "))));
        splits_.push_back(std::move(split));
    }
}

void Partitioner::sampleSplits(const Records& records, Progress& progress) {
    const std::size_t samples =
        std::min(records.size, std::max<std::size_t>(20'000, 10 * static_cast<std::size_t>(reducers_)));
    std::vector<RecordId> sample(samples);
    for (std::size_t i = 0; i < samples; ++i)
        sample[i] = RecordId(i * records.size / samples);
    progress.throwIfCancelled();
    const auto sortsBefore = [this](RecordId a, RecordId b) {
        return (javaOrder_ ? (*javaOrder_)(a, b) : order_.decide(a, b).sign) < 0;
    };
    if (!javaOrder_)
        std::ranges::sort(sample, sortsBefore);
    else if (const std::optional<Failure> failure =
                 mergeSort(sample, {0, samples}, records, *javaOrder_, progress))
        throw failure->error;
    // Split points must ascend, so a key that fills several quantiles pushes the next ones on.
    std::size_t at = 0;
    for (std::int32_t reducer = 1; reducer < reducers_ && samples > 0; ++reducer) {
        const RecordId previous = sample[at];
        const std::size_t quantile =
            static_cast<std::size_t>(reducer) * samples / static_cast<std::size_t>(reducers_);
        at = firstWhere({std::max(at, quantile), samples},
                        [&](std::size_t i) { return sortsBefore(previous, sample[i]); });
        if (at == samples)
            break;
        splitRecords_.push_back(sample[at]);
        Split& split = splits_.emplace_back();
        for (const auto& part : fields())
            split.push_back(part.field->column->at(sample[at]));
    }
}

int Partitioner::compare(RecordId record, const Split& split) const {
    for (std::size_t i = 0; i < split.size(); ++i)
        if (const int sign =
                compareValues(fields()[i].field->column->at(record), split[i], fields()[i].descending);
            sign != 0)
            return sign;
    return 0;
}

std::int32_t Partitioner::operator()(RecordId record) {
    if (machine_)
        return machine_->partition(record, reducers_);
    if (method_ == PartitionMethod::Hash)
        return (order_.hashOf(record) & std::numeric_limits<std::int32_t>::max()) % reducers_;
    if (method_ == PartitionMethod::Modulo)
        return static_cast<std::int32_t>(fields()[0].field->column->at(record).number % reducers_);
    return static_cast<std::int32_t>(firstWhere({0, splits_.size()}, [&](std::size_t i) {
        return (javaOrder_ ? (*javaOrder_)(record, splitRecords_[i]) : compare(record, splits_[i])) < 0;
    }));
}

} // namespace shufflescope
