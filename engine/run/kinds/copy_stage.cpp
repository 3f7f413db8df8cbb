#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/runs.h"
#include "engine/run/words/neighbours.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

/// Each reducer fetches its run from every map task. A step copies one record of a run.
class CopyStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return "copy"; }
    QString name() const override { return Tr::tr("Copy"); }
    QString caption() const override {
        return Tr::tr("Each reducer has fetched its sorted run from every map task.");
    }
    Look look() const override { return Look::Tokens; }
    ColumnWidths widths() const override { return {44, 48, 52}; }
    Runs runs() const override { return Runs::OfTasks; }

    QString narrate(const Run& run, std::size_t position) const override {
        const RecordId record = run.stage(kind()).recordAt(position);
        const Range fetched = runAround(run, kind(), position);
        const std::size_t reducer = run.reducerOf(record);
        if (position == fetched.begin)
            return fill(
                Tr::tr("Reducer %1 fetches its run from map task %2: %3, already sorted, starting with %4."),
                reducer, mapTaskOf(run, record),
                counted(fetched.size(), Tr::tr("1 record"), Tr::tr("%1 records")), recordText(run, record));
        return fill(Tr::tr("%1 crosses from map task %2 to reducer %3, as record %4 of %5 in its run."),
                    recordText(run, record), mapTaskOf(run, record), reducer,
                    grouped(position - fetched.begin + 1), grouped(fetched.size()));
    }

    QString why(const Run& run, RecordId record) const override {
        if (!run.positionIn(kind(), run.selectionOf(record)))
            return {};
        return fill(Tr::tr("from map task %1 to reducer %2"), mapTaskOf(run, record),
                    std::size_t{run.reducerOf(record)});
    }
};

} // namespace

const StageTraits& copyStage() {
    static const CopyStage traits(Stage::Copy);
    return traits;
}

} // namespace shufflescope
