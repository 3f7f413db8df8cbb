#include "engine/trace/explain_comparison.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"

namespace shufflescope {
namespace {

KeyComparison explainForm(const FieldComparator& form, KeyPair pair) {
    const FieldComparator::Outcome outcome = form.decide(pair.a, pair.b);
    KeyComparison comparison{outcome.sign};
    for (std::size_t i = 0; i <= outcome.decidedBy && i < form.parts().size(); ++i) {
        const auto& [field, descending] = form.parts()[i];
        const Value first = field->column->at(pair.a);
        const Value second = field->column->at(pair.b);
        comparison.path.push_back(
            {0, fill(descending ? Tr::tr("%1, descending: %2 %3 %4") : "%1: %2 %3 %4", excerpt(field->name),
                     valueText(first), relationSign(compareValues(first, second)), valueText(second))});
    }
    return comparison;
}

KeyComparison explainJava(KeyComparator& comparator, KeyPair pair) {
    KeyComparison comparison;
    std::vector<java::PathStep> path;
    comparator.machine()->record(&path);
    try {
        comparison.result = comparator(pair.a, pair.b);
    } catch (const Error& error) {
        path.push_back({error.place().line, error.cause()});
    }
    for (const java::PathStep& step : path)
        comparison.path.push_back({step.line, step.text});
    return comparison;
}

} // namespace

KeyComparison explainComparison(KeyComparator comparator, KeyPair pair) {
    return comparator.fields() ? explainForm(*comparator.fields(), pair) : explainJava(comparator, pair);
}

} // namespace shufflescope
