#include "engine/stages/map.h"

#include "engine/stages/java_mapper.h"
#include "engine/stages/words.h"

#include <algorithm>

namespace shufflescope {
namespace {

Buffer<RowId> goodRows(const Table& table, std::size_t end) {
    auto bad = table.badRows().begin();
    const auto badEnd = std::lower_bound(bad, table.badRows().end(), end);
    Buffer<RowId> rows(end - static_cast<std::size_t>(badEnd - bad));
    RowId* out = rows.data();
    for (std::size_t row = 0; row < end; ++row) {
        if (bad != badEnd && *bad == row)
            ++bad;
        else
            *out++ = RowId(row);
    }
    return rows;
}

} // namespace

RecordsPtr mapRows(const Table& table, const Job& job, Progress& progress) {
    progress.begin(Activity::Map);
    auto records = std::make_shared<Records>();
    records->rowsMapped = table.rowCount();
    if (!table.badRows().empty() && job.badRecords == BadRecords::Stop) {
        const RowId row = table.badRows().front();
        records->rowsMapped = row;
        records->failure = Failure{table.whyBad(row), row};
    }
    const bool hasJava = !job.map.where.empty() || job.map.isJava();
    bool everyRow = table.badRows().empty() && !hasJava;
    std::vector<ColumnPtr> emitted;
    if (hasJava)
        emitted = mapWithJava(table, job, *records, progress);
    else if (!everyRow)
        records->rows = goodRows(table, records->rowsMapped);
    records->size = everyRow ? table.rowCount() : records->rows.size();

    if (const MapByWords* words = job.map.words()) {
        emitted =
            splitIntoWords(*table.column(words->field, progress), table.source().bytes, *records, progress);
        everyRow = false;
    }

    const std::vector<FieldSpec> specs = mappedFields(job);
    const auto fieldsNamed = [&](const Names& names) {
        std::vector<Field> fields;
        for (const std::string& name : names) {
            const auto spec = std::ranges::find(specs, name, &FieldSpec::name);
            const ColumnPtr column =
                emitted.empty() ? table.column(name, progress) : emitted[spec - specs.begin()];
            fields.push_back({name, spec->type,
                              everyRow || !emitted.empty() ? column : column->select(records->rows, progress)});
        }
        return fields;
    };
    records->key = fieldsNamed(job.map.key);
    records->value = fieldsNamed(job.map.value);
    return records;
}

} // namespace shufflescope
