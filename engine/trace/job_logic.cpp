#include "engine/trace/job_logic.h"

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/run/words/record_text.h"
#include "engine/stages/key_comparator.h"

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

class JobLogic final : public Logic {
public:
    explicit JobLogic(Trace trace) : trace_(std::move(trace)) {}

    std::vector<std::int32_t> compare(Comparator comparator, std::span<const KeyPair> pairs,
                                      Progress& progress) const override {
        const KeyComparator original = comparatorOf(comparator);
        std::vector<std::int32_t> results(pairs.size());
        forBlocks(pairs.size(), recordBlock / 8, progress, [&](Range block) {
            KeyComparator own = original.watching(progress);
            for (std::size_t i = block.begin; i < block.end; ++i)
                results[i] = own(pairs[i].a, pairs[i].b);
        });
        return results;
    }

    KeyComparison explain(Comparator comparator, KeyPair pair, Progress& progress) const override {
        KeyComparator own = comparatorOf(comparator).watching(progress);
        return own.fields() ? explainForm(*own.fields(), pair) : explainJava(own, pair);
    }

private:
    KeyComparator comparatorOf(Comparator comparator) const {
        return comparator == Comparator::Sort ? KeyComparator::sorting(*trace_.records, trace_.job)
                                              : KeyComparator::grouping(*trace_.records, trace_.job);
    }

    Trace trace_;
};

} // namespace

std::shared_ptr<const Logic> logicOf(const Trace& trace) {
    return std::make_shared<JobLogic>(trace);
}

} // namespace shufflescope
