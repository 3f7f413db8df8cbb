#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

/// A step maps one row.
class MapStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return "map"; }
    QString name() const override { return Tr::tr("Map"); }
    QString caption() const override { return Tr::tr("The mapper has made a key and a value of each line."); }
    ColumnWidths widths() const override { return {125, 134, 175}; }

    std::size_t steps(const Run& run) const override { return run.records().rowsMapped; }
    Selection subjectOf(const Run& run, std::size_t step) const override {
        return run.selectionOf(RowId(step));
    }
    std::optional<std::size_t> stepOf(const Run& run, Position position) const override {
        return parentsOf(run, position).begin;
    }
    Range parentsOf(const Run& run, Position position) const override {
        const RowId row = run.records().rowOf(RecordId(position));
        return {row, row + 1};
    }

    QString narrate(const Run& run, std::size_t step) const override {
        const RowId row(step);
        const QString line = grouped(run.input().lineNumber(row));
        if (run.input().isBad(row))
            return fill(Tr::tr("Line %1 is skipped. %2"), line, run.input().whyBad(row));
        const Range emitted = run.records().recordsOf(row);
        const RecordId record(emitted.begin);
        if (emitted.empty())
            return fill(run.stage(kind()).rule.isCode() || !run.stage(kind()).rule.keepsRows
                            ? Tr::tr("The mapper reads line %1 and emits nothing.")
                            : Tr::tr("Line %1 does not meet the filter's condition, so it is dropped."),
                        line);
        if (emitted.size() > 1)
            return fill(Tr::tr("The mapper reads line %1 and emits %2 records, with the keys %3 to %4."), line,
                        grouped(emitted.size()), keyText(run, record), keyText(run, RecordId(emitted.end - 1)));
        if (run.records().value.empty())
            return fill(Tr::tr("The mapper reads line %1 and emits the key %2, with no value."), line,
                        keyText(run, record));
        return fill(Tr::tr("The mapper reads line %1 and emits the key %2 with the value %3."), line,
                    keyText(run, record), valueText(run, record));
    }

    QString why(const Run& run, RecordId record) const override {
        return parseReason(run, run.selectionOf(record).row);
    }
};

} // namespace

const StageTraits& mapStage() {
    static const MapStage traits(Stage::Map);
    return traits;
}

} // namespace shufflescope
