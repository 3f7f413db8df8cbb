#include "engine/run/queries/search.h"

#include "engine/base/parallel.h"

#include <re2/re2.h>

#include <algorithm>

namespace shufflescope {

std::optional<RowId> findRow(const Run& run, const QString& text, RowId from, Progress& progress) {
    progress.begin(Activity::Search);
    const std::size_t rows = run.input().count();
    RE2::Options options(RE2::Quiet);
    options.set_literal(true);
    options.set_case_sensitive(false);
    const auto matches = [&](const RE2& wanted, RowId row) {
        const auto holds = [&](std::string_view within) {
            return RE2::PartialMatch({within.data(), within.size()}, wanted);
        };
        if (holds(run.input().text(row)))
            return true;
        // A line says -003 where its key shows -3.
        const Range emitted = run.records().recordsOf(row);
        for (std::size_t record = emitted.begin; record < emitted.end; ++record) {
            std::string key;
            for (const Field& field : run.records().key)
                key.append(key.empty() ? "" : " ").append(toString(field.column->at(record)));
            if (holds(key))
                return true;
        }
        return false;
    };
    std::atomic<std::size_t> nearest = rows;
    forBlocks(rows, recordBlock / 4, progress, [&](Range block) {
        const RE2 wanted(text.toStdString(),
                         options); // One for each block: a shared one takes a lock per match.
        for (std::size_t distance = block.begin; distance < std::min(block.end, nearest.load()); ++distance)
            if (matches(wanted, RowId((from + distance) % rows)))
                for (std::size_t known = nearest;
                     distance < known && !nearest.compare_exchange_weak(known, distance);) {
                }
    });
    return nearest < rows ? std::optional(RowId((from + nearest) % rows)) : std::nullopt;
}

} // namespace shufflescope
