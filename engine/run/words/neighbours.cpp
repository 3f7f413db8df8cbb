#include "engine/run/words/neighbours.h"

#include "engine/base/text.h"
#include "engine/run/model/field_comparator.h"
#include "engine/run/words/question.h"
#include "engine/run/words/run_text.h"

namespace shufflescope {
namespace {

/// How a form compared two neighbours.
struct FormComparison {
    Names equalFields;
    std::optional<SortField> decider; ///< Nothing for a tie.
    Value first;
    Value second;
};

FormComparison compareByForm(const Run& run, const StageView& stage, std::size_t position) {
    const std::vector<SortField>& by = stage.rule.byFields()->by;
    const RecordFields a = run.fieldsOf(stage.recordAt(position - 1));
    const RecordFields b = run.fieldsOf(stage.recordAt(position));
    const std::size_t decidedBy = FieldComparator(a.columns, by).decide(a.index, b.index).decidedBy;
    FormComparison found{namesOf(by)};
    found.equalFields.resize(decidedBy);
    if (decidedBy == by.size())
        return found;
    const Column& column = *a.columns.field(by[decidedBy].name).column;
    return {found.equalFields, by[decidedBy], column.at(a.index), column.at(b.index)};
}

QString equalText(const Names& fields) {
    return fill(fields.size() == 1 ? Tr::tr("%1 is equal") : Tr::tr("%1 are equal"),
                excerpt(join(fields, ", ")));
}

QString decidingText(const FormComparison& compared) {
    const QString name = excerpt(compared.decider->name);
    if (compared.first.missing() || compared.second.missing())
        return fill(Tr::tr("%1 decides, and a missing value sorts last"), name);
    return fill(compared.decider->descending ? Tr::tr("%1 decides, descending: %2 %3 %4")
                                             : Tr::tr("%1 decides: %2 %3 %4"),
                name, valueText(compared.first), compareValues(compared.first, compared.second) < 0 ? "<" : ">",
                valueText(compared.second));
}

} // namespace

bool tiesWithPrevious(const Run& run, const StageView& stage, std::size_t position) {
    return stage.rule.byFields() ? !compareByForm(run, stage, position).decider
                                 : run.decisions().at(stage.kind, position).result.value_or(0) == 0;
}

QString sortReason(const Run& run, Stage stage, std::size_t position) {
    if (!run.stage(stage).rule.byFields()) {
        const Decision decision = run.decisions().at(stage, position);
        const QString said = decisionText("compare", decision);
        if (decision.result > 0)
            return fill(Tr::tr("%1, which contradicts its other answers"), said);
        return decision.result == 0 ? fill(Tr::tr("%1, a tie"), said) : said;
    }
    const FormComparison compared = compareByForm(run, run.stage(stage), position);
    if (!compared.decider)
        return fill(Tr::tr("%1, a tie"), equalText(compared.equalFields));
    return compared.equalFields.empty()
               ? decidingText(compared)
               : fill(Tr::tr("%1, so %2"), equalText(compared.equalFields), decidingText(compared));
}

QString groupReason(const Run& run, Stage stage, std::size_t position) {
    if (!run.stage(stage).rule.byFields())
        return decisionText("compare", run.decisions().at(stage, position));
    const FormComparison compared = compareByForm(run, run.stage(stage), position);
    if (!compared.decider)
        return equalText(compared.equalFields);
    return fill(Tr::tr("%1 differs: %2 ≠ %3"), excerpt(compared.decider->name), valueText(compared.first),
                valueText(compared.second));
}

QString placeAmongSorted(const Run& run, Stage stage, Range sorted, std::size_t position) {
    const auto keyAt = [&](std::size_t at) { return keyText(run, run.stage(stage).recordAt(at)); };
    if (position == sorted.begin)
        return fill(Tr::tr("before %1: %2"), keyAt(position + 1), sortReason(run, stage, position + 1));
    return fill(Tr::tr("after %1: %2"), keyAt(position - 1), sortReason(run, stage, position));
}

QStringList nextKeys(const Run& run, Stage stage, Range sorted) {
    const StageView& view = run.stage(stage);
    QStringList keys{keyText(run, view.recordAt(sorted.begin))};
    bool tied = true;
    for (std::size_t later = sorted.begin + 1; later < std::min(sorted.end, sorted.begin + nearbyAnswers);
         ++later) {
        keys += keyText(run, view.recordAt(later));
        tied = tied && tiesWithPrevious(run, view, later);
        if (tied && keys.back() != keys.front())
            return {};
    }
    return keys;
}

} // namespace shufflescope
