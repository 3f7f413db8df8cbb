#include "engine/base/text.h"
#include "engine/run/kinds/stage_traits.h"

namespace shufflescope {
namespace {

class InputStage final : public StageTraits {
public:
    using StageTraits::StageTraits;

    const char* id() const override { return "input"; }
    QString name() const override { return Tr::tr("Input"); }
    QString caption() const override { return Tr::tr("The input, line by line."); }
    Look look() const override { return Look::Lines; }
    ColumnWidths widths() const override { return {160, 172, 200}; }
    QStringList summaries(const Run& run) const override {
        return countAndNumber(run.input().count(), Tr::tr("1 line"), Tr::tr("%1 lines"));
    }

    std::size_t steps(const Run&) const override { return 0; }
    std::optional<std::size_t> stepOf(const Run&, Position) const override { return std::nullopt; }
    Range parentsOf(const Run&, Position) const override { return {}; }

    QString narrate(const Run& run, std::size_t) const override {
        if (!run.stage(kind()).reached())
            return {};
        if (run.input().count() == 0)
            return Tr::tr("The input has no records.");
        return counted(run.input().count(),
                       Tr::tr("The input has 1 line. The mapper will make a key and a value of it."),
                       Tr::tr("The input has %1 lines. The mapper will make a key and a value of each."));
    }
    QString why(const Run&, RecordId) const override { return {}; }
};

} // namespace

const StageTraits& inputStage() {
    static const InputStage traits(Stage::Input);
    return traits;
}

} // namespace shufflescope
