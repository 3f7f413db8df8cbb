#include "engine/stages/java_mapper.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/job/hooks.h"
#include "engine/stages/value_store.h"

namespace shufflescope {
namespace {

constexpr std::size_t mapperBlock = recordBlock / 8;

/// What the mapper made of one block of rows.
struct Emitted {
    std::vector<RowId> rows;
    ValueStore values;
    std::size_t firstRecord = 0;
};

class RowMapper {
public:
    RowMapper(const Table& table, const Job& job, Progress& progress) : table_(table), progress_(progress) {
        const std::vector<FieldSpec> fields = inputFields(job.input);
        held_.resize(fields.size());
        for (const auto& [hook, machine] :
             {std::pair(java::Hook::Filter, &filter_), std::pair(java::Hook::Mapper, &mapper_)}) {
            const java::ProgramPtr program = compileHook(job, hook);
            if (!program)
                continue;
            java::Columns columns{.input = std::vector<const Column*>(fields.size())};
            for (const std::size_t field : java::usageOf(*program).inputFields) {
                held_[field] = held_[field] ? held_[field] : table.column(fields[field].name, progress);
                columns.input[field] = held_[field].get();
            }
            machine->emplace(program, columns);
        }
    }

    void map(Range rows, Emitted& out, std::atomic<std::size_t>& bytesHeld, EarliestFailure& failure) const {
        std::optional<java::Machine> filter = filter_;
        std::optional<java::Machine> mapper = mapper_;
        for (auto* machine : {&filter, &mapper})
            if (*machine)
                (*machine)->watch(progress_);
        std::size_t row = rows.begin;
        const java::Emit emit = [&](std::span<const Value> values) {
            for (const Value& value : values)
                if (value.size > limits::lineBytes)
                    throw settingError(
                        "map.java",
                        Tr::tr("The mapper emitted a text that is longer than the limit of 16 MB."));
            out.values.append(values, bytesHeld);
            out.rows.emplace_back(row);
        };
        try {
            for (; row < rows.end && !failure.isBefore(row); ++row) {
                progress_.throwIfCancelled();
                if (table_.isBad(RowId(row)) || (filter && !filter->filter(row)))
                    continue;
                if (mapper)
                    mapper->map(row, emit);
                else
                    out.rows.emplace_back(row);
            }
        } catch (const Error& error) {
            failure.offer(row, {error, RowId(row)});
            std::erase(out.rows, RowId(row));
        }
    }

private:
    const Table& table_;
    Progress& progress_;
    std::vector<ColumnPtr> held_;
    std::optional<java::Machine> filter_;
    std::optional<java::Machine> mapper_;
};

} // namespace

std::vector<ColumnPtr> mapWithJava(const Table& table, const Job& job, Records& records, Progress& progress) {
    const RowMapper mapper(table, job, progress);
    std::vector<Emitted> blocks(blockCount(records.rowsMapped, mapperBlock));
    std::atomic<std::size_t> bytesHeld = 0;
    EarliestFailure failure;
    forBlocks(records.rowsMapped, mapperBlock, progress,
              [&](Range rows) { mapper.map(rows, blocks[rows.begin / mapperBlock], bytesHeld, failure); });
    if (failure.get()) {
        records.failure = failure.get();
        records.rowsMapped = *records.failure->row;
        blocks.resize(records.rowsMapped / mapperBlock + 1);
    }
    std::size_t count = 0;
    for (Emitted& block : blocks)
        block.firstRecord = std::exchange(count, count + block.rows.size());
    if (count > limits::records)
        throw settingError("map.java", fill(Tr::tr("The mapper emitted more than the limit of %1 records."),
                                            grouped(limits::records)));

    records.rows = Buffer<RowId>(count);
    std::vector<ColumnBuilder> builders;
    builders.reserve(job.map.java().fields.size());
    for (const FieldSpec& field : job.map.java().fields)
        builders.emplace_back(field.type, count, table.source().bytes);
    forEach(blocks.size(), progress, [&](std::size_t index) {
        const Emitted block = std::move(blocks[index]);
        std::ranges::copy(block.rows, records.rows.data() + block.firstRecord);
        for (std::size_t field = 0; field < builders.size(); ++field) {
            ColumnBuilder::Writer writer =
                builders[field].writer({block.firstRecord, block.firstRecord + block.rows.size()});
            for (std::size_t i = 0; i < block.rows.size(); ++i)
                writer.set(block.firstRecord + i, block.values.all()[i * builders.size() + field]);
            builders[field].merge(std::move(writer));
        }
    });
    std::vector<ColumnPtr> columns;
    columns.reserve(builders.size());
    for (ColumnBuilder& builder : builders)
        columns.push_back(builder.finish(progress));
    return columns;
}

} // namespace shufflescope
